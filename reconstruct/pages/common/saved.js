// The games that the browser keeps for one page.
//
// Each game has a key of its own, so starting one, or failing to open one, leaves the others as they are.
// What cannot be read is left alone, since a later release may have written it.

import { notify } from "./chrome.js";
import { SavedGame } from "./saved_game.js";
import { TabNote, attempt, keysIn } from "./storage.js";
import { say } from "./text.js";

/** This many of the latest games are kept whatever they hold. An older one is kept if it holds work. */
const ALWAYS_KEPT = 10;

/**
 * All the saved games of one kind. A kind is an object with these functions:
 *
 * - `isUsable(game)` is shown what was stored, and may throw.
 * - `holdsWork(game)` says whether the game is worth keeping once it is old.
 * - `join(one, other)` gives a game with the work of both copies. It must give `one` back, unchanged, if
 *   `other` adds nothing. A kind whose copies cannot be joined leaves it out.
 */
export class SavedGames {
  /** The games whose last change the browser refused to store, by key. They last as long as the page. */
  unstored = new Map();
  #prefix;
  #hasWarned = false;

  /** A test can give its own `window`, and so play several tabs in one page. */
  constructor(name, kind, window = globalThis) {
    this.#prefix = `reconstruct.games.${name}.`;
    this.kind = kind;
    this.window = window;
    this.tab = new TabNote(window, `reconstruct.tab.${name}`);
  }

  /** Every game that can be read, the latest first. */
  list() {
    const keys = new Set([...keysIn(this.window, "localStorage"), ...this.unstored.keys()]);
    const ownKeys = [...keys].filter((key) => key.startsWith(this.#prefix));
    const all = ownKeys.map((key) => this.#at(key));
    const readable = all.filter((saved) => saved.game);
    if (readable.length < all.length) this.#warnOfUnreadable();
    return readable.sort((one, other) => other.savedAt - one.savedAt);
  }

  /** The game that this tab had open before a reload, if any. */
  inThisTab() {
    const { key } = this.tab.read();
    return this.list().find((saved) => saved.key === key);
  }

  /** Keep a new game, and drop any that is old and holds no work. Tabs that give one name share one game. */
  add(game, name = randomName()) {
    for (const old of this.list().slice(ALWAYS_KEPT - 1)) {
      if (!this.kind.holdsWork(old.game)) old.remove();
    }
    const saved = this.#at(this.#prefix + name);
    saved.write(game);
    return saved;
  }

  newKey() {
    return this.#prefix + randomName();
  }

  /**
   * Take in what format 1 kept under the keys that match. `convert(stored, key)` gives the games of one key,
   * the oldest first.
   *
   * Each tab had its own copy as well, which may hold work that the shared one lacks. That copy stays the
   * game of this tab, and is returned as it was stored.
   */
  migrate(pattern, convert) {
    const gamesByText = new Map();
    let tabsOwn = null;
    for (const storage of ["localStorage", "sessionStorage"]) {
      const oldKeys = keysIn(this.window, storage).filter((key) => pattern.test(key));
      for (const key of oldKeys) {
        const text = this.window[storage].getItem(key);
        if (!gamesByText.has(text)) gamesByText.set(text, this.#addFormat1(text, key, convert));
        const added = gamesByText.get(text);
        const isSafeToDelete = added.length > 0 && added.every((saved) => saved.isStored);
        if (!isSafeToDelete) continue;
        this.window[storage].removeItem(key);
        if (storage === "sessionStorage") {
          this.tab.change({ key: added.at(-1).key });
          tabsOwn = JSON.parse(text);
        }
      }
    }
    return tabsOwn;
  }

  /** Add the games in a text of format 1, or none of them if any cannot be read. */
  #addFormat1(text, key, convert) {
    const stored = attempt(() => JSON.parse(text));
    const games = stored?.format === 1 ? attempt(() => convert(stored, key)) : null;
    const areUsable = games && attempt(() => games.every(this.kind.isUsable));
    if (areUsable) return games.map((game) => this.add(game));
    this.#warnOfUnreadable();
    return [];
  }

  #at(key) {
    return this.unstored.get(key) ?? new SavedGame(this, key);
  }

  #warnOfUnreadable() {
    if (!this.#hasWarned) notify(say("unreadable"));
    this.#hasWarned = true;
  }
}

function randomName() {
  return crypto.getRandomValues(new Uint32Array(2)).join("-");
}
