// Which round is on the page: a rolled one, a typed or linked one, or one that was saved.

import { Board } from "../common/board.js";
import { dismissNotice, notify } from "../common/chrome.js";
import { $ } from "../common/dom.js";
import { Entry } from "../common/entry.js";
import { Newest, Refusal } from "../common/work.js";
import { Round } from "./round.js";
import { RULES, freshRound, unfinishedRound } from "./rounds.js";
import { describe, rulesOf } from "./settings.js";

/**
 * Puts rounds on the page. Of several that are asked for, only the last is dealt.
 * A method's `cancel` is a signal that gives up on its round, as when a dialog is closed.
 */
export class Dealer {
  round = null;
  #parts;
  #games;
  #preferences;
  #dealing = new Newest();

  constructor(backend, games, preferences) {
    const board = new Board($("#board"));
    this.#parts = { board, entry: new Entry(board), backend, tab: games.tab };
    this.#games = games;
    this.#preferences = preferences;
  }

  /** The player's own settings, under the rules and size of the round on the page. An oblong board has no size. */
  get settingsInForce() {
    const own = this.#preferences.settings;
    if (!this.round) return own;
    const { rows, columns } = this.#parts.board.grid;
    return { ...own, ...rulesOf(this.round.state.settings), size: rows === columns ? rows : null };
  }

  async roll(cancel) {
    const signal = this.#dealing.start(cancel);
    await this.#preferences.refresh(signal);
    await this.#roll(this.#preferences.settings, signal);
  }

  /** Play a board that was typed in or came in a link. A link's rules hold for this round alone. */
  async play({ board, linkRules }, cancel) {
    const signal = this.#dealing.start(cancel);
    await this.#preferences.refresh(signal);
    const settings = { ...this.#preferences.settings, ...linkRules };
    await this.#play({ ...freshRound(board, settings, true), linkRules }, signal);
  }

  async resume(saved, cancel) {
    await this.#resume(saved, this.#dealing.start(cancel));
  }

  /** Begin this board again, as a new round. The round that was on the page stays saved. */
  async startAfresh() {
    const before = this.round.saved;
    const { board, settings, isTyped, linkRules } = before.game;
    const fresh = { ...freshRound(board, settings, isTyped), linkRules };
    const view = await this.#parts.backend.open(fresh, this.#dealing.start());
    this.#begin(fresh, view);
    notify("You have started this board afresh.", { label: "Undo", action: () => this.resume(before) });
  }

  /** Apply the settings that the player has changed. New rules, or a new size, need a new round. */
  async change(changes, cancel) {
    const needsNewRound = !this.round || ["size", ...RULES].some((name) => name in changes);
    if (needsNewRound) await this.#dealWith(changes, this.#dealing.start(cancel));
    this.#preferences.apply(changes);
    this.round.restyle(this.#preferences.settings);
  }

  /** A typed board stays, if it can be played under the new rules and no other size is asked for. */
  async #dealWith(changes, signal) {
    const current = this.round?.state;
    const settings = { ...this.#preferences.settings, ...this.#roundSettings, ...changes };
    const keepsBoard = current?.isTyped && !("size" in changes);
    if (!keepsBoard) return this.#roll(settings, signal);
    try {
      await this.#play(freshRound(current.board, settings, true), signal);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      await this.#roll(settings, signal);
      notify(`${error.message} So here is another; yours is under “Recent games”.`);
    }
  }

  /** What a change of settings leaves as it is: the round's rules, and the size of a rolled board. */
  get #roundSettings() {
    if (!this.round) return {};
    const { settings, isTyped } = this.round.state;
    return isTyped ? rulesOf(settings) : { ...rulesOf(settings), size: this.#parts.board.grid.rows };
  }

  async #roll(settings, signal) {
    const view = await this.#parts.backend.roll(settings, signal);
    this.#begin(freshRound(view.board, settings, false), view);
  }

  /** A board may be written in many ways, so the server's spelling of it is the one that is compared and saved. */
  async #play(typed, signal) {
    const view = await this.#parts.backend.open(typed, signal);
    const fresh = { ...typed, board: view.board };
    const unfinished = unfinishedRound(this.#games, fresh);
    if (!unfinished) return this.#begin(fresh, view);
    await this.#resume(unfinished, signal);
    notify("Your unfinished round on this board goes on.", { label: "Start afresh", action: () => this.startAfresh() });
  }

  async #resume(saved, signal) {
    const opened = saved.game;
    const view = await this.#parts.backend.open(opened, signal);
    this.#show(saved, { view, opened });
  }

  #begin(fresh, view) {
    this.#show(this.#games.add(fresh), { view, opened: fresh });
  }

  #show(saved, opening) {
    if (this.round) {
      dismissNotice();
      this.round.close();
    }
    notify(opening.view.warning);
    this.round = new Round(this.#parts, saved, opening, this.#preferences.settings);
    $("#rules").textContent = describe(this.round.state.settings);
  }
}
