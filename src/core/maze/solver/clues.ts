// A maze's view, in the terms of `core/deduction`.
import { type Count, type Evidence, Knowledge } from '../../deduction/knowledge.ts';
import { oddsAtDensity } from '../../deduction/odds.ts';
import { type Cell, area, distance, neighbourTable, neighbours } from '../../grid.ts';
import type { MazeView } from '../view.ts';

export interface Risks {
  /** Each cell's chance of a mine. 0 and 1 always mean proven. */
  readonly odds: Float64Array;
  /** The share of the floor that seems to be mined. */
  readonly density: number;
}

/** A count's index is the cell that shows it. */
export function evidenceOf(view: MazeView): Evidence {
  const around = neighbourTable(view);
  const counts = Array<Count | undefined>(area(view));
  for (const [cell, mines] of view.counts) counts[cell] = { cells: around[cell], mines };
  const knownSafe: Cell[] = [];
  const knownMines: Cell[] = [];
  view.signs.forEach((sign, cell) => {
    if (sign === '!') knownMines.push(cell);
    else if (sign !== '.' || counts[cell]) knownSafe.push(cell);
  });
  const apart = (cell: Cell, count: number): number => distance(view, cell, count);
  return { cells: area(view), counts, knownSafe, knownMines, mines: view.mines, distance: apart };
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
