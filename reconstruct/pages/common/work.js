// Work that takes time, and so may be refused or overtaken.

/** A failure whose message is fit to show to the player. */
export class Refusal extends Error {}

/** Work of which only the newest counts: starting it again aborts the run before. */
export class Newest {
  #controller = new AbortController();

  /** Gives the signal of the new run. It is also aborted by `cancel`, if that signal is given. */
  start(cancel) {
    this.stop();
    this.#controller = new AbortController();
    const { signal } = this.#controller;
    return cancel ? AbortSignal.any([signal, cancel]) : signal;
  }

  stop() {
    this.#controller.abort();
  }
}

export const wasAborted = (error) => error.name === "AbortError";

/** Wait, unless the signal is aborted first. */
export async function pause(milliseconds, signal) {
  await new Promise((resolve) => setTimeout(resolve, milliseconds));
  signal?.throwIfAborted();
}
