// The setter's side: the clue file's text, reviewed after every edit.

import { $, html } from "../common/dom.js";
import { HOLE, UNKNOWN } from "../common/tiles.js";
import { Newest, pause, wasAborted } from "../common/work.js";
import { Advice } from "./advice.js";

/** A pause in typing this long starts a review. The gaps between keys are shorter. */
const PAUSE_MS = 350;
const NOTHING_YET = "List some words under “words”, or fill in the grid with the answer that you intend.";

const saysNothing = ({ clues, grid }) => !clues.length && grid.tiles.every((tile) => [UNKNOWN, HOLE].includes(tile));

export class Editor {
  #box = $("#text");
  #advice = new Advice((changes, section) => this.#amend(changes, section));
  #reviewing = new Newest();
  #amending = new Newest();
  #reviewedAnswer = [];
  #isUnfinished = false;
  /**
   * After one of several suggested clues is added: `{ text, answer, section }`. For as long as the text and the
   * setter's answer stay as they are, `section` offers the other clues, and the advice keeps to the grid of its `aim`.
   */
  #plan = null;
  #pad;
  #backend;
  #onRead;

  /** `onEdit` is given every new text, and `onRead` each that is a puzzle, with that puzzle. */
  constructor(pad, backend, { onEdit, onRead }) {
    this.#pad = pad;
    this.#backend = backend;
    this.#onRead = onRead;
    // The box is replaced for each game, so these listen to its parent.
    $(".source").addEventListener("input", () => {
      onEdit(this.#box.value);
      this.#textChanged(PAUSE_MS);
    });
    $(".source").addEventListener("scroll", () => ($("#line-numbers").scrollTop = this.#box.scrollTop), true);
    $("#edit").addEventListener("click", () => this.#setOpen(!this.isOpen));
    $("#download").addEventListener("click", () => this.#download());
    // A tab that is out of sight stops its review, and begins again when it is back.
    document.addEventListener("visibilitychange", () => this.#isUnfinished && this.#review(0));
  }

  get isOpen() {
    return !$("#editor").hidden;
  }

  reveal() {
    if (this.isOpen) this.#box.focus();
    else this.#setOpen(true);
  }

  close() {
    if (this.isOpen) this.#setOpen(false);
  }

  /** Only a new box has no history of edits, from which Ctrl-Z would bring back another game's text. */
  set(name, text) {
    $("#file-name").textContent = name;
    this.#box = this.#box.cloneNode();
    this.#box.value = text;
    $("#text").replaceWith(this.#box);
    this.#plan = null;
    this.#advice.clear();
    this.#textChanged(0);
  }

  /** Take up the text and the grid as another tab has left them. */
  follow(text) {
    if (this.#box.value === text) return this.gridChanged();
    this.#box.value = text;
    this.#textChanged(PAUSE_MS);
  }

  /** A full grid is the setter's intended answer, so the advice depends on it. */
  gridChanged() {
    if (this.isOpen && String(this.#answer) !== String(this.#reviewedAnswer)) this.#review(PAUSE_MS);
  }

  get #answer() {
    return this.#pad.tiles.includes(UNKNOWN) ? [] : this.#pad.tiles;
  }

  #textChanged(delay) {
    const numbers = this.#box.value.split("\n").map((_, index) => index + 1);
    $("#line-numbers").textContent = numbers.join("\n");
    this.#amending.stop();
    this.#review(delay);
  }

  #setOpen(isOpen) {
    $("#editor").hidden = !isOpen;
    $("#edit").ariaExpanded = String(isOpen);
    if (isOpen) this.#box.focus();
    this.#review(0);
  }

  /** The last review is stopped, and its verdict taken down at once: it was of another text. */
  async #review(delay) {
    const signal = this.#reviewing.start();
    this.#isUnfinished = true;
    this.#advice.showStatus("working", "Solving…");
    try {
      await pause(delay, signal);
      const text = this.#box.value;
      const puzzle = await this.#backend.read(text, signal);
      this.#onRead(text, puzzle);
      if (!this.isOpen || document.hidden) return;
      this.#reviewedAnswer = this.#answer;
      if (saysNothing(puzzle) && !this.#answer.length) this.#advice.showInstead(NOTHING_YET);
      else await this.#advise(text, signal);
    } catch (error) {
      if (wasAborted(error)) return;
      this.#showFailure(error);
    }
    this.#isUnfinished = false;
  }

  async #advise(text, signal) {
    const tiles = this.#answer;
    const isPlanned = this.#plan?.text === text && String(this.#plan.answer) === String(tiles);
    const plan = isPlanned ? this.#plan : null;
    const show = (review) => this.#advice.showReview(review, plan?.section);
    await this.#backend.review({ text, tiles, aim: plan?.section.aim }, signal, show);
  }

  #showFailure({ message }) {
    const again = html("button", { class: "link", onclick: () => this.#review(0) }, "Review again");
    this.#advice.showStatus("error", message, " ", again);
  }

  /** Make some of the changes that a section of the advice offers. */
  async #amend(changes, section) {
    try {
      const { text } = await this.#backend.amend(this.#box.value, changes, this.#amending.start());
      const rest = { ...section, changes: section.changes.filter((change) => !changes.includes(change)) };
      this.#plan = section.aim ? { text, answer: this.#answer, section: rest } : null;
      this.#type(text);
    } catch (error) {
      if (!wasAborted(error)) this.#showFailure(error);
    }
  }

  /** Change the text as typing would, so that the box scrolls to the change and Ctrl-Z takes it back. */
  #type(text) {
    const old = this.#box.value;
    if (text === old) return;
    // The two texts are the same before `start`, and in their last `tail` characters.
    let start = 0;
    while (old[start] === text[start]) start += 1;
    const shared = Math.min(old.length, text.length) - start;
    let tail = 0;
    while (tail < shared && old.at(-1 - tail) === text.at(-1 - tail)) tail += 1;
    this.#box.focus({ preventScroll: true });
    this.#box.setSelectionRange(start, old.length - tail);
    // No standard call keeps a text box's history of edits.
    document.execCommand("insertText", false, text.slice(start, text.length - tail));
    if (matchMedia("(pointer: coarse)").matches) this.#box.blur();
  }

  #download() {
    const href = URL.createObjectURL(new Blob([this.#box.value], { type: "application/yaml" }));
    html("a", { href, download: $("#file-name").textContent }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
