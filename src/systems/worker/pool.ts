import { type Remote, wrap } from 'comlink';
import { Problem } from '../../core/problem.ts';
import { newId } from '../ids.ts';
import type { Notices } from '../notices.ts';
import type { Jobs } from './jobs.ts';
import type { Solver } from './solver.ts';
import type { Reply, WorkerApi } from './worker.ts';

/** A cancelled job gets this long to end by itself, which is cheaper than starting a new worker. */
const GRACE_MS = 200;
const LONG_JOBS: readonly (keyof Jobs)[] = ['par', 'firstLoss', 'reviewGame', 'drillsOf', 'summariseMines'];

class Thread {
  alive = true;
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  readonly #api: Remote<WorkerApi> = wrap(this.#worker);
  #abandon: (() => void) | undefined;

  constructor() {
    this.#worker.addEventListener('error', () => this.stop());
    if (!isSecureContext) return;
    const lock = `mazesweeper/worker/${newId()}`;
    void this.#api.holdLock(lock).then(() => navigator.locks.request(lock, () => this.stop()));
  }

  /** Gives nothing if the worker stops first. */
  run(job: keyof Jobs, args: unknown[]): Promise<Reply | undefined> {
    return new Promise((resolve) => {
      this.#abandon = () => resolve(undefined);
      this.#api.run(job, args).then(resolve, this.#abandon);
    });
  }

  stop(): void {
    this.alive = false;
    this.#worker.terminate();
    this.#abandon?.();
  }
}

/** Jobs in line for one worker, which is replaced whenever it is stopped or dies. */
class Queue {
  #thread: Thread | undefined;
  #last: Promise<unknown> = Promise.resolve();

  run(job: keyof Jobs, args: unknown[], cancel: AbortSignal): Promise<Reply | undefined> {
    const reply = this.#last.then(() => (cancel.aborted ? undefined : this.#runNow(job, args, cancel)));
    this.#last = reply.catch(() => {});
    return reply;
  }

  warmUp(): Thread {
    if (!this.#thread?.alive) this.#thread = new Thread();
    return this.#thread;
  }

  async #runNow(job: keyof Jobs, args: unknown[], cancel: AbortSignal): Promise<Reply | undefined> {
    const thread = this.warmUp();
    let timer: number | undefined;
    const stopSoon = (): void => void (timer = window.setTimeout(() => thread.stop(), GRACE_MS));
    cancel.addEventListener('abort', stopSoon);
    const reply = await thread.run(job, args);
    cancel.removeEventListener('abort', stopSoon);
    clearTimeout(timer);
    return reply;
  }
}

/** Two workers, so that a hint never waits for a par. */
export function workerPool(notices: Notices): Solver {
  const [quick, long] = [new Queue(), new Queue()];
  return {
    async run(cancel, job, ...args) {
      const reply = await (LONG_JOBS.includes(job) ? long : quick)
        .run(job, args, cancel)
        .catch(() => undefined);
      if (cancel.aborted) return undefined;
      if (!reply) return void notices.add('solverStopped');
      if ('code' in reply) throw new Problem(reply.code, reply.details);
      return reply.answer as ReturnType<Jobs[typeof job]>;
    },
    warmUp: () => void quick.warmUp(),
  };
}
