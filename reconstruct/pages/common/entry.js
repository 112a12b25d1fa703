// The word being entered: its letters in the box, and its path on the board.

import { isCovered, remark } from "./chrome.js";
import { $ } from "./dom.js";
import { isCharacter, lettersOf } from "./letters.js";
import { listenToPointer } from "./pointer.js";
import { say } from "./text.js";
import { Newest } from "./work.js";

/** Only the timed hunt, which is always in English, can be held to one way of entering words. */
const PLACEHOLDERS = { mouse: "Trace a word", keyboard: "Type a word" };

/** Keeps the box and the path in step, whether the word is typed or traced, and hands it over when it ends. */
export class Entry {
  path = [];
  /** After a drag off the edge: the cells from which the word may go on. */
  farSide = [];
  takesPointer = false;
  #box = $("#word");
  #board;
  #round;
  #tracing = new Newest();
  /** Whether `path` spells all the letters in the box. */
  #isTraced = true;

  constructor(board) {
    this.#board = board;
    this.#box.addEventListener("input", () => this.#trace());
    $("#erase").addEventListener("click", () => this.removeLast());
    $("#entry").addEventListener("submit", (event) => {
      event.preventDefault();
      this.end();
    });
    document.addEventListener("keydown", (event) => this.#onKey(event));
    listenToPointer(board, this);
  }

  /**
   * Enter words for this round from now on. `round.guess(typed)` takes a word, and `round.trace(typed, signal)`
   * gives `{ path, whole }`: a path for as many of the letters as have one, and whether that is all of them.
   */
  serve(round) {
    this.#round = round;
    this.#box.lang = this.#board.grid.language;
    this.#box.dir = this.#board.grid.direction;
    this.clear();
  }

  /** Whether words can be entered at all. They cannot once the game is over. */
  get isOpen() {
    return !$("#entry").hidden;
  }

  /** Allow "mouse", "keyboard" or "both", or with null nothing. */
  allow(input) {
    this.takesPointer = input === "mouse" || input === "both";
    this.#box.readOnly = input === "mouse";
    this.#box.placeholder = PLACEHOLDERS[input] ?? say("type_or_trace");
    this.#board.element.classList.toggle("traceable", this.takesPointer);
    $("#entry").hidden = !input;
  }

  /** Focus the box, unless that would cover the board with a phone's keyboard. */
  focus() {
    if (matchMedia("(pointer: fine)").matches) this.#box.focus({ preventScroll: true });
  }

  /** Why the path cannot go on to this cell, if it cannot, by the grid's table of moves. */
  obstacle(cell) {
    const { moves, revisit } = this.#board.grid;
    const last = this.path.at(-1);
    if (!this.#isTraced) return say("letters_not_on_board");
    const isUsedUp = revisit ? cell === last : this.path.includes(cell);
    if (isUsedUp) return say("tile_used");
    if (last !== undefined && !(cell in moves[last])) return say("tile_apart");
    return null;
  }

  add(cell) {
    this.#follow([...this.path, cell]);
  }

  awaitCrossing(cells) {
    this.#markFarSide(cells);
    remark(say("carry_on"));
  }

  removeLast() {
    if (this.#isTraced) return this.#follow(this.path.slice(0, -1));
    this.#box.value = lettersOf(this.#box.value).slice(0, -1).join("");
    return this.#trace();
  }

  clear() {
    this.#follow([]);
  }

  end() {
    const word = this.#box.value.trim();
    this.clear();
    if (word) this.#round.guess(word);
  }

  #follow(path) {
    this.#tracing.stop();
    this.#box.value = path.map((cell) => this.#board.grid.tiles[cell]).join("");
    this.#show(path, true);
  }

  async #trace() {
    const signal = this.#tracing.start();
    this.#isTraced = false;
    const { path, whole } = await this.#round.trace(this.#box.value, signal);
    if (!signal.aborted) this.#show(path, whole);
  }

  #show(path, isTraced) {
    this.path = path;
    this.#isTraced = isTraced;
    this.#box.ariaInvalid = String(!isTraced);
    this.#board.light(path);
    if (this.farSide.length) remark("");
    this.#markFarSide([]);
  }

  #markFarSide(cells) {
    this.farSide = cells;
    this.#board.mark("far-side", cells);
  }

  /** Typing anywhere on the page goes to the box. */
  #onKey(event) {
    if (isCovered() || !this.isOpen || !this.#board.grid) return;
    if (event.key === "Escape") this.clear();
    const isTyping = (isCharacter(event) && event.key !== " ") || event.key === "Backspace";
    if (!isTyping) return;
    if (this.#box.readOnly) remark("Typing is switched off in the settings.", "bad");
    else this.#box.focus();
  }
}
