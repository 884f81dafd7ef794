import { signal } from '@preact/signals-core';

/** A page comes to rest five frames after an animation's time is up, and a press may come one early. */
const MARGIN_MS = 100;
/** Two frames. Anything shorter is a jump. */
const LEAST_MS = 30;
/** A press that is this late is no longer expected. */
const OVERDUE_MS = 40;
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
    return this.#roomIn(this.#gap, now);
  }

  /** The same for a step, which has so little to show that a double tap may hurry it. */
  roomForStep(now: number): number {
    return this.#roomIn(this.#gaps[1], now);
  }

  /**
   * Fits a later animation between two presses: it ends before the next is due, or else begins once that is overdue.
   * One that would lose over half its length stays as it is. Its times are from `now`.
   */
  fit(now: number, start: number, end: number): { start: number; end: number } {
    const [room, overdue, middle] = [this.room(now), this.#gap + OVERDUE_MS, (start + end) / 2];
    if (room >= middle) return { start, end: Math.min(end, room) };
    return { start: overdue <= middle ? Math.max(start, overdue) : start, end };
  }

  #roomIn(gap: number, now: number): number {
    return now - this.#last > ANSWER_MS ? Infinity : Math.max(gap - MARGIN_MS, LEAST_MS);
  }

  /** The longer of two, since a double tap is not yet a pace. */
  get #gap(): number {
    return Math.max(...this.#gaps);
  }
}
