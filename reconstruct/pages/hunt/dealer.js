// Which round is on the page. Of several that are asked for, only the last is dealt.

import { Board } from "../common/board.js";
import { dismissNotice, notify } from "../common/chrome.js";
import { $ } from "../common/dom.js";
import { Newest, Refusal } from "../common/work.js";
import { Entry } from "./entry.js";
import { listenToPointer } from "./pointer.js";
import { Round, freshRound } from "./round.js";
import { changesRound, describe, rulesOf } from "./settings.js";

export class Dealer {
  round = null;
  #parts;
  #games;
  #preferences;
  #dealing = new Newest();

  constructor(backend, games, preferences) {
    const board = new Board($("#board"));
    const entry = new Entry(board);
    listenToPointer(board, entry);
    this.#parts = { board, entry, backend, tab: games.tab };
    this.#games = games;
    this.#preferences = preferences;
  }

  /** The player's own settings, under the rules of the round on the page. */
  get settingsInForce() {
    const own = this.#preferences.settings;
    if (!this.round) return own;
    const { settings, isTyped } = this.round.state;
    return { ...own, ...rulesOf(settings), size: (!isTyped && settings.size) || own.size };
  }

  async roll(cancel) {
    const signal = this.#start(cancel);
    await this.#preferences.refresh(signal);
    await this.#roll(this.#preferences.settings, signal);
  }

  /** Start on a board that was typed in or came in a link, whose rules hold for this round alone. */
  async play(board, rules, cancel) {
    const signal = this.#start(cancel);
    await this.#preferences.refresh(signal);
    await this.#play(board, { ...this.#preferences.settings, ...rules }, signal);
  }

  async resume(saved, cancel) {
    this.#show(await this.#parts.backend.open(saved.game, this.#start(cancel)), saved);
  }

  /** New rules need a new round. A typed board stays, if it is playable and no other size is asked for. */
  async change(settings, cancel) {
    const before = this.settingsInForce;
    if (this.round && !changesRound(before, settings)) {
      this.#preferences.choose({ shading: settings.shading, input: settings.input });
      return this.round.restyle(settings);
    }
    const signal = this.#start(cancel);
    if (this.round?.state.isTyped && settings.size === before.size) {
      await this.#play(this.round.state.board, settings, signal).catch(async (error) => {
        if (!(error instanceof Refusal)) throw error;
        await this.#roll(settings, signal);
        notify(`${error.message} So here is another; yours is under “Recent games”.`);
      });
    } else {
      await this.#roll(settings, signal);
    }
    this.#preferences.choose(settings);
    this.round.restyle(settings);
  }

  #start(cancel) {
    return AbortSignal.any([this.#dealing.start(), cancel].filter(Boolean));
  }

  async #roll(settings, signal) {
    const view = await this.#parts.backend.roll(settings, signal);
    this.#show(view, this.#games.add(freshRound(view.board, settings, false)));
  }

  async #play(board, settings, signal) {
    const view = await this.#parts.backend.open(freshRound(board, settings, true), signal);
    this.#show(view, this.#games.add(freshRound(view.board, settings, true)));
  }

  #show(view, saved) {
    if (this.round) dismissNotice();
    this.round?.close();
    notify(view.warning);
    this.round = new Round(this.#parts, saved, view, this.#preferences.settings);
    $("#rules").textContent = describe(this.round.state.settings);
  }
}
