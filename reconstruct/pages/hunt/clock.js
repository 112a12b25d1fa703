// The toolbar's clock. It stands still while the player is kept from playing.

import { isHeldUp } from "../common/chrome.js";
import { $ } from "../common/dom.js";
import { Newest } from "../common/work.js";

const TICK_MS = 200;
const HURRY_SECONDS = 15;

export class Clock {
  elapsed = 0;
  #limit = Infinity;
  #running = new Newest();
  #lastTick;
  #onExpiry;

  constructor(onExpiry) {
    this.#onExpiry = onExpiry;
  }

  /** Count down to a limit in seconds, or up if it is infinite. */
  start(limit, elapsed) {
    const signal = this.#running.start();
    this.#limit = limit;
    this.elapsed = elapsed;
    this.#lastTick = performance.now();
    const timer = setInterval(() => this.#tick(), TICK_MS);
    signal.addEventListener("abort", () => clearInterval(timer));
    document.addEventListener("visibilitychange", () => (this.#lastTick = performance.now()), { signal });
    this.#show();
  }

  stop() {
    this.#running.stop();
    $("#clock").classList.remove("hurry");
  }

  get hasExpired() {
    return this.elapsed >= this.#limit;
  }

  #tick() {
    const now = performance.now();
    if (!isHeldUp()) {
      this.elapsed = Math.min(this.elapsed + (now - this.#lastTick) / 1000, this.#limit);
    }
    this.#lastTick = now;
    this.#show();
    if (this.hasExpired) {
      this.stop();
      this.#onExpiry();
    }
  }

  #show() {
    const left = this.#limit - this.elapsed;
    const isTimed = Number.isFinite(left);
    $("#clock-label").textContent = isTimed ? "Time left" : "Time";
    $("#clock").textContent = minutes(isTimed ? Math.ceil(left) : Math.floor(this.elapsed));
    $("#clock").classList.toggle("hurry", left <= HURRY_SECONDS);
  }
}

export function minutes(seconds) {
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
