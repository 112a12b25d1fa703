// The setter's side: the clue file's text, reviewed after every edit.

import { UNKNOWN } from "../common/board.js";
import { $, html } from "../common/dom.js";
import { Newest, pause, wasAborted } from "../common/work.js";
import { Advice } from "./advice.js";

const PAUSE_MS = 350;

export class Editor {
  #box = $("#text");
  #advice = new Advice((changes) => this.#amend(changes));
  #reviewing = new Newest();
  #amending = new Newest();
  #reviewedAnswer = [];
  #isUnfinished = false;
  #pad;
  #backend;
  #onRead;

  /** `onEdit` is given every new text, and `onRead` each that is a puzzle, with that puzzle. */
  constructor(pad, backend, { onEdit, onRead }) {
    [this.#pad, this.#backend, this.#onRead] = [pad, backend, onRead];
    this.#box.addEventListener("input", () => {
      onEdit(this.#box.value);
      this.#textChanged(PAUSE_MS);
    });
    this.#box.addEventListener("scroll", () => ($("#line-numbers").scrollTop = this.#box.scrollTop));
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

  set(name, text) {
    $("#file-name").textContent = name;
    this.#box.value = text;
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
      this.#onRead(text, await this.#backend.read(text, signal));
      if (!this.isOpen || document.hidden) return;
      this.#reviewedAnswer = this.#answer;
      const show = (review) => this.#advice.showReview(review, review.final);
      await this.#backend.review(text, this.#answer, signal, show);
    } catch (error) {
      if (wasAborted(error)) return;
      this.#showFailure(error);
    }
    this.#isUnfinished = false;
  }

  #showFailure({ message }) {
    const again = html("button", { class: "link", onclick: () => this.#review(0) }, "Review again");
    this.#advice.showStatus("error", message, " ", again);
  }

  async #amend(changes) {
    try {
      const { text } = await this.#backend.amend(this.#box.value, changes, this.#amending.start());
      this.#type(text);
    } catch (error) {
      if (!wasAborted(error)) this.#showFailure(error);
    }
  }

  /** Change the text as typing would, so that the box scrolls to the change and Ctrl-Z takes it back. */
  #type(text) {
    const old = this.#box.value;
    if (text === old) return;
    let [start, tail] = [0, 0];
    while (old[start] === text[start]) start += 1;
    const shared = Math.min(old.length, text.length) - start;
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
