// A review's verdict and advice, with a button for each change that it proposes. web/setter.py shapes a review.

import { onSingleClick } from "../common/chrome.js";
import { $, html } from "../common/dom.js";
import { HOLE } from "../common/tiles.js";

const ACTIONS = { add: "Add", drop: "Drop", correct: "Correct", revisit: "Allow revisits" };

export class Advice {
  #onChoose;
  /** The elements on show, by their content. One that has not changed is kept, with any focus or click in it. */
  #shown = new Map();

  /** `onChoose` is given the changes that the setter picks, and the section that offered them. */
  constructor(onChoose) {
    this.#onChoose = onChoose;
  }

  clear() {
    this.#shown.clear();
    $("#advice").replaceChildren();
  }

  /** Say something in place of a verdict. The advice stays where it is, but is about an earlier text. */
  showStatus(state, ...content) {
    $("#verdict").dataset.state = state;
    $("#verdict").replaceChildren(html("span", {}, ...content));
    this.#setEarlier(true);
  }

  /** Say something in place of both the verdict and the advice. */
  showInstead(text) {
    this.clear();
    this.showStatus("empty", text);
  }

  /** `suggestions`, if given, is a section that takes the place of the review's own clues to add. */
  showReview({ verdict, meaning, grids, advice, final }, suggestions) {
    const working = final ? "" : html("span", { class: "working" }, "Still looking…");
    this.showStatus(verdict, html("b", {}, verdict), ` ${meaning} `, working);
    const sections = suggestions?.changes.length ? [suggestions, ...advice.filter(({ aim }) => !aim)] : advice;
    // Earlier advice gives way only once there is some to take its place.
    if (!final && !sections.length && this.#shown.size) return;

    const earlier = this.#shown;
    this.#shown = new Map();
    const keepOrMake = (content, make) => {
      const key = JSON.stringify(content);
      this.#shown.set(key, earlier.get(key) ?? make());
    };
    keepOrMake(grids, () => smallGrids(grids));
    for (const section of sections) keepOrMake(section, () => this.#sectionElement(section));
    arrange($("#advice"), [...this.#shown.values()]);
    this.#setEarlier(false);
  }

  /** Advice on an earlier text is dimmed, and cannot be taken. */
  #setEarlier(isEarlier) {
    $("#advice").classList.toggle("earlier", isEarlier);
    for (const button of $("#advice").querySelectorAll("button")) button.disabled = isEarlier;
  }

  #sectionElement(section) {
    const { heading, sentences, items, changes } = section;
    const row = (label, action, chosen) => changeRow(label, action, () => this.#onChoose(chosen, section));
    const rows = changes.map((change) => row(change.label, ACTIONS[change.action], [change]));
    const goTogether = changes.length > 1 && changes.every(({ action }) => action === "add");
    if (goTogether) rows.unshift(row("", `Add all ${changes.length}`, changes));
    const lines = rows.length ? html("ul", { class: "changes" }, ...rows) : html("pre", {}, items.join("\n"));
    return html("section", {}, html("h3", {}, heading), paragraph(sentences.join(" ")), lines);
  }
}

/** Make these the children of an element, without moving any that is in its place already. */
function arrange(parent, wanted) {
  for (const child of [...parent.children]) {
    if (!wanted.includes(child)) child.remove();
  }
  wanted.forEach((element, index) => {
    const there = parent.children[index] ?? null;
    if (there !== element) parent.insertBefore(element, there);
  });
}

/** What stands between backquotes is set as code. */
function paragraph(text) {
  const pieces = text.split("`").map((piece, index) => (index % 2 ? html("code", {}, piece) : piece));
  return html("p", {}, ...pieces);
}

function changeRow(label, action, choose) {
  const button = html("button", { "aria-label": `${action} ${label}`.trim() }, action);
  onSingleClick(button, choose);
  return html("li", {}, html("code", {}, label), button);
}

/** Small copies of the grids, marking the cells in which they differ. */
function smallGrids(grids) {
  const cell = (tile, row, column) => {
    const differs = grids.some((other) => other[row][column] !== tile);
    return html("td", { class: differs && "differs" }, tile === HOLE ? "" : tile);
  };
  const line = (tiles, row) => html("tr", {}, ...tiles.map((tile, column) => cell(tile, row, column)));
  const table = (rows) => html("table", { dir: $("#board").dir }, ...rows.map(line));
  return html("div", { class: "answers" }, ...grids.map(table));
}
