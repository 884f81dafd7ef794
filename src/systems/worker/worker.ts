// The worker's side.
import { expose } from 'comlink';
import { type Details, Problem, type ProblemCode } from '../../core/problem.ts';
import { JOBS, type Jobs } from './jobs.ts';

export type Reply = { answer: unknown } | { code: ProblemCode; details: Details };

const api = {
  /** Holds a lock for as long as the worker lives. Nothing else tells a page that its worker has gone. */
  holdLock(name: string): Promise<void> {
    return new Promise((held) => void navigator.locks.request(name, () => new Promise(() => held())));
  },

  /** A Problem is taken apart, since only an error's message survives the way back. */
  run(job: keyof Jobs, args: unknown[]): Reply {
    try {
      return { answer: Reflect.apply(JOBS[job], undefined, args) };
    } catch (error) {
      if (error instanceof Problem) return { code: error.code, details: error.details };
      throw error;
    }
  },
};

export type WorkerApi = typeof api;

expose(api);
