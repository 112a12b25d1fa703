// The player's own settings, as opposed to the rules that a link or a saved round brings with it.

import { notify } from "../common/chrome.js";

/** The settings file and the command line, which the server reads, under any changes applied in this tab. */
export class Preferences {
  #backend;
  #tab;
  /** The server's last reply to `start`. */
  #start;

  constructor(backend, tab) {
    this.#backend = backend;
    this.#tab = tab;
  }

  get settings() {
    return { ...this.#start.settings, ...this.#applied };
  }

  /**
   * Ask the server again, since it may have been restarted. If it has been, the settings on its command line
   * replace any that were applied in this tab, and are returned.
   */
  async refresh(signal) {
    const start = await this.#backend.start(signal);
    if (start.warning !== this.#start?.warning) notify(start.warning);
    this.#start = start;
    const isNewRun = start.run !== this.#tab.read().run;
    const overrides = isNewRun ? start.overrides : {};
    this.#tab.change({ run: start.run });
    this.#forgetApplied((name) => name in overrides);
    return overrides;
  }

  apply(changes) {
    this.#tab.change({ applied: { ...this.#applied, ...changes } });
  }

  /** Write these changes to the settings file, with those applied earlier. Gives the server's message. */
  async save(changes, signal) {
    const { message } = await this.#backend.saveSettings({ ...this.#applied, ...changes }, signal);
    await this.refresh(signal);
    return message;
  }

  /** A change that is now in the file need not be kept here, where it would hide what another tab saves later. */
  forgetSaved() {
    this.#forgetApplied((name, value) => value === this.#start.settings[name]);
  }

  get #applied() {
    return this.#tab.read().applied ?? {};
  }

  #forgetApplied(isForgotten) {
    const kept = Object.entries(this.#applied).filter(([name, value]) => !isForgotten(name, value));
    this.#tab.change({ applied: Object.fromEntries(kept) });
  }
}
