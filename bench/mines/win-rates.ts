import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { SingleBar } from 'cli-progress';
import { LEVELS, type LevelName } from '../../src/core/minesweeper/board.ts';
import { type Batch, type Score, playBatch } from './play.ts';

const BATCH = 250;
const GOALS: Record<LevelName, { target: string; bestKnown: string }> = {
  expert: { target: '40.7%', bestKnown: '41.09%' },
  intermediate: { target: '78.1%', bestKnown: '78.23%' },
  beginner: { target: '91.5%', bestKnown: '91.69%' },
};

/** Plays seeds from 0 up. The player is tuned on seeds from 1,000,000,000 up. */
export async function winRates(long: boolean): Promise<void> {
  const games = long ? Number(process.env.BENCH_GAMES ?? 100_000) : 1500;
  const rows: Record<string, object> = {};
  for (const level of Object.keys(GOALS) as LevelName[]) {
    const batches: Batch[] = [];
    for (let first = 0; first < games; first += BATCH) {
      batches.push({ field: LEVELS[level], first, games: Math.min(BATCH, games - first) });
    }
    const scores = long ? await playOnThreads(level, batches, games) : batches.map(playBatch);
    const total = (key: keyof Score): number => scores.reduce((sum, score) => sum + score[key], 0);
    const [wins, baseline] = [total('wins') / games, total('baselineWins') / games];
    rows[level] = {
      games,
      wins: interval(wins, wins, games),
      target: GOALS[level].target,
      'best known': GOALS[level].bestKnown,
      'lowest odds': interval(baseline, baseline, games),
      'lead, same boards': interval(wins - baseline, total('differing') / games, games),
    };
  }
  console.log('Wins from a safe corner, with 95% intervals');
  console.table(rows);
}

function interval(mean: number, meanSquare: number, samples: number): string {
  const margin = 1.96 * Math.sqrt((meanSquare - mean ** 2) / samples);
  return `${(100 * mean).toFixed(2)}% ± ${(100 * margin).toFixed(2)}`;
}

async function playOnThreads(level: LevelName, batches: Batch[], games: number): Promise<Score[]> {
  const threads = Number(process.env.BENCH_THREADS ?? availableParallelism());
  const bar = new SingleBar({
    format: `${level} {bar} {value}/{total} games, {wins} won (baseline {baselineWins}), {eta_formatted} left`,
    noTTYOutput: true,
    notTTYSchedule: 30_000,
  });
  const scores: Score[] = [];
  const won = { wins: 0, baselineWins: 0 };
  bar.start(games, 0, won);

  const work = async (): Promise<void> => {
    const worker = new Worker(new URL('./thread.js', import.meta.url));
    for (let batch = batches.shift(); batch; batch = batches.shift()) {
      worker.postMessage(batch);
      const [score]: Score[] = await once(worker, 'message');
      scores.push(score);
      won.wins += score.wins;
      won.baselineWins += score.baselineWins;
      bar.increment(batch.games, won);
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: threads }, work));
  bar.stop();
  return scores;
}
