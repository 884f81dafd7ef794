/** A stopwatch in whole milliseconds. */
export class Clock {
  #banked: number;
  #since: number | undefined;

  constructor(elapsed = 0) {
    this.#banked = elapsed;
  }

  get now(): number {
    return Math.round(this.#banked + (this.#since === undefined ? 0 : performance.now() - this.#since));
  }

  get running(): boolean {
    return this.#since !== undefined;
  }

  run(running: boolean): void {
    if (running) this.#since ??= performance.now();
    else this.stopAt(this.now);
  }

  stopAt(elapsed: number): void {
    this.#banked = elapsed;
    this.#since = undefined;
  }
}
