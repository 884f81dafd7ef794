// A maze's view, in the terms of `core/deduction`.
import { type Count, type Evidence, Knowledge, UNKNOWN } from '../../deduction/knowledge.ts';
import { oddsAtDensity } from '../../deduction/odds.ts';
import { type Cell, area, distance, neighbours } from '../../grid.ts';
import { type MazeView, shownCounts } from '../view.ts';

export interface Risks {
  /** Each cell's chance of a mine. 0 and 1 always mean proven. */
  readonly odds: Float64Array;
  /** The share of the floor that seems to be mined. */
  readonly density: number;
}

/** What is on the screen now. A count's index is its place in `shownCounts`. */
export function evidenceOf(view: MazeView): Evidence {
  const counts = shownCounts(view);
  const knownSafe: Cell[] = [];
  const knownMines: Cell[] = [];
  view.signs.forEach((sign, cell) => {
    if (sign === '!') knownMines.push(cell);
    else if (sign !== '.' || view.counts.has(cell)) knownSafe.push(cell);
  });
  const apart = (cell: Cell, count: number): number => distance(view, cell, counts[count].at);
  return { cells: area(view), counts, knownSafe, knownMines, mines: view.mines, distance: apart };
}

/** All that the screen has shown so far, at earlier turns too. */
export function allKnowledge(view: MazeView): Knowledge {
  const knowledge = new Knowledge(evidenceOf(view));
  // A count that says again what another does would only widen the regions.
  const keyOf = ({ cells }: Pick<Count, 'cells'>): string =>
    knowledge.cellsThatAre(UNKNOWN, cells).sort().join();
  const earlier = view.cave?.otherTurns.flat().filter((count) => 'mines' in count) ?? [];
  const known = new Set(earlier.length > 0 ? knowledge.clues().map(keyOf) : []);
  for (const count of earlier) {
    if (!known.has(keyOf(count))) knowledge.add(count);
    known.add(keyOf(count));
  }
  return knowledge;
}

/** Hidden mines have no total on the screen, so their density is estimated from the counts. */
export function hiddenRisks(view: MazeView): Risks {
  const couldBeMined = (cell: Cell): boolean => view.signs[cell] === '.' && !view.counts.has(cell);
  // As if one more count had shown 1 in 7, so that a board with few counts gets a usual share.
  let [mines, places] = [1, 7];
  for (const [cell, count] of view.counts) {
    mines += count;
    places += neighbours(view, cell).filter(couldBeMined).length;
  }
  const density = Math.min(mines / places, 0.5);
  return { odds: oddsAtDensity(new Knowledge(evidenceOf(view)), density), density };
}
