// What has not happened yet: the way to a cell, and the hop of an item that is due on the mole.
import { type Size, pointOf } from '../../core/grid.ts';
import type { PathPreview, PreviewedMove } from '../../core/maze/preview/path.ts';
import type { Hop } from '../../core/maze/preview/reachable.ts';
import type { MazePicture } from '../../play/pictures.ts';
import { type Painter, sprite } from '../brush.ts';
import { comingTile, groundTile, itemTile } from '../tiles/maze.ts';
import { HOP_ARROW, HOP_DOT, HOP_RING, SHUFFLE_MARK, type StepKind, stepTiles } from '../tiles/route.ts';
import type { InSight } from './sight.ts';

/** Where a step's number goes when the cell has something else to show, in cells from its middle. */
const CORNER = 0.27;
const DOTS = { aCell: 2.5, most: 60 };

/** Each cell shows the steps that it takes to get there, explosions included. */
export function paintWay(
  brush: Painter,
  { view, reachable }: MazePicture,
  way: PathPreview,
  inSight: InSight,
): void {
  for (const move of way.moves) {
    const { cell, met, outcome } = move;
    const [row, col] = pointOf(view, cell);
    if (!inSight(row, col)) continue;
    // Among counts, more numbers would only confuse.
    if (view.rules.covered) {
      if (move === way.moves.at(-1)) brush.tile('hover', row, col);
      else if (!view.counts.get(cell)) brush.tile(HOP_DOT, row, col);
      continue;
    }
    // Where nothing moves, all is known.
    const period = reachable ? move.period : 'now';
    const tiles = stepTiles(move.steps - view.steps, kindOf({ ...move, period }));
    const shown = met ? itemTile(met.sign) : outcome === 'broke' && 'R';
    // Whatever lies there now will have left.
    if (period !== 'now') brush.tile(groundTile(view, view.signs, cell, true), row, col);
    if (reachable && move.shuffles && period !== 'unknown') brush.tile(SHUFFLE_MARK, row, col);
    if (shown) brush.tile(shown, row, col);
    for (const tile of tiles) {
      if (shown || cell === view.exit)
        brush.sprite(sprite(tile, [row, col], { dx: -CORNER, dy: CORNER, scale: 0.8 }));
      else brush.tile(tile, row, col);
    }
    if (outcome === 'exploded')
      brush.sprite(sprite('penalty', [row, col], { dx: CORNER, dy: -CORNER, scale: 0.75 }));
    if (outcome === 'defused')
      brush.sprite(sprite('F', [row, col], { dx: CORNER, dy: -CORNER, scale: 0.55 }));
  }
}

function kindOf({ outcome, period }: PreviewedMove): StepKind {
  if (outcome === 'exploded') return 'costly';
  return period === 'preview' ? 'later' : period;
}

/** A dotted line from where the item is due to where it would go instead. */
export function paintHop(brush: Painter, size: Size, { item, to }: Hop): void {
  const [[row, col], end] = [pointOf(size, item.cell), pointOf(size, to)];
  const [down, across] = [end[0] - row, end[1] - col];
  const length = Math.hypot(down, across);
  const at = (far: number): [number, number] => [row + (down * far) / length, col + (across * far) / length];
  const gap = Math.max(1 / DOTS.aCell, length / DOTS.most);
  for (let far = 0.55; far < length - 0.7; far += gap) brush.tile(HOP_DOT, ...at(far));
  const angle = (Math.atan2(across, -down) * 180) / Math.PI;
  brush.tile(HOP_RING, ...end);
  brush.sprite(sprite(comingTile(item.sign), end));
  brush.sprite(sprite(HOP_ARROW, at(length - 0.45), { angle, scale: 0.9 }));
}
