import { type Remote, wrap } from 'comlink';
import { Problem } from '../../core/problem.ts';
import { newId } from '../ids.ts';
import { notify } from '../notices.ts';
import type { Jobs, Reply, Solver } from './jobs.ts';

/** A cancelled job gets this long to end by itself, which is cheaper than starting a new worker. */
const GRACE_MS = 200;
const LONG_JOBS: readonly (keyof Jobs)[] = ['par', 'firstLoss', 'findGuesses'];

class Thread {
  alive = true;
  readonly #worker = new Worker(new URL('./jobs.ts', import.meta.url), { type: 'module' });
  readonly #solver: Remote<Solver> = wrap(this.#worker);
  #abandon: (() => void) | undefined;

  constructor() {
    this.#worker.addEventListener('error', () => this.stop());
    if (!isSecureContext) return;
    const lock = `mazesweeper/worker/${newId()}`;
    void this.#solver.holdLock(lock).then(() => navigator.locks.request(lock, () => this.stop()));
  }

  /** Gives nothing if the worker stops first. */
  run(job: keyof Jobs, args: unknown[]): Promise<Reply | undefined> {
    return new Promise((resolve) => {
      this.#abandon = () => resolve(undefined);
      this.#solver.run(job, args).then(resolve, this.#abandon);
    });
  }

  stop(): void {
    this.alive = false;
    this.#worker.terminate();
    this.#abandon?.();
  }
}

/** Jobs in line for one worker, which is replaced whenever it is stopped or dies. */
class Lane {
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

/** Two lanes, so that a hint never waits for a par. */
const quick = new Lane();
const long = new Lane();

/**
 * Runs a job in a worker. Gives nothing once `cancel` has fired, so an answer for an older position
 * is never seen, and nothing when the worker fails, which the player is told.
 */
export async function think<Job extends keyof Jobs>(
  cancel: AbortSignal,
  job: Job,
  ...args: Parameters<Jobs[Job]>
): Promise<ReturnType<Jobs[Job]> | undefined> {
  const reply = await (LONG_JOBS.includes(job) ? long : quick).run(job, args, cancel).catch(() => undefined);
  if (cancel.aborted) return undefined;
  if (!reply) return void notify('solverStopped');
  if ('code' in reply) throw new Problem(reply.code, reply.details);
  return reply.answer as ReturnType<Jobs[Job]>;
}

/** For a screen that cannot open without the answer. */
export async function thinkOrFail<Job extends keyof Jobs>(
  cancel: AbortSignal,
  job: Job,
  ...args: Parameters<Jobs[Job]>
): Promise<ReturnType<Jobs[Job]>> {
  const answer = await think(cancel, job, ...args);
  if (answer === undefined) throw new Problem('solverStopped');
  return answer;
}

/** Starts the worker ahead of a first click that will need it. */
export function warmUp(): void {
  quick.warmUp();
}

/** PointerHandlers out signals of which only the latest is live, and none after `leaving`. */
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
