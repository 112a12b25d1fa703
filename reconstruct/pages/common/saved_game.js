// One saved game, which several tabs may have open at once.
//
// No tab writes over work that it has not seen. If another tab has changed the game, the two copies are
// joined. If their kind has no `join`, this tab's work goes on as a game of its own, under a new key.

import { notify } from "./chrome.js";
import { attempt } from "./storage.js";
import { say } from "./text.js";

const FORMAT = 2;
/** A tab that the browser had frozen has missed the "storage" events, so it also looks when it is shown again. */
const EVENTS_TO_FOLLOW = ["storage", "pageshow", "focus"];
const COPIED = "Another tab has changed this game. Both versions are under “Recent games”.";

/** A game as this tab last read or wrote it. `SavedGames` makes these. */
export class SavedGame {
  key;
  /** Null if what is stored cannot be read. */
  game = null;
  savedAt = 0;
  #games;
  /** The stored text that this tab last saw. Any other text means that another tab has written since. */
  #seenText = null;
  /** While this is the game on the page, what to call when another tab has changed it. */
  #onNewer = null;
  #hasWarned = false;

  constructor(games, key) {
    this.#games = games;
    this.key = key;
    this.catchUp();
  }

  get isStored() {
    return !this.#games.unstored.has(this.key);
  }

  get isRemoved() {
    return this.isStored && this.#storedText() === null;
  }

  /** Make this the game of the tab until the signal is aborted. `onNewer` is called when another tab changes it. */
  open(tab, signal, onNewer) {
    this.catchUp();
    this.#onNewer = onNewer;
    this.#hasWarned = false;
    for (const type of EVENTS_TO_FOLLOW) {
      this.#games.window.addEventListener(type, () => this.catchUp(), { signal });
    }
    signal.addEventListener("abort", () => (this.#onNewer = null));
    if (tab.read().key !== this.key) this.write(this.game);
  }

  /** Save `change(game)`, where `game` has all that other tabs have done. `savedAt` is as for `write`. */
  update(change, savedAt) {
    this.catchUp();
    this.write(change(this.game), savedAt);
  }

  /** The game becomes the latest, unless a time is given for it. */
  write(game, savedAt = nextMoment()) {
    this.#games.unstored.delete(this.key);
    this.game = game;
    this.savedAt = savedAt;
    if (this.#isBehind) this.#makeWayForOtherTab();
    this.#store();
    if (this.#onNewer) this.#games.tab.change({ key: this.key });
  }

  /** The last state of the game stays in this object, so that it can be put back whole. */
  remove() {
    this.catchUp();
    this.#games.unstored.delete(this.key);
    attempt(() => this.#games.window.localStorage.removeItem(this.key));
  }

  putBack() {
    this.write(this.game, this.savedAt);
  }

  get #isBehind() {
    const text = this.#storedText();
    return text !== null && text !== this.#seenText;
  }

  #makeWayForOtherTab() {
    const stored = this.#read();
    if (stored && this.#games.kind.join) {
      this.#joinWith(stored);
    } else {
      this.key = this.#games.newKey();
      notify(stored ? COPIED : say("unreadable"));
    }
  }

  /** Take in what another tab has written. */
  catchUp() {
    const stored = this.#isBehind && this.#read();
    if (!stored) return;
    if (this.game && this.#games.kind.join) {
      this.#joinWith(stored);
      // Two tabs can write in the same instant. The one that was overwritten then writes again.
      const lacksOwnWork = JSON.stringify(this.game) !== JSON.stringify(stored.game);
      if (lacksOwnWork) this.#store();
    } else if (this.isStored) {
      this.game = stored.game;
      this.savedAt = stored.savedAt;
      this.#seenText = stored.text;
    } else {
      return; // Work that is only in this page must not give way to another tab's.
    }
    this.#onNewer?.();
  }

  #joinWith(stored) {
    this.game = this.#games.kind.join(stored.game, this.game);
    this.savedAt = Math.max(stored.savedAt, this.savedAt);
    this.#seenText = stored.text;
  }

  #store() {
    const text = JSON.stringify({ format: FORMAT, savedAt: this.savedAt, game: this.game });
    try {
      this.#games.window.localStorage.setItem(this.key, text);
      this.#games.unstored.delete(this.key);
      this.#seenText = text;
    } catch {
      this.#games.unstored.set(this.key, this);
      if (this.#onNewer && !this.#hasWarned) notify(say("not_stored"));
      this.#hasWarned = true;
    }
  }

  /** What is stored now, as `{ text, savedAt, game }`, or null if there is nothing that can be used. */
  #read() {
    const text = this.#storedText();
    const { format, savedAt, game } = attempt(() => JSON.parse(text)) ?? {};
    const isUsable = format === FORMAT && attempt(() => this.#games.kind.isUsable(game));
    return isUsable ? { text, savedAt, game } : null;
  }

  #storedText() {
    return attempt(() => this.#games.window.localStorage.getItem(this.key));
  }
}

let lastMoment = 0;

/** The time, but never the same twice, so that games saved together keep their order. */
function nextMoment() {
  lastMoment = Math.max(Date.now(), lastMoment + 1);
  return lastMoment;
}
