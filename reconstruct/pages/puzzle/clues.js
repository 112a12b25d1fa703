// The card beside the grid: the clues with their ticks, the rules, and the finish.

import { $, blanks, html, rove } from "../common/dom.js";

const TRUTH = { true: "true", false: "broken", null: "not yet settled" };

export class Clues {
  #board;
  #clues = [];
  #buttons = [];
  #paths = [];

  constructor(board) {
    this.#board = board;
  }

  set({ title, note, source, summary, rules, clues, secret }) {
    $("#title").textContent = title || "Rebuild the grid";
    $("#summary").textContent = summary;
    $("#note").textContent = [note, source && `Source: ${source}`].filter(Boolean).join("\n");
    $("#rules ul").replaceChildren(...rules.map((rule) => html("li", {}, rule)));
    $("#secret").hidden = !secret.length;
    $("#secret p").replaceChildren(...secret.map(blanks));
    this.#clues = clues;
    this.#paths = [];
    this.#buttons = clues.map(({ text }, index) => this.#board.lighter(text, () => this.#paths[index] ?? []));
    this.#list($("#word-clues"), "word");
    this.#list($("#other-clues"), "sentence");
  }

  /** Give each clue its tick or cross, and its path. */
  judge(clues) {
    this.#paths = clues.map(({ path }) => path);
    clues.forEach(({ truth }, index) => {
      this.#buttons[index].className = truth ?? "";
      this.#buttons[index].ariaLabel = `${this.#clues[index].text} (${TRUTH[truth]})`;
    });
    const met = clues.filter(({ truth }) => truth).length;
    $("#count").replaceChildren(String(met), html("small", {}, ` / ${clues.length}`));
  }

  /** Show that the puzzle is solved, with its secret and the grid's long words. Null takes that down. */
  showFinish(words, secret = []) {
    const item = ({ word, path }) => html("li", {}, this.#board.lighter(word, () => path));
    $("#finish").hidden = !words;
    $("#finish-secret").replaceChildren(...secret.map(item));
    $("#finish-text").textContent = `Every clue is true.${words?.length ? " The grid’s longest words:" : ""}`;
    $("#long-words").replaceChildren(...(words ?? []).map(item));
    rove($("#long-words"));
    if (words) $("#finish").scrollIntoView({ block: "nearest" });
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
