// Asking for a hint, showing it a stage at a time, and taking it.
//
// A hint is `{ kind, stages, tiles, turn }`, and a stage `{ title, text, cells, clues, reasoning }`. `tiles` is the
// grid once the hint is taken. If the grid is to be turned, `turn` says where each cell goes.

import { UNKNOWN } from "../common/board.js";
import { onSingleClick } from "../common/chrome.js";
import { $, html } from "../common/dom.js";
import { Newest, wasAborted } from "../common/work.js";

const OFFERS = { step: "Fill it in", wrong: "Rub it out", turned: "Turn my letters" };

export class Hints {
  #board;
  #pad;
  #clues;
  #judge;
  #asking = new Newest();
  #hint = null;
  #stage = 0;

  constructor(board, pad, clues) {
    this.#board = board;
    this.#pad = pad;
    this.#clues = clues;
    $("#ask").addEventListener("click", () => (this.#hint ? this.#tellMore() : this.#ask()));
    $("#close-hint").addEventListener("click", () => this.dismiss());
    $("#earlier-hint").addEventListener("click", () => this.#tell(this.#stage - 1));
    onSingleClick($("#take-hint"), () => (this.#isAllTold ? this.#take() : this.#tellMore()));
  }

  /** From now on, hints come from `judge.hint(tiles, signal)`. */
  use(judge) {
    this.#judge = judge;
    this.dismiss();
  }

  /** Withdraw the hint, since the grid that it was for has changed. */
  dismiss() {
    this.#asking.stop();
    this.#hint = null;
    this.#show({ text: "" });
    $("#hint").hidden = true;
  }

  get #isAllTold() {
    return this.#stage === this.#hint.stages.length - 1;
  }

  async #ask() {
    const signal = this.#asking.start();
    this.#show({ text: "Thinking…" });
    try {
      const hint = await this.#judge.hint(this.#pad.tiles, signal);
      if (signal.aborted) return;
      this.#hint = hint;
      this.#tell(0);
    } catch (error) {
      if (!wasAborted(error)) this.#show({ text: error.message });
    }
  }

  #tellMore() {
    if (!this.#isAllTold) this.#tell(this.#stage + 1);
  }

  #tell(stage) {
    const { kind, stages } = this.#hint;
    const next = stages[stage + 1];
    this.#stage = stage;
    this.#show(stages[stage], next ? `Next: ${next.title.toLowerCase()}` : OFFERS[kind]);
  }

  #show({ title = "Hint", text, cells = [], clues = [], reasoning = [] }, offer = "") {
    if (!offer && $("#hint").contains(document.activeElement)) this.#pad.focus();
    $("#hint-title").textContent = title;
    $("#hint-text").textContent = text;
    $("#reasoning div").replaceChildren(...reasoning.map((paragraph) => html("p", {}, paragraph)));
    $("#reasoning").hidden = !reasoning.length;
    $("#reasoning").open = false;
    $("#take-hint").textContent = offer;
    $("#take-hint").hidden = !offer;
    $("#earlier-hint").hidden = !offer || !this.#stage;
    $("#hint").hidden = false;
    if (text) $("#hint").scrollIntoView({ block: "nearest" });
    this.#board.mark("hinted", cells);
    this.#clues.cite(clues);
  }

  #take() {
    const { tiles, turn } = this.#hint;
    const before = this.#pad.tiles;
    this.#pad.edit((sheet) => {
      const names = tiles.map((_, cell) => this.#pad.name(cell));
      const changes = tiles.flatMap((each, cell) => {
        const tile = each === UNKNOWN || this.#pad.isGiven(cell) ? null : each;
        if (turn) return [[names[cell], { tile, marks: sheet.at(names[turn.indexOf(cell)]).marks }]];
        return each === before[cell] ? [] : [[names[cell], { tile }]];
      });
      sheet.change(Object.fromEntries(changes));
    });
    this.#pad.focus();
  }
}
