// Writing in the grid: the chosen cell, what the keys do to it, and drawing what is written.

import { isCovered, remark } from "../common/chrome.js";
import { $ } from "../common/dom.js";
import { cellName, cellsToward, isArrowKey } from "../common/geometry.js";
import { folded, isCharacter } from "../common/letters.js";
import { say } from "../common/text.js";
import { HOLE, UNKNOWN } from "../common/tiles.js";
import { Palette } from "./palette.js";

export class Pad {
  #palette = new Palette((tile) => this.#put(tile));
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
    for (const keys of [$("#palette"), $(".tools")]) {
      keys.addEventListener("mousedown", (event) => event.preventDefault());
    }
    $("#pencil").addEventListener("click", () => this.#togglePencil());
    $("#erase").addEventListener("click", () => this.#erase());
    $("#undo").addEventListener("click", () => this.edit((sheet) => sheet.undo()));
    $("#redo").addEventListener("click", () => this.edit((sheet) => sheet.redo()));
    new ResizeObserver(() => this.#puzzle && this.#draw()).observe(board.element);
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
    this.#palette.set(puzzle);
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
    return cellName(this.#puzzle.grid, cell);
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

  /** The pencil marks that show in a cell. Those under a letter do not. */
  #marksIn(cell) {
    const { tile, marks } = this.#sheet.at(this.name(cell));
    return this.isGiven(cell) || this.#puzzle.alphabet.includes(tile) ? [] : marks;
  }

  #draw() {
    const tiles = this.tiles;
    tiles.forEach((tile, cell) => {
      const marks = this.#marksIn(cell);
      this.#board.write(cell, tile);
      this.#board.annotateToFit(cell, marks);
      this.#board.tiles[cell].ariaLabel = `${this.name(cell)}, ${spoken(tile, marks)}`;
    });
    this.#palette.mark("used", this.#puzzle.isDistinct ? tiles : []);
    this.#palette.mark("pencilled", this.#marksIn(this.#cell));
    $("#undo").ariaDisabled = String(!this.#sheet.canUndo);
    $("#redo").ariaDisabled = String(!this.#sheet.canRedo);
  }

  #choose(cell) {
    if (cell < 0) return;
    this.#cell = cell;
    this.#typed = "";
    this.#board.mark("chosen", [cell]);
    this.#palette.mark("pencilled", this.#marksIn(cell));
    this.#board.tiles.forEach((tile, index) => (tile.tabIndex = index === cell ? 0 : -1));
  }

  /** Move to the next cell in a direction, over any holes. */
  #step(arrowKey) {
    const { grid } = this.#puzzle;
    const next = cellsToward(grid, this.#cell, arrowKey).find((cell) => grid.tiles[cell] !== HOLE);
    this.#board.tiles[next]?.focus();
  }

  #editChosen(action) {
    if (this.isGiven(this.#cell)) remark(say("is_given"), "bad");
    else this.edit((sheet) => action(sheet, this.name(this.#cell)));
  }

  #put(tile) {
    if (this.#isPencil && !this.isGiven(this.#cell) && this.tiles[this.#cell] !== UNKNOWN) {
      return remark(say("erase_first"), "bad");
    }
    this.#editChosen((sheet, name) =>
      this.#isPencil ? sheet.toggleMark(name, tile) : sheet.write(name, tile),
    );
  }

  #erase() {
    this.#editChosen((sheet, name) => sheet.erase(name));
  }

  /** With the pen a key goes on with the tile before it if it can. With the pencil, only if it must. */
  #type(character) {
    const letter = folded(character, this.#puzzle);
    if (!letter) return; // A mark such as an Arabic vowel is not written on tiles.
    const earlier = this.#typed;
    const goingOn = (earlier + letter).normalize();
    const readings = this.#isPencil ? [letter, goingOn] : [goingOn, letter];
    const typed = readings.find((start) => this.#tileStarting(start));
    if (!typed) return remark(say("not_a_tile", { letter }), "bad");
    // The Hindi कि is typed as क and then a vowel sign, and the mark that क made must not stay.
    if (this.#isPencil && typed !== letter) this.#put(this.#tileStarting(earlier));
    this.#put(this.#tileStarting(typed));
    this.#typed = typed;
  }

  #tileStarting(start) {
    const { alphabet } = this.#puzzle;
    return alphabet.includes(start) ? start : alphabet.find((tile) => tile.startsWith(start));
  }

  #togglePencil() {
    this.#isPencil = !this.#isPencil;
    this.#typed = "";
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

/** What a screen reader says of a cell. */
function spoken(tile, marks) {
  if (tile === HOLE) return say("cell_hole");
  if (tile !== UNKNOWN) return tile;
  return marks.length ? say("cell_pencilled", { tiles: marks.join(" ") }) : say("cell_empty");
}
