// A maze's view, in the terms of `core/deduction`.
import { type Clues, NO_COUNT } from '../../deduction/clues.ts';
import { oddsAtDensity } from '../../deduction/odds.ts';
import { type Cell, area, neighbours } from '../../grid.ts';
import type { MazeView } from '../view.ts';

export interface Risks {
  /** Each cell's chance of a mine. 0 and 1 always mean proven. */
  readonly odds: Float64Array;
  /** The share of the floor that seems to be mined. */
  readonly density: number;
}

export function cluesOf(view: MazeView): Clues {
  const faces = new Uint8Array(area(view)).fill(NO_COUNT);
  for (const [cell, count] of view.counts) faces[cell] = count;
  const knownSafe: Cell[] = [];
  const knownMines: Cell[] = [];
  view.signs.forEach((sign, cell) => {
    if (sign === '!') knownMines.push(cell);
    else if (sign !== '.' && faces[cell] === NO_COUNT) knownSafe.push(cell);
  });
  return { rows: view.rows, cols: view.cols, faces, knownSafe, knownMines, mines: view.mines };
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
  return { odds: oddsAtDensity(cluesOf(view), density).map((chance) => chance || 0), density };
}
