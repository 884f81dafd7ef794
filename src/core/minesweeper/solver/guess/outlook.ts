// How a position stands, without looking further. Each area has to be cleared by itself, so the chance
// of winning is the product of their chances, and the network tells each from a tally of the area.
import { type Network, evaluate } from './network.ts';
import type { Prospect } from './prospects.ts';

/** Stands in for a guess where an area has none that could tell anything. */
const NO_GUESS = { risk: 0.55, progress: 0, outsideAround: 0 };

export class Tally {
  /** Unknown cells: all, those on the board's edge, and its corners that no clue has reached. */
  cells = 0;
  edgeCells = 0;
  corners = 0;
  outsideRisk = 0;
  /** Of the whole board. With few layouts, the total of mines begins to tell. */
  logLayouts = 0;
  /** The chance of losing to a coin flip that is already in sight. */
  flipLoss = 0;

  regions = 0;
  clues = 0;
  boxes = 0;
  regionLogLayouts = 0;
  /** The unknown cells in clues: their number, and the sums of their means and variances. */
  frontier = 0;
  mines = 0;
  doubt = 0;
  /** Those of them on the edge, at even odds, or both. This is where coin flips come from. */
  frontierOnEdge = 0;
  even = 0;
  evenOnEdge = 0;

  /** Proven safe cells that have something to tell. */
  readonly safe: Prospect[] = [];
  /** The two guesses of most merit. */
  first: Prospect | undefined;
  second: Prospect | undefined;

  /** The merit that a guess has to pass. */
  get floor(): number {
    return this.second?.merit ?? 0;
  }

  offer(guess: Prospect | undefined): void {
    if (!guess || guess.merit <= this.floor) return;
    if (this.first && guess.merit <= this.first.merit) this.second = guess;
    else [this.first, this.second] = [guess, this.first];
  }
}

export function chanceOfWinning(network: Network, areas: readonly Tally[]): number {
  let chance = 1;
  for (const area of areas) chance *= evaluate(network, featuresOf(area));
  return chance;
}

/** Each lies between 0 and about 1, on a board of any size. A change here needs new weights. */
export function featuresOf(area: Tally): number[] {
  const { cells, frontier, safe, first = NO_GUESS, second = NO_GUESS } = area;
  const perCell = 1 / (frontier + 1);
  let stall = 1;
  let reach = 0;
  for (const { progress, outsideAround } of safe) {
    stall *= 1 - progress;
    reach += outsideAround;
  }
  // prettier-ignore
  return [
    squash(cells, 10), squash(cells, 150), squash(cells - frontier, 8), squash(area.edgeCells, 30),
    area.corners / 4, cells > frontier ? 3 * area.outsideRisk : 0, squash(area.logLayouts, 15),
    2 * squash(area.flipLoss, 0.7),

    squash(frontier, 10), squash(frontier, 50), squash(area.regions, 2),
    area.clues * perCell, area.boxes * perCell, 2 * area.regionLogLayouts * perCell,
    2 * area.mines * perCell, 4 * area.doubt * perCell,
    squash(area.frontierOnEdge, 4), squash(area.even, 4), squash(area.evenOnEdge, 2),

    Math.sign(safe.length), squash(safe.length, 2), 1 - stall, squash(reach, 8),
    4 * first.risk, first.progress, first.outsideAround / 8, 4 * second.risk, second.progress,
  ];
}

/** Rises from 0 toward 1, and is a half at `half`. */
function squash(amount: number, half: number): number {
  return amount / (amount + half);
}
