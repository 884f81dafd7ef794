// What a hint or a verdict lays over buried mines.
import { neighbours, pointOf } from '../../core/grid.ts';
import type { MazePicture } from '../../play/pictures.ts';
import { type Brush, sprite } from '../brush.ts';
import { countTile } from '../tiles/maze.ts';
import { CORNER } from './ground.ts';

export function paintLights(brush: Brush, { view, lights = new Map(), flags }: MazePicture): void {
  for (const [cell, light] of lights) {
    const [row, col] = pointOf(view, cell);
    // A blast may have uncovered a cell that was safe, and no tick hides a count or a bonus.
    const isTaken = view.counts.has(cell) || view.signs[cell] !== '.';
    if (light === 'is-safe' && isTaken)
      brush.sprite(sprite(light, [row + CORNER, col + CORNER], { scale: 0.42 }));
    else brush.tile(light, row, col);
    if (light === 'given' && !flags?.has(cell))
      brush.sprite(sprite('mine', [row, col], { scale: 0.7, alpha: 0.7 }));
  }
}

/** A verdict speaks of the counts before the blast, so each lit one shows what it was, with what it is on a badge. */
export function paintBlast(brush: Brush, { view, lights, blast }: MazePicture): void {
  if (blast === undefined) return;
  for (const cell of neighbours(view, blast).filter((other) => lights?.get(other) === 'clue')) {
    const [[row, col], count] = [pointOf(view, cell), view.counts.get(cell)!];
    brush.sprite(sprite(countTile(count + 1, 'former'), [row, col], { scale: 0.9 }));
    brush.sprite(sprite(countTile(count, 'player'), [row + CORNER, col + CORNER], { scale: 0.6 }));
  }
  const [row, col] = pointOf(view, blast);
  brush.sprite(sprite('mine', [row - CORNER, col + CORNER], { scale: 0.55 }));
}
