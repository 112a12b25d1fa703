// The player's own settings: those that the server starts with, under any that were applied in this tab.

import { notify } from "../common/chrome.js";

export class Preferences {
  #backend;
  #tab;
  #start;

  constructor(backend, tab) {
    this.#backend = backend;
    this.#tab = tab;
  }

  get settings() {
    return { ...this.#start.settings, ...this.#tab.read().applied };
  }

  /**
   * Ask the server again, since it may have been restarted. Gives the settings on its command line if this
   * tab has not met them before, and those then replace the tab's own.
   */
  async refresh(signal) {
    const start = await this.#backend.start(signal);
    if (start.warning !== this.#start?.warning) notify(start.warning);
    this.#start = start;
    const overrides = start.run === this.#tab.read().run ? {} : start.overrides;
    this.#tab.change({ run: start.run });
    this.choose(overrides);
    return overrides;
  }

  choose(changes) {
    const differs = ([name, value]) => value !== this.#start.settings[name];
    const applied = Object.entries({ ...this.#tab.read().applied, ...changes }).filter(differs);
    this.#tab.change({ applied: Object.fromEntries(applied) });
  }
}
