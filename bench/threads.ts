import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { SingleBar } from 'cli-progress';

/** `jobs.map(work)` on BENCH_THREADS threads (one a core). The module at `file` exports `work` by its name. */
export async function mapOnThreads<Job, Result>(
  file: string,
  work: (job: Job) => Result | Promise<Result>,
  jobs: readonly Job[],
): Promise<Result[]> {
  const results: Result[] = [];
  const bar = new SingleBar({
    format: '{bar} {percentage}%, {eta_formatted} left',
    clearOnComplete: true,
    noTTYOutput: true,
    notTTYSchedule: 60_000,
  });
  bar.start(jobs.length, 0);
  const waiting = jobs.entries();
  const runThread = async (): Promise<void> => {
    const thread = new Worker(new URL('./thread.js', import.meta.url), {
      workerData: { file, name: work.name },
    });
    for (const [index, job] of waiting) {
      thread.postMessage(job);
      [results[index]] = await once(thread, 'message');
      bar.increment();
    }
    await thread.terminate();
  };
  const threads = Number(process.env.BENCH_THREADS ?? availableParallelism());
  await Promise.all(Array.from({ length: threads }, runThread));
  bar.stop();
  return results;
}

export interface Batch {
  /** The first of its seeds. */
  readonly first: number;
  readonly games: number;
}

export function batchesOf({ first, games }: Batch, size: number): Batch[] {
  return Array.from({ length: Math.ceil(games / size) }, (_, index) => ({
    first: first + index * size,
    games: Math.min(size, games - index * size),
  }));
}
