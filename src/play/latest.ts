/** Hands out signals of which only the latest is live, and none after `leaving`. */
export class Latest {
  #controller = new AbortController();
  readonly #leaving: AbortSignal;

  constructor(leaving: AbortSignal) {
    this.#leaving = leaving;
    leaving.addEventListener('abort', () => this.#controller.abort());
  }

  get signal(): AbortSignal {
    return this.#controller.signal;
  }

  renew(): AbortSignal {
    this.#controller.abort();
    if (!this.#leaving.aborted) this.#controller = new AbortController();
    return this.signal;
  }
}
