// One round on the page: guessing and ending, and saving it after every change.
//
// What is saved is `{ board, settings, found, pending, elapsed, isOver, isTyped }`, and the backend works out
// the rest. `pending` has the words that are entered but not yet judged. A word is never taken out of `found`,
// even if the dictionary of the day lacks it.

import { notify, remark } from "../common/chrome.js";
import { $, counted } from "../common/dom.js";
import { Refusal } from "../common/work.js";
import { Clock } from "./clock.js";
import { announceNewest, showProgress, showSolution } from "./words.js";

/** What `SavedGames` needs to know about a round. */
export const ROUNDS = {
  isUsable: ({ board, settings, found, pending, elapsed }) =>
    [board, ...found, ...pending].every((text) => typeof text === "string") && settings && elapsed >= 0,
  holdsWork: ({ found, pending, isOver, isTyped }) => isTyped || (!isOver && found.length + pending.length > 0),
};

export function freshRound(board, settings, isTyped) {
  return { board, settings, found: [], pending: [], elapsed: 0, isOver: false, isTyped };
}

export class Round {
  saved;
  #board;
  #entry;
  #backend;
  #look;
  #progress;
  #clock = new Clock(() => this.end());
  #closing = new AbortController();
  #queue = Promise.resolve();

  /**
   * Show a saved round. `view` is the backend's reply to `open`, and `look` the settings `shading` and `input`.
   * Once the round is closed, nothing that it began can touch the page.
   */
  constructor({ board, entry, backend, tab }, saved, view, look) {
    [this.#board, this.#entry, this.#backend, this.saved, this.#look] = [board, entry, backend, saved, look];
    const { signal } = this.#closing;
    const seen = saved.game;
    saved.open(tab, signal, () => this.#catchUp());
    window.addEventListener("pagehide", () => this.#saveTime(), { signal });
    document.addEventListener("visibilitychange", () => this.#saveTime(), { signal });
    board.set(view.grid);
    entry.serve(this);
    this.#startClock();
    this.#show(view.progress);
    $("#game").hidden = false;
    remark("Join tiles that touch to spell a word.");
    const uncounted = seen.found.length - view.progress.words.length;
    if (uncounted) notify(`This dictionary lacks ${counted(uncounted, "word")} that you found. Nothing is deleted.`);
    if (saved.game !== seen) this.#catchUp();
    this.#inTurn(() => this.#settle());
    this.focus();
  }

  get state() {
    return this.saved.game;
  }

  close() {
    this.#saveTime();
    this.#clock.stop();
    this.#closing.abort();
  }

  restyle(look) {
    this.#look = look;
    this.#showBoard();
  }

  trace(letters, signal) {
    return this.#backend.trail(this.state, letters, signal);
  }

  guess(word) {
    if (this.state.isOver) return;
    this.#save({ pending: [...this.state.pending, word] });
    this.#inTurn(() => this.#settle());
  }

  end() {
    if (this.state.isOver) return;
    this.#save({ isOver: true });
    this.#inTurn(() => this.#settle());
  }

  focus() {
    if (this.state.isOver) $("#headline").focus({ preventScroll: true });
    else this.#entry.focus();
  }

  /** Actions wait for those before them, so that a quick typist's words are judged in order. */
  #inTurn(action) {
    const done = this.#queue.then(() => this.#closing.signal.aborted || action());
    this.#queue = done.catch(() => {});
    return done.then();
  }

  /** Judge the words that wait, and show the solution if the round is over. */
  async #settle() {
    while (this.state.pending.length) await this.#judge(this.state.pending[0]);
    if (this.state.isOver && $("#solution").hidden) await this.#showEnding();
  }

  async #judge(word) {
    const reply = await this.#backend.guess(this.state, word, this.#closing.signal).catch(refused);
    const { found, pending, isOver } = this.state;
    const counting = reply.progress?.words.map((each) => each.word) ?? [];
    this.#save({
      pending: pending[0] === word ? pending.slice(1) : pending,
      found: [...new Set([...found, ...counting])],
      isOver: isOver || (reply.accepted && reply.progress.complete),
    });
    remark(reply.message, reply.accepted ? "good" : "bad");
    if (!reply.accepted) return;
    this.#show(reply.progress);
    announceNewest();
  }

  /** Show what another tab has done in this round. */
  #catchUp() {
    this.#startClock();
    this.#inTurn(async () => {
      const { progress } = await this.#backend.open(this.state, this.#closing.signal);
      if (progress.words.length !== this.#progress.words.length) this.#show(progress);
      if (this.state.isOver) await this.#settle();
    });
  }

  async #showEnding() {
    this.#clock.stop();
    this.#entry.clear();
    this.#showBoard();
    const solution = await this.#backend.solution(this.state, this.#closing.signal);
    const ending = this.#clock.hasExpired ? "Time is up" : "Solution";
    showSolution(this.#progress.complete ? "You found them all!" : ending, solution, (word) => this.#pick(word));
    remark("Pick a word to see its path.");
    this.focus();
  }

  #pick({ word, points, path }) {
    this.#board.light(path);
    this.#board.element.scrollIntoView({ block: "nearest" });
    remark(`${word} · ${counted(points, "point")}`);
  }

  #startClock() {
    const { settings, elapsed, isOver } = this.state;
    this.#clock.start(settings.timed ? settings.seconds : Infinity, elapsed);
    if (isOver) this.#clock.stop();
  }

  #show(progress) {
    this.#progress = progress;
    showProgress(progress);
    this.#showBoard();
  }

  #showBoard() {
    const { starts, busiest, complete } = this.#progress;
    starts.forEach((unfound, cell) => {
      const shown = this.#look.shading ? unfound : 0;
      this.#board.tiles[cell].style.setProperty("--heat", Math.sqrt(shown / busiest));
      this.#board.annotate(cell, shown || "");
    });
    this.#board.element.classList.toggle("won", complete);
    this.#entry.allow(this.state.isOver ? null : this.#look.input);
  }

  #save(changes) {
    this.saved.write({ ...this.state, elapsed: this.#clock.elapsed, ...changes });
  }

  /** The time alone is not worth a second copy of the round, and does not make it the latest. */
  #saveTime() {
    const { elapsed } = this.#clock;
    if (this.saved.isBehind || elapsed <= this.state.elapsed) return;
    this.saved.write({ ...this.state, elapsed }, this.saved.savedAt);
  }
}

function refused(error) {
  if (!(error instanceof Refusal)) throw error;
  return { accepted: false, message: error.message };
}
