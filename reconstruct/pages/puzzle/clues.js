// The card beside the grid: the clues with their ticks, the rules, and the finish.

import { blanks, longWordLists } from "../common/chips.js";
import { $, html, rove } from "../common/dom.js";
import { say } from "../common/text.js";

/** The key of the text that a screen reader says for each truth. */
const TRUTHS = { true: "clue_true", false: "clue_false", null: "clue_open" };

export class Clues {
  #board;
  #clues = [];
  #buttons = [];
  #paths = [];

  constructor(board) {
    this.#board = board;
  }

  set({ title, note, source, summary, rules, clues, secret, grid }) {
    $("#title").textContent = title || say("rebuild");
    $("#summary").textContent = summary;
    $("#note").textContent = [note, source && say("source", { source })].filter(Boolean).join("\n");
    $("#rules ul").replaceChildren(...rules.map((rule) => html("li", {}, rule)));
    $("#secret").hidden = !secret.length;
    $("#secret h3").textContent = say("secret_to_come", { count: secret.length });
    $("#secret p").replaceChildren(...secret.map(blanks));
    for (const inScript of [$("#word-clues ul"), $("#secret p"), $("#finish-secret")]) {
      inScript.lang = grid.language;
      inScript.dir = grid.direction;
    }
    this.#clues = clues;
    this.#paths = [];
    this.#buttons = clues.map(({ text }, index) => this.#board.lighter(text, () => this.#paths[index] ?? []));
    const wordCount = clues.filter(({ kind }) => kind === "word").length;
    $("#word-clues h3").textContent = say("present", { count: wordCount });
    this.#list($("#word-clues"), "word");
    this.#list($("#other-clues"), "sentence");
  }

  /** Give each clue its tick or cross, and its path, from `{ truth, path }`. */
  tick(ticks) {
    this.#paths = ticks.map(({ path }) => path);
    ticks.forEach(({ truth }, index) => {
      this.#buttons[index].className = truth ?? "";
      this.#buttons[index].ariaLabel = `${this.#clues[index].text} (${say(TRUTHS[truth])})`;
    });
    const met = ticks.filter(({ truth }) => truth).length;
    $("#count").replaceChildren(String(met), html("small", {}, ` / ${ticks.length}`));
  }

  /** Show that the puzzle is solved, with its secret and the grid's long words. */
  showFinish({ words, secret }) {
    const item = ({ word, path }) => html("li", {}, this.#board.lighter(word, () => path));
    const sentences = words.length ? [say("all_true"), say("longest_words")] : [say("all_true")];
    $("#finish-secret-label").textContent = secret.length ? say("secret_is", { count: secret.length }) : "";
    $("#finish-secret").replaceChildren(...secret.map(item));
    $("#finish-text").textContent = sentences.join(" ");
    $("#long-words").replaceChildren(...longWordLists(this.#board, words));
    $("#finish").hidden = false;
    $("#finish").scrollIntoView({ block: "nearest" });
  }

  hideFinish() {
    $("#finish").hidden = true;
    $("#finish-secret").replaceChildren();
    $("#long-words").replaceChildren();
  }

  /** Point out the clues that a hint uses. */
  cite(indices) {
    this.#buttons.forEach((button, index) => button.toggleAttribute("data-cited", indices.includes(index)));
  }

  #list(section, kind) {
    const buttons = this.#buttons.filter((_, index) => this.#clues[index].kind === kind);
    section.hidden = !buttons.length;
    section.querySelector("ul").replaceChildren(...buttons.map((button) => html("li", {}, button)));
    rove(section);
  }
}
