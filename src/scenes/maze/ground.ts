// A cell of a maze without what moves on it, and the counts that something stands on.
import { type Cell, type Point, pointOf } from '../../core/grid.ts';
import { isCovered } from '../../core/maze/view.ts';
import type { MazePicture } from '../../play/pictures.ts';
import { type Brush, sprite } from '../brush.ts';
import { STAIRS, countTile, coveredTile, groundTile, ornamentTile } from '../tiles/maze.ts';
import type { InSight } from './sight.ts';

/** From the middle of a cell to a badge in its corner, in cells. */
export const CORNER = 0.28;

export function paintGround(brush: Brush, { view }: MazePicture, cell: Cell, row: number, col: number): void {
  const covered = isCovered(view, cell);
  const isExit = cell === view.exit;
  if (covered) brush.tile(coveredTile(view, cell), row, col);
  else brush.tile(isExit ? 'floor' : groundTile(view, view.signs, cell, view.rules.unseen), row, col);
  if (isExit) brush.tile(view.floor ? STAIRS : 'exit', row, col);
}

/** A cell's count or, on a wall without one, its ornament. */
export function paintCount(brush: Brush, { view }: MazePicture, cell: Cell, row: number, col: number): void {
  const count = view.counts.get(cell);
  const sign = view.signs[cell];
  if (count === undefined) {
    const ornament = ornamentTile(view, view.signs, cell);
    if (ornament) brush.tile(ornament, row, col);
  } else if (sign === '#' || !view.rules.covered) {
    brush.tile(countTile(count, sign === '#' ? 'wall' : 'trail'), row, col);
  } else if (count > 0 && cell !== view.position && (sign === '.' || sign === 'B')) {
    brush.tile(countTile(count, 'floor'), row, col);
  }
}

export function paintBadge(brush: Brush, count: number, [row, col]: Point): void {
  brush.sprite(sprite(countTile(count, 'player'), [row - CORNER, col - CORNER], { scale: 0.75 }));
}

/** The counts under the bonuses and the exit. */
export function paintHiddenCounts(brush: Brush, { view }: MazePicture, inSight: InSight): void {
  for (const cell of [view.exit, ...view.items.map((item) => item.cell)]) {
    const count = view.counts.get(cell);
    if (count && cell !== view.position && inSight(...pointOf(view, cell)))
      paintBadge(brush, count, pointOf(view, cell));
  }
}
