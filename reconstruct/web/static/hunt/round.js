// One round after another: starting, guessing and ending, and keeping it all across a reload.

import { Refusal, post } from "../common/api.js";
import { Board } from "../common/board.js";
import { notify, remark } from "../common/chrome.js";
import { $, counted } from "../common/dom.js";
import { Clock } from "./clock.js";
import { Entry } from "./entry.js";
import { listenToPointer } from "./pointer.js";
import { changesRound, describe } from "./settings.js";
import { announceNewest, showProgress, showSolution } from "./words.js";

/**
 * A round is `{ board, settings, found, elapsed, isOver, isTyped }`, which is all that is saved.
 * The server works out the rest from it.
 */
export class Game {
  /** The settings for the next round. */
  settings;
  round = null;
  previous = null;
  #progress;
  #saved;
  #board = new Board($("#board"));
  #clock = new Clock(() => this.end());
  #entry = new Entry(this.#board, this);
  #queue = Promise.resolve();

  constructor(settings, saved) {
    this.settings = settings;
    this.#saved = saved;
    listenToPointer(this.#board, this.#entry);
    window.addEventListener("pagehide", () => this.#save());
    document.addEventListener("visibilitychange", () => this.#save());
  }

  roll(settings = this.settings) {
    return this.#inTurn(async () => {
      const reply = await post("hunt/roll", { settings });
      notify(reply.warning);
      this.settings = settings;
      await this.#begin(fresh(settings, false), reply);
    });
  }

  /** Start on a board that was typed in or came in a link, whose rules hold for this round alone. */
  play(board, settings, rules = {}) {
    return this.#inTurn(async () => {
      const round = fresh({ ...settings, ...rules }, true);
      const reply = await post("hunt/open", { board, settings: round.settings });
      this.settings = settings;
      await this.#begin(round, reply);
    });
  }

  resume(round) {
    return this.#inTurn(async () => this.#begin(round, await post("hunt/open", round)));
  }

  /** New rules need a new round. A typed board stays, unless another size is asked for. */
  async change(settings) {
    if (this.round && !changesRound(this.settings, settings)) {
      this.settings = settings;
      this.#showBoard();
      this.#save();
    } else if (this.round?.isTyped && settings.size === this.settings.size) {
      await this.play(this.round.board, settings);
    } else {
      await this.roll(settings);
    }
  }

  trace(letters) {
    return post("hunt/trail", { ...this.round, letters });
  }

  guess(word) {
    return this.#inTurn(async () => {
      if (this.round.isOver) return;
      const reply = await post("hunt/guess", { ...this.round, word }).catch(refused);
      remark(reply.message, reply.accepted ? "good" : "bad");
      if (!reply.accepted) return;
      this.#advance(reply.progress);
      announceNewest();
      if (reply.progress.complete) await this.#finish();
    });
  }

  end() {
    return this.#inTurn(() => this.round && this.#finish());
  }

  focus() {
    if (this.round?.isOver) $("#headline").focus({ preventScroll: true });
    else this.#entry.focus();
  }

  /** Actions wait for those before them, so that a quick typist's words are judged in order. */
  #inTurn(action) {
    const done = this.#queue.then(action);
    this.#queue = done.catch(() => {});
    return done.then();
  }

  async #begin(round, { board, grid, progress }) {
    if (this.round) this.previous = this.#snapshot();
    this.round = { ...round, board };
    this.#board.set(grid);
    this.#board.element.classList.toggle("wraps", round.settings.wrap);
    this.#entry.clear();
    this.#clock.start(round.settings.timed ? round.settings.seconds : Infinity, round.elapsed);
    this.#advance(progress);
    $("#rules").textContent = describe(round.settings);
    $("#previous").disabled = !this.previous;
    $("#game").hidden = false;
    remark("Join tiles that touch to spell a word.");
    if (round.isOver) await this.#finish();
    else this.focus();
  }

  #advance(progress) {
    this.#progress = progress;
    this.round.found = progress.words.map(({ word }) => word);
    showProgress(progress);
    this.#showBoard();
    this.#save();
  }

  async #finish() {
    this.#clock.stop();
    this.round.isOver = true;
    this.#entry.clear();
    this.#showBoard();
    this.#save();
    const solution = await post("hunt/solution", this.round);
    const ending = this.#clock.hasExpired ? "Time is up" : "Solution";
    showSolution(this.#progress.complete ? "You found them all!" : ending, solution, (word) =>
      this.#pick(word),
    );
    remark("Pick a word to see its path.");
    this.focus();
  }

  #pick({ word, points, path }) {
    this.#board.light(path);
    this.#board.element.scrollIntoView({ block: "nearest" });
    remark(`${word} · ${counted(points, "point")}`);
  }

  #showBoard() {
    const { starts, busiest, complete } = this.#progress;
    starts.forEach((unfound, cell) => {
      const shown = this.settings.shading ? unfound : 0;
      this.#board.tiles[cell].style.setProperty("--heat", Math.sqrt(shown / busiest));
      this.#board.annotate(cell, shown || "");
    });
    this.#board.element.classList.toggle("won", complete);
    this.#entry.allow(this.round.isOver ? null : this.settings.input);
  }

  #snapshot() {
    return { ...this.round, elapsed: this.#clock.elapsed };
  }

  #save() {
    if (this.round)
      this.#saved.write({ settings: this.settings, round: this.#snapshot(), previous: this.previous });
  }
}

function fresh(settings, isTyped) {
  return { settings, found: [], elapsed: 0, isOver: false, isTyped };
}

function refused(error) {
  if (!(error instanceof Refusal)) throw error;
  return { accepted: false, message: error.message };
}
