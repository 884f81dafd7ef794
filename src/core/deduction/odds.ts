import { type Analysis, COUNT_BUDGET, prove } from './analyse.ts';
import { estimateOdds } from './estimate.ts';
import { type Knowledge, MINE, UNKNOWN } from './knowledge.ts';
import { FAINTEST } from './layout-count.ts';
import { type RegionCounter, countable } from './region-counter.ts';
import { splitRegions } from './regions.ts';

export interface MineOdds {
  /** Each cell's chance of a mine. 0 and 1 always mean proven. */
  readonly odds: Float64Array;
  /** False when the position was too large to count, and the uncertain cells are estimates. */
  readonly exact: boolean;
}

export function oddsOf({ knowledge, layouts }: Analysis): MineOdds {
  const odds = settledOdds(knowledge, layouts?.odds().outside ?? 0);
  if (!layouts) estimateOdds(knowledge, odds);
  layouts?.counters.forEach((counter, index) => writeOdds(odds, counter, layouts.odds().boxes[index]));
  return { odds, exact: layouts !== undefined };
}

/**
 * Each cell's chance of a mine where no total is told, and a cell that is in no count holds one with
 * the chance `density`, a half at most. So does a cell of a region that is too large to count.
 */
export function oddsAtDensity(knowledge: Knowledge, density: number): Float64Array {
  prove(knowledge, 'normal');
  const odds = settledOdds(knowledge, density);
  const perMine = density / (1 - density);
  for (const counter of countable(splitRegions(knowledge, knowledge.clues()), { left: COUNT_BUDGET })) {
    const weights = counter.logLayouts.map((_, mines) => Math.max(perMine ** mines, FAINTEST));
    writeOdds(odds, counter, counter.odds(weights));
  }
  return odds;
}

function settledOdds({ state }: Knowledge, ifUnknown: number): Float64Array {
  const odds = new Float64Array(state.length);
  for (let cell = 0; cell < state.length; cell++) {
    if (state[cell] === UNKNOWN) odds[cell] = ifUnknown;
    else if (state[cell] === MINE) odds[cell] = 1;
  }
  return odds;
}

function writeOdds(odds: Float64Array, { boxes }: RegionCounter, chances: readonly number[]): void {
  boxes.forEach(({ cells }, box) => cells.forEach((cell) => (odds[cell] = chances[box])));
}
