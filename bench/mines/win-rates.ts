// A long run plays BENCH_GAMES games a level (100,000) on BENCH_THREADS worker threads (one a core).
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { SingleBar } from 'cli-progress';
import { LEVEL_NAMES, type LevelName } from '../../src/core/minesweeper/board.ts';
import { type Batch, type Score, playBatch } from './play.ts';

const BATCH = 250;
const GOALS: Record<LevelName, object> = {
  beginner: { target: '91.5%', 'best known': '91.69%' },
  intermediate: { target: '78.1%', 'best known': '78.23%' },
  expert: { target: '40.7%', 'best known': '41.09%' },
};

/** Plays seeds from 0 up. The player is tuned on seeds from 1,000,000,000 up. */
export async function run({ long }: { long: boolean }): Promise<void> {
  const games = long ? Number(process.env.BENCH_GAMES ?? 100_000) : 2000;
  // The levels take turns, so that a run cut short has something to say of each.
  const batches: Batch[] = [];
  for (let first = 0; first < games; first += BATCH) {
    for (const level of LEVEL_NAMES) batches.push({ level, first, games: Math.min(BATCH, games - first) });
  }
  const scores = long ? await playOnThreads(batches) : batches.map(playBatch);

  const rows = LEVEL_NAMES.map((level) => {
    const [wins, baseline, differing] = (['wins', 'baselineWins', 'differing'] as const).map(
      (key) => total(scores, level, key) / games,
    );
    return {
      level,
      games,
      wins: interval(wins, wins, games),
      ...GOALS[level],
      'lowest odds': interval(baseline, baseline, games),
      'lead, same boards': interval(wins - baseline, differing, games),
    };
  });
  console.log('Wins from a safe corner, with 95% intervals');
  console.table(rows);
}

function total(scores: readonly Score[], level: LevelName, key: Exclude<keyof Score, 'level'>): number {
  return scores.reduce((sum, score) => sum + (score.level === level ? score[key] : 0), 0);
}

function interval(mean: number, meanSquare: number, samples: number): string {
  const margin = 1.96 * Math.sqrt((meanSquare - mean ** 2) / samples);
  return `${(100 * mean).toFixed(2)}% ± ${(100 * margin).toFixed(2)}`;
}

async function playOnThreads(batches: Batch[]): Promise<Score[]> {
  const scores: Score[] = [];
  const standing = (level: LevelName): string =>
    `${total(scores, level, 'wins')}:${total(scores, level, 'baselineWins')}/${total(scores, level, 'games')}`;
  const bar = new SingleBar({
    format: '{bar} {percentage}%, {eta_formatted} left; wins:baseline/games {standings}',
    barsize: 20,
    noTTYOutput: true,
    notTTYSchedule: 30_000,
  });
  bar.start(batches.length, 0, { standings: '' });

  const work = async (): Promise<void> => {
    const worker = new Worker(new URL('./thread.js', import.meta.url));
    for (let batch = batches.shift(); batch; batch = batches.shift()) {
      worker.postMessage(batch);
      const [score] = await once(worker, 'message');
      scores.push(score);
      bar.increment({ standings: LEVEL_NAMES.map(standing).join(' ') });
    }
    await worker.terminate();
  };
  await Promise.all(
    Array.from({ length: Number(process.env.BENCH_THREADS ?? availableParallelism()) }, work),
  );
  bar.stop();
  return scores;
}
