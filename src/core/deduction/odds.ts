import type { Clues, CluesWithTotal } from './clues.ts';
import { estimateOdds } from './estimate.ts';
import { type Knowledge, MINE, OPEN, UNKNOWN } from './knowledge.ts';
import { FAINTEST } from './layout-count.ts';
import { splitRegions } from './regions.ts';
import { COUNT_BUDGET, type Analysis, readNumbers, readPairs, analyse } from './analyse.ts';
import { RegionCounter } from './region-counter.ts';

export interface MineOdds {
  /** Each cell's chance of a mine, NaN if it is revealed. 0 and 1 always mean proven. */
  readonly odds: Float64Array;
  /** False when the position was too large to count, and the uncertain cells are estimates. */
  readonly exact: boolean;
}

export function mineOdds(clues: CluesWithTotal): MineOdds {
  return oddsOf(analyse(clues));
}

export function oddsOf({ knowledge, layouts }: Analysis): MineOdds {
  const odds = settledOdds(knowledge, layouts?.odds().outside ?? 0);
  if (!layouts) estimateOdds(knowledge, odds);
  layouts?.counters.forEach((counter, index) => writeOdds(odds, counter, layouts.odds().boxes[index]));
  return { odds, exact: layouts !== undefined };
}

/**
 * Each cell's chance of a mine where no total is told, and a cell far from any number holds one with
 * the chance `density`, a half at most. So does a cell of a region that is too large to count.
 */
export function oddsAtDensity(clues: Clues, density: number): Float64Array {
  const knowledge = readNumbers(clues);
  readPairs(knowledge);
  const odds = settledOdds(knowledge, density);
  const budget = { left: COUNT_BUDGET };
  const perMine = density / (1 - density);
  for (const region of splitRegions(knowledge, knowledge.clues())) {
    const counter = RegionCounter.of(region, budget);
    if (!(counter instanceof RegionCounter)) continue;
    const weights = counter.logLayouts.map((_, mines) => Math.max(perMine ** mines, FAINTEST));
    writeOdds(odds, counter, counter.odds(weights));
  }
  return odds;
}

function settledOdds({ state }: Knowledge, ifUnknown: number): Float64Array {
  const odds = new Float64Array(state.length);
  for (let cell = 0; cell < state.length; cell++) {
    if (state[cell] === UNKNOWN) odds[cell] = ifUnknown;
    else if (state[cell] === OPEN) odds[cell] = NaN;
    else if (state[cell] === MINE) odds[cell] = 1;
  }
  return odds;
}

function writeOdds(odds: Float64Array, { boxes }: RegionCounter, chances: readonly number[]): void {
  boxes.forEach(({ cells }, box) => cells.forEach((cell) => (odds[cell] = chances[box])));
}
