// What a hint or a verdict lays over buried mines.
import { neighbours, pointOf } from '../../core/grid.ts';
import { mayHideMine, shownCounts } from '../../core/maze/view.ts';
import { NO_MARKS } from '../../core/maze/preview/walk.ts';
import type { MazePicture } from '../../play/pictures.ts';
import { tallyOf } from '../../play/walk/tally.ts';
import { isTurned } from '../../systems/upright.ts';
import { type Painter, sprite } from '../brush.ts';
import { lackTag } from '../tiles/cave.ts';
import { countTile } from '../tiles/maze.ts';
import { paintPieces } from './cave.ts';
import { CORNER, DONE } from './ground.ts';

/** The cells of the count that is pointed at, and of those that a hint or a verdict names. */
export function paintCounted(brush: Painter, { view, pointed, counts }: MazePicture): void {
  const shown = counts ? shownCounts(view) : [];
  const lit = [pointed, ...(counts ?? []).map((index) => shown[index])];
  for (const cell of new Set(lit.flatMap((count) => count?.cells ?? [])))
    brush.tile('counted', ...pointOf(view, cell), mayHideMine(view, cell) ? 1 : DONE);
}

/** A tag over the count that is pointed at, with the flags that it still lacks. */
export function paintLack(brush: Painter, { view, pointed, marks = NO_MARKS }: MazePicture): void {
  if (!pointed) return;
  const at = pointOf(view, pointed.at);
  const isAtTop = at[isTurned.value ? 1 : 0] === 0;
  const { lacks } = tallyOf(view, marks, pointed);
  paintPieces(brush, lackTag(lacks, at, isAtTop ? 0.52 : -0.52));
}

export function paintLights(brush: Painter, { view, lights = new Map(), marks }: MazePicture): void {
  for (const [cell, light] of lights) {
    const [row, col] = pointOf(view, cell);
    // A blast may have uncovered a cell that was safe, and no tick hides a count or a bonus.
    const isTaken = view.counts.has(cell) || view.signs[cell] !== '.';
    if (light === 'is-safe' && isTaken)
      brush.sprite(sprite(light, [row, col], { dx: CORNER, dy: CORNER, scale: 0.42 }));
    else brush.tile(light, row, col);
    if (light === 'given' && !marks?.flags.has(cell))
      brush.sprite(sprite('mine', [row, col], { scale: 0.7, alpha: 0.7 }));
  }
}

/** A verdict speaks of the counts before the blast, so each lit one shows what it was, with what it is on a badge. */
export function paintBlast(brush: Painter, { view, lights, blast }: MazePicture): void {
  if (blast === undefined) return;
  for (const cell of neighbours(view, blast).filter(
    (other) => lights?.get(other) === 'clue' && view.counts.has(other),
  )) {
    const [[row, col], count] = [pointOf(view, cell), view.counts.get(cell)!];
    brush.sprite(sprite(countTile(count + 1, 'former'), [row, col], { scale: 0.9 }));
    brush.sprite(sprite(countTile(count, 'player'), [row, col], { dx: CORNER, dy: CORNER, scale: 0.6 }));
  }
  const [row, col] = pointOf(view, blast);
  brush.sprite(sprite('mine', [row, col], { dx: CORNER, dy: -CORNER, scale: 0.55 }));
}
