// Asking for a hint, showing it a stage at a time, and taking it.
//
// A hint is `{ kind, stages, tiles, turn }`, and a stage `{ title, text, cells, clues, reasoning }`. `tiles` is the
// grid once the hint is taken. The kind is "step", "wrong", "turned", or "remark" if there is nothing to take.
// If the grid is to be turned, `turn` says where each cell goes.

import { onSingleClick } from "../common/chrome.js";
import { $, html } from "../common/dom.js";
import { say } from "../common/text.js";
import { UNKNOWN } from "../common/tiles.js";
import { Newest, wasAborted } from "../common/work.js";

export class Hints {
  #board;
  #pad;
  #clues;
  #helper;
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

  /** From now on, hints come from `helper.hint(tiles, signal)`. */
  use(helper) {
    this.#helper = helper;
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
    this.#show({ text: say("thinking") });
    try {
      const hint = await this.#helper.hint(this.#pad.tiles, signal);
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
    if (next) this.#show(stages[stage], say("next_stage", { stage: withSmallInitial(next.title) }));
    else this.#show(stages[stage], kind === "remark" ? "" : say(`take_${kind}`));
  }

  #show({ title = say("hint"), text, cells = [], clues = [], reasoning = [] }, offer = "") {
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

  /** The whole of it is one step to undo. Pencil marks go round with a grid that is turned. */
  #take() {
    const { tiles, turn } = this.#hint;
    const before = this.#pad.tiles;
    this.#pad.edit((sheet) => {
      const changes = {};
      for (const cell of tiles.keys()) {
        const name = this.#pad.name(cell);
        const tile = tiles[cell] === UNKNOWN || this.#pad.isGiven(cell) ? null : tiles[cell];
        if (turn) changes[name] = { tile, marks: sheet.at(this.#pad.name(turn.indexOf(cell))).marks };
        else if (tiles[cell] !== before[cell]) changes[name] = { tile };
      }
      sheet.change(changes);
    });
    this.#pad.focus();
  }
}

/** Only the first letter changes, since a German noun keeps its capital. */
const withSmallInitial = (title) => title[0].toLowerCase() + title.slice(1);
