import { batch, signal } from '@preact/signals-core';
import type { Jobs } from '../systems/worker/jobs.ts';
import type { Solver } from '../systems/worker/solver.ts';
import type { ScreenContext } from './services.ts';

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

/** One of the solver's jobs, with its answer to the latest question. Asking again cancels the question before. */
export class LatestAnswer<Job extends keyof Jobs> {
  readonly answer = signal<ReturnType<Jobs[Job]> | undefined>(undefined);
  readonly status = signal<'idle' | 'working' | 'answered' | 'failed'>('idle');
  readonly #job: Job;
  readonly #solver: Solver;
  readonly #latest: Latest;

  constructor(job: Job, { services, leaving }: Pick<ScreenContext, 'services' | 'leaving'>) {
    this.#job = job;
    this.#solver = services.solver;
    this.#latest = new Latest(leaving);
  }

  /** Gives nothing if the job fails, or is cancelled. */
  async ask(...args: Parameters<Jobs[Job]>): Promise<ReturnType<Jobs[Job]> | undefined> {
    const cancel = this.#latest.renew();
    this.#set('working');
    let answer: ReturnType<Jobs[Job]> | undefined;
    try {
      return (answer = await this.#solver.run(cancel, this.#job, ...args));
    } finally {
      if (!cancel.aborted) this.#set(answer === undefined ? 'failed' : 'answered', answer);
    }
  }

  clear(): void {
    this.#latest.renew();
    this.#set('idle');
  }

  #set(status: this['status']['value'], answer?: ReturnType<Jobs[Job]>): void {
    batch(() => {
      this.status.value = status;
      this.answer.value = answer;
    });
  }
}
