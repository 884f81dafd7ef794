import { type Remote, wrap } from 'comlink';
import { Problem } from '../../core/problem.ts';
import { newId } from '../ids.ts';
import type { Notices } from '../notices.ts';
import type { Jobs } from './jobs.ts';
import type { Solver } from './solver.ts';
import type { Reply, WorkerApi } from './worker.ts';

/** A cancelled job gets this long to end by itself, which is cheaper than starting a new worker. */
const GRACE_MS = 200;
/** What a player waits for between two moves. */
const QUESTIONS: readonly (keyof Jobs)[] = [
  'bestRoute',
  'moveBySight',
  'buriedHint',
  'judgeStep',
  'findHint',
  'judgeMove',
  'mineOdds',
  'minesFigures',
];
/** What may run for many seconds behind a screen. Every other job makes a board. */
const SEARCHES: readonly (keyof Jobs)[] = [
  'par',
  'remakeFloor',
  'firstLoss',
  'hiddenBlasts',
  'risksTaken',
  'reviewGame',
  'drillsOf',
  'sprintPositions',
  'minesCosts',
  'summariseMines',
];

class Thread {
  alive = true;
  readonly #worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  readonly #api: Remote<WorkerApi> = wrap(this.#worker);
  #fail: ((cause: Error) => void) | undefined;

  constructor() {
    this.#worker.addEventListener('error', ({ message }) => this.stop(message || 'The worker did not load.'));
    if (!isSecureContext) return;
    const lock = `mazesweeper/worker/${newId()}`;
    void this.#api
      .holdLock(lock)
      .then(() => navigator.locks.request(lock, () => this.stop('The worker died.')));
  }

  /** Rejects if the job throws, or the worker stops first. */
  run(job: keyof Jobs, args: unknown[]): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.#fail = reject;
      this.#api.run(job, args).then(resolve, reject);
    });
  }

  stop(cause: string): void {
    this.alive = false;
    this.#worker.terminate();
    this.#fail?.(new Error(cause));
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

  #runNow(job: keyof Jobs, args: unknown[], cancel: AbortSignal): Promise<Reply> {
    const thread = this.warmUp();
    let timer: number | undefined;
    const stopSoon = (): void =>
      void (timer = window.setTimeout(() => thread.stop('The job was cancelled.'), GRACE_MS));
    cancel.addEventListener('abort', stopSoon);
    return thread.run(job, args).finally(() => {
      cancel.removeEventListener('abort', stopSoon);
      clearTimeout(timer);
    });
  }
}

/** Three workers, each started when first needed, so that a hint waits for no generator, nor either for a search. */
export function workerPool(notices: Notices): Solver {
  const [questions, searches, boards] = [new Queue(), new Queue(), new Queue()];
  return {
    async run(cancel, job, ...args) {
      const queue = QUESTIONS.includes(job) ? questions : SEARCHES.includes(job) ? searches : boards;
      const reply = await queue.run(job, args, cancel).catch((cause: unknown) => {
        if (!cancel.aborted) console.error(`The solver failed at ${job}:`, cause);
      });
      if (cancel.aborted) return undefined;
      if (!reply) return void notices.add('solverStopped');
      if ('code' in reply) throw new Problem(reply.code, reply.details);
      return reply.answer as ReturnType<Jobs[typeof job]>;
    },
    warmUp: () => void boards.warmUp(),
  };
}
