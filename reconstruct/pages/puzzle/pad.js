// Writing in the grid: the chosen cell, the keys, and the palette of tiles.

import { HOLE, UNKNOWN } from "../common/board.js";
import { isCovered, remark } from "../common/chrome.js";
import { $, html, rove } from "../common/dom.js";
import { cellsToward, isArrowKey } from "../common/geometry.js";
import { folded, isCharacter } from "../common/letters.js";

export class Pad {
  #board;
  #onChange;
  #puzzle;
  #sheet;
  #cell = 0;
  #isPencil = false;
  /** The letters typed in this cell so far, which may be the start of a tile such as QU. */
  #typed = "";

  constructor(board, onChange) {
    this.#board = board;
    this.#onChange = onChange;
    board.element.addEventListener("focusin", ({ target }) => this.#choose(board.cellOf(target)));
    document.addEventListener("keydown", (event) => this.#onKey(event));
    // A click on these leaves the focus in the grid, so that the arrow keys go on working.
    for (const keys of [$("#palette"), $(".tools")])
      keys.addEventListener("mousedown", (event) => event.preventDefault());
    $("#pencil").addEventListener("click", () => this.#togglePencil());
    $("#erase").addEventListener("click", () => this.#erase());
    $("#undo").addEventListener("click", () => this.edit((sheet) => sheet.undo()));
    $("#redo").addEventListener("click", () => this.edit((sheet) => sheet.redo()));
  }

  set(puzzle, sheet) {
    const isSamePuzzle = puzzle === this.#puzzle;
    this.#puzzle = puzzle;
    this.#sheet = sheet;
    if (isSamePuzzle) return this.#draw();
    const { tiles, columns } = puzzle.grid;
    this.#board.set(puzzle.grid);
    this.#board.tiles.forEach((tile, cell) => {
      tile.classList.toggle("given", tiles[cell] !== UNKNOWN);
      if (cell < columns) tile.dataset.column = cell + 1;
      if (cell % columns === 0) tile.dataset.row = cell / columns + 1;
    });
    const key = (tile) => html("button", { value: tile, onclick: () => this.#put(tile) }, tile);
    $("#palette").replaceChildren(...puzzle.alphabet.map(key));
    rove($("#palette"));
    this.#choose(tiles.includes(UNKNOWN) ? tiles.indexOf(UNKNOWN) : tiles.findIndex((tile) => tile !== HOLE));
    this.#draw();
  }

  /** The grid as it stands: given tiles, the player's own, and unknown cells. */
  get tiles() {
    return this.#puzzle.grid.tiles.map((given, cell) => {
      const { tile } = this.#sheet.at(this.name(cell));
      return given === UNKNOWN && this.#puzzle.alphabet.includes(tile) ? tile : given;
    });
  }

  name(cell) {
    const { columns } = this.#puzzle.grid;
    return `r${Math.floor(cell / columns) + 1}c${(cell % columns) + 1}`;
  }

  isGiven(cell) {
    return this.#puzzle.grid.tiles[cell] !== UNKNOWN;
  }

  edit(action) {
    this.#typed = "";
    action(this.#sheet);
    this.#draw();
    this.#onChange();
  }

  focus() {
    this.#board.tiles[this.#cell]?.focus({ preventScroll: true });
  }

  #draw() {
    const tiles = this.tiles;
    tiles.forEach((tile, cell) => {
      const marks = tile === UNKNOWN ? this.#sheet.at(this.name(cell)).marks.join(" ") : "";
      const content = { [UNKNOWN]: marks ? `pencilled ${marks}` : "empty", [HOLE]: "hole" }[tile] ?? tile;
      this.#board.write(cell, tile);
      this.#board.annotate(cell, marks);
      this.#board.tiles[cell].ariaLabel = `${this.name(cell)}, ${content}`;
    });
    for (const key of $("#palette").children) key.classList.toggle("used", tiles.includes(key.value));
    $("#undo").ariaDisabled = String(!this.#sheet.canUndo);
    $("#redo").ariaDisabled = String(!this.#sheet.canRedo);
  }

  #choose(cell) {
    if (cell < 0) return;
    this.#cell = cell;
    this.#typed = "";
    this.#board.mark("chosen", [cell]);
    this.#board.tiles.forEach((tile, index) => (tile.tabIndex = index === cell ? 0 : -1));
  }

  /** Move to the next cell in a direction, over any holes. */
  #step(arrowKey) {
    const { grid } = this.#puzzle;
    const next = cellsToward(grid, this.#cell, arrowKey).find((cell) => grid.tiles[cell] !== HOLE);
    this.#board.tiles[next]?.focus();
  }

  #editChosen(action) {
    if (this.isGiven(this.#cell)) remark("That tile is given, and cannot change.", "bad");
    else this.edit((sheet) => action(sheet, this.name(this.#cell)));
  }

  #put(tile) {
    if (this.#isPencil && !this.isGiven(this.#cell) && this.tiles[this.#cell] !== UNKNOWN) {
      return remark("Erase the letter first, to pencil here.", "bad");
    }
    this.#editChosen((sheet, name) =>
      this.#isPencil ? sheet.toggleMark(name, tile) : sheet.write(name, tile),
    );
  }

  #erase() {
    this.#editChosen((sheet, name) => sheet.erase(name));
  }

  #type(character) {
    const { alphabet } = this.#puzzle;
    const letter = folded(character, this.#puzzle);
    if (!letter) return; // A mark such as an Arabic vowel is not written on tiles.
    const tileFor = (start) =>
      alphabet.includes(start) ? start : alphabet.find((tile) => tile.startsWith(start));
    const typed = [(this.#typed + letter).normalize(), letter].find(tileFor);
    if (!typed) return remark(`${letter} is not one of this puzzle’s tiles.`, "bad");
    this.#put(tileFor(typed));
    this.#typed = this.#isPencil ? "" : typed;
  }

  #togglePencil() {
    this.#isPencil = !this.#isPencil;
    $("#pencil").ariaPressed = String(this.#isPencil);
    this.#board.element.classList.toggle("pencilling", this.#isPencil);
  }

  #onKey(event) {
    if (!this.#puzzle || isCovered() || event.target.closest("#editor")) return;
    const action = this.#actionFor(event);
    if (!action) return;
    event.preventDefault();
    action();
  }

  /** Letters go to the grid wherever the focus is. Space and the arrows have uses of their own elsewhere. */
  #actionFor(event) {
    const { key, target } = event;
    const isInGrid = this.#board.element.contains(target);
    if ((event.ctrlKey || event.metaKey) && /^[zy]$/i.test(key)) {
      return () => $(event.shiftKey || /y/i.test(key) ? "#redo" : "#undo").click();
    }
    if (isArrowKey(key)) return isInGrid && !event.altKey && (() => this.#step(key));
    if (key === " ") return isInGrid && (() => this.#togglePencil());
    if (key === "Backspace" || key === "Delete") return () => this.#erase();
    if (key === "?") return () => $("#ask").click();
    return isCharacter(event) && (() => this.#type(key));
  }
}
