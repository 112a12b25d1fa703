// A review's verdict and advice, with a button for each change that it proposes.

import { HOLE } from "../common/board.js";
import { $, html } from "../common/dom.js";

const ACTIONS = { add: "Add", drop: "Drop", correct: "Correct", revisit: "Allow revisits" };

export class Advice {
  #onChoose;
  /** The parts on show, by their content. One that has not changed is kept, with any focus or click in it. */
  #parts = new Map();

  /** `onChoose` is given the changes that the setter picks. */
  constructor(onChoose) {
    this.#onChoose = onChoose;
  }

  clear() {
    this.#parts.clear();
    $("#advice").replaceChildren();
  }

  /** Say something in place of a verdict. The advice stays where it is, marked as being about an earlier text. */
  showStatus(state, ...content) {
    $("#verdict").dataset.state = state;
    $("#verdict").replaceChildren(html("span", {}, ...content));
    $("#advice").classList.add("earlier");
  }

  /** Earlier advice gives way only once there is some to take its place. */
  showReview({ verdict, meaning, grids, advice }, isFinal) {
    const working = isFinal ? "" : html("span", { class: "working" }, "Still looking…");
    this.showStatus(verdict, html("b", {}, verdict), ` ${meaning} `, working);
    if (!isFinal && !advice.length && this.#parts.size) return;
    const part = (content, make) => {
      const key = JSON.stringify(content);
      return [key, this.#parts.get(key) ?? make(content)];
    };
    this.#parts = new Map([part(grids, answers), ...advice.map((each) => part(each, this.#section))]);
    const wanted = [...this.#parts.values()];
    for (const old of [...$("#advice").children]) if (!wanted.includes(old)) old.remove();
    wanted.forEach((element, index) => {
      const there = $("#advice").children[index] ?? null;
      if (there !== element) $("#advice").insertBefore(element, there);
    });
    $("#advice").classList.remove("earlier");
  }

  #section = ({ heading, sentences, items, changes }) => {
    const prose = sentences
      .join(" ")
      .split("`")
      .map((text, index) => (index % 2 ? html("code", {}, text) : text));
    const rows = changes.map((change) => this.#row(change.label, ACTIONS[change.action], [change]));
    const goTogether = changes.length > 1 && changes.every(({ action }) => action === "add");
    if (goTogether) rows.unshift(this.#row("", `Add all ${changes.length}`, changes));
    const lines = rows.length ? html("ul", { class: "changes" }, ...rows) : html("pre", {}, items.join("\n"));
    return html("section", {}, html("h3", {}, heading), html("p", {}, ...prose), lines);
  };

  #row(label, action, changes) {
    const onclick = (event) => event.detail > 1 || this.#onChoose(changes);
    const button = html("button", { onclick, "aria-label": `${action} ${label}`.trim() }, action);
    return html("li", {}, html("code", {}, label), button);
  }
}

/** Small copies of the grids, marking the cells in which they differ. */
function answers(grids) {
  const cell = (tile, row, column) => {
    const differs = grids.some((other) => other[row][column] !== tile);
    return html("td", { class: differs && "differs" }, tile === HOLE ? "" : tile);
  };
  const line = (tiles, row) => html("tr", {}, ...tiles.map((tile, column) => cell(tile, row, column)));
  return html("div", { class: "answers" }, ...grids.map((rows) => html("table", {}, ...rows.map(line))));
}
