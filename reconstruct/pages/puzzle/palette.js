// The keys under the grid: one for each tile, in rows of equal length.

import { widthInEms } from "../common/board.js";
import { $, html, rove } from "../common/dom.js";

/** The room in pixels that a key needs beside its letters, for its border and the gap to the next. */
const KEY_MARGIN = 5;
const A_TO_Z = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const LETTER_OF_ANOTHER_SCRIPT = /(?!\p{Script=Latin})\p{Letter}/u;

export class Palette {
  #element = $("#palette");
  #onPress;
  /** What is written on each key that is shown. */
  #labels = [];

  constructor(onPress) {
    this.#onPress = onPress;
    // Changing the rows changes the size again, which an observer may not do in the same frame.
    new ResizeObserver(() => requestAnimationFrame(() => this.#balanceRows())).observe(this.#element);
  }

  set({ alphabet, grid }) {
    // The language's own order puts Ñ after N, and Hebrew letters before any Latin ones.
    const tiles = alphabet.toSorted(new Intl.Collator(grid.language).compare);
    this.#element.lang = grid.language;
    this.#element.dir = grid.direction;
    const keys = tiles.map((tile) => html("button", { value: tile, onclick: () => this.#onPress(tile) }, tile));
    this.#element.replaceChildren(...keys);
    if (hasIdleLatin(alphabet)) this.#foldAway(keys.filter((key) => A_TO_Z.includes(key.value)));
    this.#arrange();
  }

  /** Give a class to the keys of these tiles, and take it from the others. */
  mark(name, tiles) {
    for (const key of this.#element.children) key.classList.toggle(name, tiles.includes(key.value));
  }

  /** Hide these keys behind one that brings them back. */
  #foldAway(keys) {
    const unfold = () => {
      for (const key of keys) key.hidden = false;
      opener.remove();
      this.#arrange();
    };
    const opener = html("button", { dir: "ltr", onclick: unfold }, "A–Z");
    for (const key of keys) key.hidden = true;
    this.#element.append(opener);
  }

  #arrange() {
    const shown = [...this.#element.children].filter((key) => !key.hidden);
    this.#labels = shown.map((key) => key.textContent);
    rove(this.#element);
    this.#balanceRows();
  }

  /** Use as few rows as the keys fit in, and share the keys among those evenly. */
  #balanceRows() {
    const style = getComputedStyle(this.#element);
    const widestTile = Math.max(...this.#labels.map(widthInEms)) * parseFloat(style.fontSize);
    const keyWidth = Math.max(parseFloat(style.getPropertyValue("--narrowest-key")), widestTile + KEY_MARGIN);
    const mostInARow = Math.max(1, Math.floor(this.#element.clientWidth / keyWidth));
    const rows = Math.ceil(this.#labels.length / mostInARow);
    this.#element.style.setProperty("--keys-in-a-row", Math.ceil(this.#labels.length / rows));
  }
}

/** A puzzle that names no alphabet has A to Z besides its own letters. In another script they are seldom wanted. */
function hasIdleLatin(alphabet) {
  const hasAnotherScript = alphabet.some((tile) => LETTER_OF_ANOTHER_SCRIPT.test(tile));
  return hasAnotherScript && A_TO_Z.every((letter) => alphabet.includes(letter));
}
