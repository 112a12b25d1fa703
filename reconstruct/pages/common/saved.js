// Games kept in the browser. Nothing here overwrites work:
//
// - Each game has a key of its own, so starting one, or failing to open one, leaves the others as they are.
// - A tab writes only over the text that it last saw. It follows what other tabs write, and if it has
//   missed a change, its own work goes on as a copy.
// - What cannot be read is left alone, since a later release may have written it.

import { notify } from "./chrome.js";

const FORMAT = 2;
/** This many of the latest games are kept whatever they hold. An older one is kept if it holds work. */
const ALWAYS_KEPT = 10;
const UNREADABLE = "A saved game could not be read. It is left as it is.";
const NOT_STORED = "This browser’s storage is full or switched off, so a reload may lose your work.";

/** The games whose last change the browser refused to store, by key. They last as long as the page. */
const unstored = new Map();

export class SavedGames {
  #prefix;
  #kind;

  /** `kind.isUsable(game)` is shown what was stored, and may throw. `kind.holdsWork(game)` is a truth value. */
  constructor(name, kind) {
    this.#prefix = `reconstruct.games.${name}.`;
    this.#kind = kind;
    this.tab = new TabNote(`reconstruct.tab.${name}`);
  }

  /** Every game that can be read, the latest first. */
  list() {
    const keys = [...new Set([...storedKeys("localStorage"), ...unstored.keys()])];
    const all = keys.filter((key) => key.startsWith(this.#prefix)).map((key) => this.#at(key));
    if (all.some((saved) => !saved.game)) warnOnce(UNREADABLE);
    return all.filter((saved) => saved.game).sort((one, other) => other.savedAt - one.savedAt);
  }

  /** The game that this tab had open before a reload, if any. */
  inThisTab() {
    const { key } = this.tab.read();
    return this.list().find((saved) => saved.key === key);
  }

  /** Keep a new game, and drop any that is old and holds no work. */
  add(game) {
    for (const old of this.list().slice(ALWAYS_KEPT - 1)) if (!this.#kind.holdsWork(old.game)) old.remove();
    const saved = this.#at(this.#newKey());
    saved.write(game);
    return saved;
  }

  /**
   * Take in what format 1 kept under the keys that match, where `convert(stored, key)` gives its games,
   * the oldest first. A tab had its own copy as well, which may hold work that the shared one lacks.
   * That copy stays the game of this tab, and is returned as it was stored.
   */
  migrate(pattern, convert) {
    const taken = new Map();
    let tabsOwn = null;
    for (const storage of ["localStorage", "sessionStorage"]) {
      for (const key of storedKeys(storage).filter((key) => pattern.test(key))) {
        const text = window[storage].getItem(key);
        const games = attempt(() => this.#converted(JSON.parse(text), key, convert));
        if (!games) warnOnce(UNREADABLE);
        else if (!taken.has(text)) taken.set(text, games.map(this.add, this));
        if (!taken.get(text)?.every((saved) => saved.isStored)) continue;
        window[storage].removeItem(key);
        if (storage === "localStorage") continue;
        this.tab.change({ key: taken.get(text).at(-1).key });
        tabsOwn = JSON.parse(text);
      }
    }
    return tabsOwn;
  }

  #at(key) {
    return unstored.get(key) ?? new SavedGame(key, () => this.#newKey(), this.#kind.isUsable);
  }

  #converted(stored, key, convert) {
    const games = stored.format === 1 && convert(stored, key);
    return games && games.every(this.#kind.isUsable) && games;
  }

  #newKey() {
    return this.#prefix + crypto.getRandomValues(new Uint32Array(2)).join("-");
  }
}

/** One game, as this tab last read or wrote it. */
class SavedGame {
  key;
  game = null;
  savedAt = 0;
  #text = null;
  #newKey;
  #isUsable;
  #tab;
  #hasWarned = false;

  constructor(key, newKey, isUsable) {
    this.key = key;
    this.#newKey = newKey;
    this.#isUsable = isUsable;
    this.#read();
  }

  get isStored() {
    return !unstored.has(this.key);
  }

  /** Whether another tab has written this game since this tab saw it. */
  get isBehind() {
    const stored = this.#stored();
    return stored !== null && stored !== this.#text;
  }

  /** Make this the game of the tab until the signal is aborted. `onNewer` is told when another tab changes it. */
  open(tab, signal, onNewer) {
    const follow = () => this.#readNewer() && onNewer(this.game);
    for (const type of ["storage", "pageshow", "focus"]) window.addEventListener(type, follow, { signal });
    signal.addEventListener("abort", () => (this.#tab = null));
    [this.#tab, this.#hasWarned] = [tab, false];
    this.#readNewer();
    if (tab.read().key !== this.key) this.write(this.game);
  }

  /** The game becomes the latest, unless a time is given for it. */
  write(game, savedAt = nextMoment()) {
    unstored.delete(this.key);
    if (this.isBehind) {
      this.key = this.#newKey();
      notify("Another tab has changed this game. Both versions are under “Recent games”.");
    }
    [this.game, this.savedAt] = [game, savedAt];
    const text = JSON.stringify({ format: FORMAT, savedAt, game });
    try {
      localStorage.setItem(this.key, text);
      this.#text = text;
    } catch {
      unstored.set(this.key, this);
      if (this.#tab && !this.#hasWarned) notify(NOT_STORED);
      this.#hasWarned = true;
    }
    this.#tab?.change({ key: this.key });
  }

  remove() {
    unstored.delete(this.key);
    attempt(() => localStorage.removeItem(this.key));
  }

  #stored() {
    return attempt(() => localStorage.getItem(this.key));
  }

  /** Work that is only in this page must not give way to another tab's. */
  #readNewer() {
    return this.isStored && this.isBehind && this.#read();
  }

  #read() {
    const text = this.#stored();
    const { format, savedAt, game } = attempt(() => JSON.parse(text)) ?? {};
    if (format !== FORMAT || !attempt(() => this.#isUsable(game))) return false;
    [this.#text, this.savedAt, this.game] = [text, savedAt, game];
    return true;
  }
}

/** What one tab remembers across a reload. */
class TabNote {
  #key;
  #values;

  constructor(key) {
    this.#key = key;
    this.#values = attempt(() => JSON.parse(sessionStorage.getItem(key))) ?? {};
  }

  read() {
    return this.#values;
  }

  change(changes) {
    this.#values = { ...this.#values, ...changes };
    attempt(() => sessionStorage.setItem(this.#key, JSON.stringify(this.#values)));
  }
}

/** The action's value, or null if it fails: storage may be switched off, and may hold anything. */
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

const storedKeys = (storage) => attempt(() => Object.keys(window[storage]).sort()) ?? [];

let lastMoment = 0;

/** The time, but never the same twice, so that games saved together keep their order. */
function nextMoment() {
  return (lastMoment = Math.max(Date.now(), lastMoment + 1));
}

const warnings = new Set();

function warnOnce(text) {
  if (!warnings.has(text)) notify(text);
  warnings.add(text);
}
