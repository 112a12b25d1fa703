// The tray of tiles, and the path that is lit on it.

import { arrows } from "./arrows.js";
import { html, svg } from "./dom.js";

export const HOLE = "#";
export const UNKNOWN = ".";
/** With more cells a side than this, a tile's small print needs room made for it. */
const CROWDED_SIDE = 6;

export class Board {
  grid;
  tiles = [];
  #overlay;

  constructor(element) {
    this.element = element;
  }

  /** Lay out a grid, as render/views.py describes it. */
  set(grid) {
    const { rows, columns } = (this.grid = grid);
    this.tiles = grid.tiles.map(tileElement);
    grid.tiles.forEach((tile, cell) => this.write(cell, tile));
    const row = (index) =>
      html("div", { role: "row" }, ...this.tiles.slice(index * columns, (index + 1) * columns));
    const table = html("div", { class: "tiles", role: "grid", "aria-label": `${rows} by ${columns} grid` });
    table.append(...Array.from({ length: rows }, (_, index) => row(index)));
    this.#overlay = svg("svg", { viewBox: `0 0 ${columns} ${rows}`, "aria-hidden": true });
    this.element.style.setProperty("--rows", rows);
    this.element.style.setProperty("--columns", columns);
    this.element.classList.toggle("wraps", Boolean(grid.wrap));
    this.element.classList.toggle("crowded", Math.max(rows, columns) > CROWDED_SIDE);
    this.element.replaceChildren(html("div", { class: "tray" }, table, this.#overlay));
  }

  write(cell, tile) {
    const face = this.tiles[cell].querySelector(".face");
    const [first, ...rest] = tile === HOLE || tile === UNKNOWN ? [""] : tile;
    face.replaceChildren(first, html("small", {}, rest.join("")));
    face.dataset.letters = rest.length + 1;
  }

  /** Small print on a tile: a count in the hunt, and pencil marks in a puzzle. */
  annotate(cell, text) {
    this.tiles[cell].querySelector(".notes").textContent = text;
  }

  /** Give a class to these cells, and take it from the others. */
  mark(name, cells) {
    this.tiles.forEach((tile, cell) => tile.classList.toggle(name, cells.includes(cell)));
  }

  /** Light a path, numbering its steps. */
  light(path) {
    this.mark("lit", path);
    this.tiles.forEach((tile, cell) => {
      const steps = path.flatMap((each, index) => (each === cell ? [index + 1] : []));
      tile.querySelector(".steps").textContent = steps.join(",");
    });
    this.#overlay.replaceChildren(...arrows(this.grid, path));
  }

  /** A button that lights `path()` while it is pointed at or has the focus. */
  lighter(text, path) {
    const on = () => this.light(path());
    const off = () => this.light([]);
    return html("button", { onclick: on, onfocus: on, onmouseenter: on, onblur: off, onmouseleave: off }, text);
  }

  /** The cell that an element is part of, or -1. */
  cellOf(element) {
    return this.tiles.indexOf(element?.closest(".tile:not(.hole)"));
  }
}

function tileElement(tile, cell) {
  const parts = ["face", "steps", "notes"].map((name) => html("span", { class: name }));
  const element = html("div", { class: tile === HOLE ? "tile hole" : "tile", role: "gridcell" }, ...parts);
  element.style.setProperty("--cell", cell);
  return element;
}
