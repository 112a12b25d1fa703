// The toolbar's clock. It never goes back, and it stands still while the player is kept from playing.

import { isHeldUp } from "../common/chrome.js";
import { $ } from "../common/dom.js";

/** Several ticks to a second keep the digits from visibly stuttering. */
const TICK_MS = 200;
/** The clock turns red with time left for a last word or two. */
const HURRY_SECONDS = 15;

/** Counts down to a limit in seconds, or up if the limit is infinite. */
export class Clock {
  elapsed;
  #limit;
  #timer = null;
  #lastTick;
  #listening = new AbortController();

  constructor(limit, elapsed) {
    this.#limit = limit;
    this.elapsed = elapsed;
    this.#show();
  }

  get hasExpired() {
    return this.elapsed >= this.#limit;
  }

  start({ onSecond, onExpiry }) {
    let second = Math.floor(this.elapsed);
    const tick = () => {
      this.#advance();
      this.#show();
      if (this.hasExpired) {
        this.stop();
        onExpiry();
      } else if (Math.floor(this.elapsed) > second) {
        second = Math.floor(this.elapsed);
        onSecond();
      }
    };
    // A hidden tab may get no ticks at all, and the first one afterwards must not count that time.
    const skipAhead = () => (this.#lastTick = performance.now());
    document.addEventListener("visibilitychange", skipAhead, { signal: this.#listening.signal });
    skipAhead();
    this.#timer = setInterval(tick, TICK_MS);
    this.#show();
  }

  stop() {
    clearInterval(this.#timer);
    this.#timer = null;
    this.#listening.abort();
    this.#show();
  }

  /** Take another tab's time if it is further on. Advancing first keeps two clocks from counting a moment twice. */
  catchUp(elapsed) {
    if (this.#timer) this.#advance();
    this.elapsed = Math.max(this.elapsed, elapsed);
    this.#show();
  }

  #advance() {
    const now = performance.now();
    const seconds = isHeldUp() ? 0 : (now - this.#lastTick) / 1000;
    this.elapsed = Math.min(this.elapsed + seconds, this.#limit);
    this.#lastTick = now;
  }

  #show() {
    const left = this.#limit - this.elapsed;
    const isTimed = Number.isFinite(left);
    $("#clock-label").textContent = isTimed ? "Time left" : "Time";
    $("#clock").textContent = minutes(isTimed ? Math.ceil(left) : Math.floor(this.elapsed));
    $("#clock").classList.toggle("hurry", Boolean(this.#timer) && left <= HURRY_SECONDS);
  }
}

export function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
