// The round that is on the page: taking words, ending, and keeping up with other tabs.

import { notify, remark } from "../common/chrome.js";
import { $, counted } from "../common/dom.js";
import { Refusal, pause } from "../common/work.js";
import { announceNewest, showProgress, showSolution, showWaiting } from "./card.js";
import { Clock } from "./clock.js";
import { ended, withEntry, withTime, withVerdict } from "./rounds.js";

/** A server that is up judges a word well within this time, so only a word that really waits is listed. */
const JUDGING_MS = 400;

/** Shows one saved round, and saves each change. Once it is closed, nothing that it began can touch the page. */
export class Round {
  saved;
  #board;
  #entry;
  #backend;
  /** The player's settings, of which `shading` and `input` matter here. */
  #look;
  /** The server's last account of the round: its words, score and shading. */
  #progress;
  /** How many found words the server had been told of when it gave that account. */
  #wordsAccountedFor;
  #clock;
  #closing = new AbortController();
  #queue = Promise.resolve();

  /** `view` is the backend's reply to `open`, and `opened` the state of the round that it was asked about. */
  constructor({ board, entry, backend, tab }, saved, { view, opened }, look) {
    this.#board = board;
    this.#entry = entry;
    this.#backend = backend;
    this.#look = look;
    this.saved = saved;

    const { signal } = this.#closing;
    saved.open(tab, signal, () => this.#followOtherTab());
    window.addEventListener("pagehide", () => this.#saveTime(), { signal });
    this.#startClock();

    board.set(view.grid);
    entry.serve(this);
    this.#show(view.progress, opened.found.length);
    showWaiting([]);
    $("#game").hidden = false;
    remark("Join tiles that touch to spell a word.");
    const uncounted = opened.found.length - view.progress.words.length;
    if (uncounted) notify(`This dictionary lacks ${counted(uncounted, "word")} that you found. Nothing is deleted.`);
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

  guess(typed) {
    if (this.state.isOver) return;
    this.#save((round) => withEntry(round, typed));
    this.#inTurn(() => this.#settle());
    this.#listIfStillWaiting(typed);
  }

  end() {
    if (this.state.isOver) return;
    this.#save(ended);
    this.#inTurn(() => this.#settle());
  }

  focus() {
    if (this.state.isOver) $("#headline").focus({ preventScroll: true });
    else this.#entry.focus();
  }

  /** Actions wait for those before them, so that a quick typist's words are judged in order. */
  async #inTurn(action) {
    const turn = this.#queue.then(async () => {
      if (!this.#closing.signal.aborted) await action();
    });
    this.#queue = turn.catch(() => {}); // A failure is reported to the caller, and must not stop later actions.
    await turn;
  }

  /** Bring the page up to date: judge the words that wait, and show the solution if the round is over. */
  async #settle() {
    while (this.state.pending.length) await this.#judge(this.state.pending[0]);
    await this.#showWordsOfOtherTabs();
    showWaiting(this.state.pending);
    if (this.state.isOver && $("#solution").hidden) await this.#showEnding();
  }

  async #judge(typed) {
    const asked = this.state;
    const reply = await this.#backend.guess(asked, typed, this.#closing.signal).catch(asRejection);
    const counting = reply.progress?.words.map((each) => each.word) ?? [];
    this.#save((round) => withVerdict(round, typed, counting));
    remark(reply.message, reply.accepted ? "good" : "bad");
    if (!reply.accepted) return;
    if (reply.progress.complete) this.#save(ended);
    this.#show(reply.progress, asked.found.length + 1);
    announceNewest();
  }

  async #listIfStillWaiting(typed) {
    await pause(JUDGING_MS, this.#closing.signal);
    if (!this.state.pending.includes(typed)) return;
    showWaiting(this.state.pending);
    remark(`${typed.toUpperCase()} is waiting for the server.`);
  }

  /** The tab that took a word gets the first chance to judge it. This one steps in, in case that tab has closed. */
  async #followOtherTab() {
    this.#clock.catchUp(this.state.elapsed);
    if (this.state.pending.length) {
      this.#inTurn(() => this.#showWordsOfOtherTabs());
      await pause(JUDGING_MS, this.#closing.signal);
    }
    showWaiting(this.state.pending);
    await this.#inTurn(() => this.#settle());
  }

  async #showWordsOfOtherTabs() {
    const asked = this.state;
    if (asked.found.length === this.#wordsAccountedFor) return;
    const { progress } = await this.#backend.open(asked, this.#closing.signal);
    // Each of two tabs may have found some of the last words, so that neither was told that all are found.
    if (progress.complete && !this.state.isOver) this.#save(ended);
    this.#show(progress, asked.found.length);
  }

  async #showEnding() {
    this.#clock.stop();
    this.#entry.clear();
    this.#showBoard();
    const solution = await this.#backend.solution(this.state, this.#closing.signal);
    showSolution(this.#ending, solution, (word) => this.#pick(word));
    remark("Pick a word to see its path.");
    this.focus();
  }

  get #ending() {
    if (this.#progress.complete) return "You found them all!";
    return this.#clock.hasExpired ? "Time is up" : "Solution";
  }

  #pick({ word, points, path }) {
    this.#board.light(path);
    this.#board.element.scrollIntoView({ block: "nearest" });
    remark(`${word} · ${counted(points, "point")}`);
  }

  #show(progress, wordsAccountedFor) {
    this.#progress = progress;
    this.#wordsAccountedFor = wordsAccountedFor;
    showProgress(progress);
    this.#showBoard();
  }

  #showBoard() {
    const { starts, busiest, complete } = this.#progress;
    starts.forEach((unfound, cell) => {
      const shown = this.#look.shading ? unfound : 0;
      // The square root keeps a tile with few words visibly shaded beside the busiest one.
      this.#board.tiles[cell].style.setProperty("--heat", Math.sqrt(shown / busiest));
      this.#board.annotate(cell, shown || "");
    });
    this.#board.element.classList.toggle("won", complete);
    this.#entry.allow(this.state.isOver ? null : this.#look.input);
  }

  #startClock() {
    const { settings, elapsed, isOver } = this.state;
    const limit = settings.timed ? settings.seconds : Infinity;
    this.#clock = new Clock(limit, elapsed);
    if (!isOver) this.#clock.start({ onSecond: () => this.#saveTime(), onExpiry: () => this.end() });
  }

  #save(change) {
    this.saved.update((round) => withTime(change(round), this.#clock.elapsed));
  }

  /** The passing of time alone neither makes the round the latest, nor brings it back once it is removed. */
  #saveTime() {
    const { elapsed } = this.#clock;
    if (this.saved.isRemoved || elapsed <= this.state.elapsed) return;
    this.saved.update((round) => withTime(round, elapsed), this.saved.savedAt);
  }
}

/** The server refuses a word that has signs in it. To the player that is one more way for a word not to count. */
function asRejection(error) {
  if (!(error instanceof Refusal)) throw error;
  return { accepted: false, message: error.message };
}
