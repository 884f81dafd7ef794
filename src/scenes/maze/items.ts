// Mines and bonuses, where they lie and where they will land. Those that cannot be met recede.
import type { Cell } from '../../core/grid.ts';
import { PERIOD, stepsLeftInPeriod } from '../../core/maze/step.ts';
import type { MazePicture } from '../../play/pictures.ts';
import type { Painter } from '../brush.ts';
import { comingTile, itemTile } from '../tiles/maze.ts';
import type { InSight } from './sight.ts';

const RECEDED = { item: 0.45, mark: 0.45 };
/** In cells. */
const TREMBLE = 0.05;

/** Each runs from 0 to 1, and rests there. */
export interface ItemMotion {
  /** From where the items lay before the last shuffle, by their ids. */
  readonly flight: { progress: number; from: Cell[] };
  /** They tremble one step before the next. */
  readonly tremble: { progress: number };
}

export function paintItems(
  brush: Painter,
  { view, reachable }: MazePicture,
  { flight: { progress, from }, tremble }: ItemMotion,
  inSight: InSight,
): void {
  const { cols } = view;
  const shift = Math.sin(tremble.progress * 6 * Math.PI) * TREMBLE;
  const between = (start: number, end: number): number => start + (end - start) * progress;
  for (const { id, sign, cell } of view.items) {
    const start = from[id] ?? cell;
    const row = between(Math.floor(start / cols), Math.floor(cell / cols));
    const col = between(start % cols, cell % cols);
    if (!inSight(row, col)) continue;
    const isMet = reachable ? reachable.metNow.has(id) : view.status === 'playing' || view.rules.covered;
    brush.tile(itemTile(sign), row, col + (id % 2 ? shift : -shift), isMet ? 1 : between(1, RECEDED.item));
  }
}

export function paintLandings(
  brush: Painter,
  { view, reachable }: MazePicture,
  { flight }: ItemMotion,
  inSight: InSight,
): void {
  const nearness = (PERIOD + 1 - stepsLeftInPeriod(view.steps)) / PERIOD;
  for (const { id, sign, cell } of view.coming) {
    const row = Math.floor(cell / view.cols);
    const col = cell % view.cols;
    if (!inSight(row, col)) continue;
    // A mark steps aside where something lies now.
    const isFree = view.signs[cell] === '.' && !view.counts.has(cell) && cell !== view.position;
    const aside = isFree ? 0 : 0.3;
    // A mark in reach gets a second coat, which deepens as its shuffle nears.
    const coats = reachable?.metAfter.has(id) ? [1, nearness] : [RECEDED.mark];
    for (const alpha of coats)
      brush.tile(comingTile(sign), row - aside, col + aside, alpha * flight.progress);
  }
}
