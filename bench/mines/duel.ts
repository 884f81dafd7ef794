import { LEVELS } from '../../src/core/minesweeper/board.ts';
import { bestCells } from '../../src/core/minesweeper/solver/best-move.ts';
import { type Batch, batchesOf, mapOnThreads } from '../threads.ts';
import { Deal } from './deal.ts';
import { loadRival, lowestOdds } from './play.ts';
import { interval, leadOver } from './score.ts';

/** Beyond the seeds of `win-rates`, so that what is chosen by duels is not chosen for those. */
const FIRST_SEED = 3_000_000_000;

export async function run({ long }: { long: boolean }): Promise<void> {
  const games = Number(process.env.BENCH_GAMES ?? (long ? 200_000 : 2000));
  const jobs = batchesOf({ first: FIRST_SEED, games }, 500);
  const leads = (await mapOnThreads(import.meta.url, duelBatch, jobs)).flat();
  console.log('The lead on the same Expert boards, with its 95% interval');
  console.table({ [process.env.BENCH_RIVAL ?? 'lowest odds']: { games, lead: interval(leads) } });
}

export async function duelBatch({ first, games }: Batch): Promise<number[]> {
  const rival = (await loadRival()) ?? lowestOdds;
  return Array.from({ length: games }, (_, game) =>
    leadOver(Deal.of(LEVELS.expert, first + game), bestCells, rival),
  );
}
