// The tray of tiles, and the path that is lit on it.

import { arrows } from "./arrows.js";
import { html, svg } from "./dom.js";
import { lettersOf } from "./letters.js";
import { HOLE, UNKNOWN } from "./tiles.js";

/** With more cells a side than this, a tile's small print needs room made for it. */
const CROWDED_SIDE = 6;

/** Draws a grid in an element. It knows no rules: each page marks and lights the cells that it chooses. */
export class Board {
  grid;
  /** The element of each cell. */
  tiles = [];
  /** Two drawings lie over the tiles, in units of one cell: a page's own, and above it the lit path. */
  #underlay;
  #overlay;

  constructor(element) {
    this.element = element;
  }

  /** Lay out a grid, as render/views.py describes it. */
  set(grid) {
    const { rows, columns } = grid;
    this.grid = grid;
    this.tiles = grid.tiles.map(tileElement);
    grid.tiles.forEach((tile, cell) => this.write(cell, tile));

    const table = html("div", { class: "tiles", role: "grid", "aria-label": `${rows} × ${columns}` });
    for (let row = 0; row < rows; row++) {
      table.append(html("div", { role: "row" }, ...this.tiles.slice(row * columns, (row + 1) * columns)));
    }
    const drawing = () => svg("svg", { viewBox: `0 0 ${columns} ${rows}`, "aria-hidden": true });
    this.#underlay = drawing();
    this.#overlay = drawing();

    this.element.lang = grid.language;
    this.element.dir = grid.direction;
    this.element.style.setProperty("--rows", rows);
    this.element.style.setProperty("--columns", columns);
    this.element.classList.toggle("wraps", grid.wrap);
    this.element.classList.toggle("crowded", Math.max(rows, columns) > CROWDED_SIDE);
    this.element.replaceChildren(html("div", { class: "tray" }, table, this.#underlay, this.#overlay));
  }

  /** A tile of several letters, such as QU, has all but the first in small print. */
  write(cell, tile) {
    const isBlank = tile === HOLE || tile === UNKNOWN;
    const [first = "", ...rest] = isBlank ? [] : lettersOf(tile);
    const face = this.tiles[cell].querySelector(".face");
    face.replaceChildren(first, html("small", {}, rest.join("")));
    face.style.setProperty("--width", isBlank ? 1 : widthInEms(tile));
  }

  /** Draw these SVG shapes in place of the last ones, below any lit path. */
  underlay(shapes) {
    this.#underlay.replaceChildren(...shapes);
  }

  /** Small print on a tile: a count in the timed hunt, and pencil marks in a puzzle. */
  annotate(cell, text) {
    this.tiles[cell].querySelector(".notes").textContent = text;
  }

  /** Annotate a tile with as many of these items as fit on it, and a plus sign if there are more. */
  annotateToFit(cell, items) {
    const notes = this.tiles[cell].querySelector(".notes");
    notes.textContent = items.join(" ");
    for (let shown = items.length - 1; shown > 0 && notes.scrollHeight > notes.clientHeight; shown--) {
      notes.textContent = [...items.slice(0, shown), "+"].join(" ");
    }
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

const ruler = document.createElement("canvas").getContext("2d");

/** Counting letters would not do, since one letter of Tamil can be as wide as three of English. */
export function widthInEms(text) {
  const size = 100;
  ruler.font = `bold ${size}px system-ui, sans-serif`;
  return ruler.measureText(text).width / size;
}

function tileElement(tile, cell) {
  const parts = ["face", "steps", "notes"].map((name) => html("span", { class: name }));
  const element = html("div", { class: tile === HOLE ? "tile hole" : "tile", role: "gridcell" }, ...parts);
  element.style.setProperty("--cell", cell);
  return element;
}
