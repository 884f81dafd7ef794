import { Problem } from '../../core/problem.ts';
import type { Jobs } from './jobs.ts';

export interface Solver {
  /**
   * Gives nothing once `cancel` has fired, so an answer for an older position is never seen,
   * and nothing when the job fails, which the player is told and the console logs.
   */
  run<Job extends keyof Jobs>(
    cancel: AbortSignal,
    job: Job,
    ...args: Parameters<Jobs[Job]>
  ): Promise<ReturnType<Jobs[Job]> | undefined>;
  /** Gets ready ahead of a first click that will need it. */
  warmUp(): void;
}

/** For a screen that cannot open without the answer. */
export async function orThrow<Answer>(job: Promise<Answer | undefined>): Promise<Answer> {
  const answer = await job;
  if (answer === undefined) throw new Problem('solverStopped');
  return answer;
}
