// The keys under the grid: one for each tile, in rows of equal length.

import { widthInEms } from "../common/board.js";
import { $, html, rove } from "../common/dom.js";

/** The room in pixels that a key needs beside its letters, for its border and the gap to the next. */
const KEY_MARGIN = 5;

export class Palette {
  #element = $("#palette");
  #onPress;
  #alphabet = [];

  constructor(onPress) {
    this.#onPress = onPress;
    // Changing the rows changes the size again, which an observer may not do in the same frame.
    new ResizeObserver(() => requestAnimationFrame(() => this.#balanceRows())).observe(this.#element);
  }

  set({ alphabet, grid }) {
    const key = (tile) => html("button", { value: tile, onclick: () => this.#onPress(tile) }, tile);
    // The language's own order puts Ñ after N, and Hebrew letters before any Latin ones.
    this.#alphabet = alphabet.toSorted(new Intl.Collator(grid.language).compare);
    this.#element.lang = grid.language;
    this.#element.dir = grid.direction;
    this.#element.replaceChildren(...this.#alphabet.map(key));
    rove(this.#element);
    this.#balanceRows();
  }

  /** Give a class to the keys of these tiles, and take it from the others. */
  mark(name, tiles) {
    for (const key of this.#element.children) key.classList.toggle(name, tiles.includes(key.value));
  }

  /** Use as few rows as the keys fit in, and share the keys among those evenly. */
  #balanceRows() {
    const style = getComputedStyle(this.#element);
    const widestTile = Math.max(...this.#alphabet.map(widthInEms)) * parseFloat(style.fontSize);
    const keyWidth = Math.max(parseFloat(style.getPropertyValue("--narrowest-key")), widestTile + KEY_MARGIN);
    const mostInARow = Math.max(1, Math.floor(this.#element.clientWidth / keyWidth));
    const rows = Math.ceil(this.#alphabet.length / mostInARow);
    this.#element.style.setProperty("--keys-in-a-row", Math.ceil(this.#alphabet.length / rows));
  }
}
