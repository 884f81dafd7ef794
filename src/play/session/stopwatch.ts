import type { Clock } from '../../systems/clock.ts';

/** A game's own time, in whole milliseconds. */
export class Stopwatch {
  readonly #clock: Clock;
  #banked = 0;
  #since: number | undefined;

  constructor(clock: Clock) {
    this.#clock = clock;
  }

  get elapsed(): number {
    return Math.round(this.#banked + (this.#since === undefined ? 0 : this.#clock.uptime() - this.#since));
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  run(running: boolean): void {
    if (running) this.#since ??= this.#clock.uptime();
    else this.stopAt(this.elapsed);
  }

  stopAt(elapsed: number): void {
    this.#banked = elapsed;
    this.#since = undefined;
  }
}
