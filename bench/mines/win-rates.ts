import { LEVELS, LEVEL_NAMES, type LevelName } from '../../src/core/minesweeper/board.ts';
import { bestCells } from '../../src/core/minesweeper/solver/best-move.ts';
import { type Batch, batchesOf, mapOnThreads } from '../threads.ts';
import { Deal } from './deal.ts';
import { type Score, interval, playOn } from './score.ts';

const BEST_PUBLISHED: Record<LevelName, string> = {
  beginner: '91.69%',
  intermediate: '78.23%',
  expert: '41.132%',
};

/** Plays seeds from 0 up. The solver is trained and tuned on seeds from 1,000,000,000 up. */
export async function run({ long }: { long: boolean }): Promise<void> {
  const expertGames = Number(process.env.BENCH_GAMES ?? (long ? 2_000_000 : 10_000));
  const rows: Record<string, object> = {};
  for (const level of LEVEL_NAMES) {
    const games = level === 'expert' ? expertGames : Math.ceil(expertGames / 10);
    const jobs = batchesOf({ first: 0, games }, 1000).map((batch) => ({ ...batch, level }));
    const scores = (await mapOnThreads(import.meta.url, playBatch, jobs)).flat();
    rows[level] = {
      games,
      won: interval(scores.map(({ won }) => won)),
      'with less luck': interval(scores.map(({ deserved }) => deserved)),
      'best published': BEST_PUBLISHED[level],
    };
  }
  console.log('Wins from a safe corner, with 95% intervals');
  console.table(rows);
}

export function playBatch({ level, first, games }: Batch & { level: LevelName }): Score[] {
  return Array.from({ length: games }, (_, game) => playOn(Deal.of(LEVELS[level], first + game), bestCells));
}
