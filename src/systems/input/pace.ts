import { signal } from '@preact/signals-core';

/** A page comes to rest some five frames after an animation's time is up. Until then, a key waits for the next frame. */
const MARGIN_MS = 90;
/** Anything shorter is a jump. */
const LEAST_MS = 40;
/** What a press causes, it causes within this time. A later change is a walk's, a replay's or the pointer's. */
const ANSWER_MS = 50;
/** The page's own flourishes take up to 300 ms. */
const BRISK_MS = 300 + MARGIN_MS;

/**
 * How fast the player presses keys, so that one press's animation can end before the next press.
 * The board then never trails a fast player, and a page at rest answers a key a frame sooner than one in motion.
 */
export class Pace {
  /** Too fast for the page's own flourishes. */
  readonly brisk = signal(false);
  #last = -Infinity;
  #gaps = [Infinity, Infinity];

  note(now: number): void {
    this.#gaps = [this.#gaps[1], now - this.#last];
    this.#last = now;
    this.brisk.value = this.#gap < BRISK_MS;
  }

  /** The milliseconds that an animation begun `now` may take. */
  room(now: number): number {
    return now - this.#last > ANSWER_MS ? Infinity : Math.max(this.#gap - MARGIN_MS, LEAST_MS);
  }

  /** The longer of two, since a double tap is not yet a pace. */
  get #gap(): number {
    return Math.max(...this.#gaps);
  }
}
