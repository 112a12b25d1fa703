// The browser's storage, which may be full or switched off, and may hold anything.

/** The action's value, or null if it fails. */
export function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

/** The keys in a window's "localStorage" or "sessionStorage". Merely naming either one can fail. */
export function keysIn(window, storage) {
  return attempt(() => Object.keys(window[storage]).sort()) ?? [];
}

/** The few values that one tab remembers across a reload, such as the key of its game. */
export class TabNote {
  #window;
  #key;
  #values;

  constructor(window, key) {
    this.#window = window;
    this.#key = key;
    this.#values = attempt(() => JSON.parse(window.sessionStorage.getItem(key))) ?? {};
  }

  read() {
    return this.#values;
  }

  change(changes) {
    this.#values = { ...this.#values, ...changes };
    attempt(() => this.#window.sessionStorage.setItem(this.#key, JSON.stringify(this.#values)));
  }
}
