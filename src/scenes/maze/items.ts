// Mines and bonuses, where they lie and where they will land. Those that cannot be met recede.
import { type Cell, pointOf } from '../../core/grid.ts';
import type { MazePicture } from '../../play/pictures.ts';
import { type Painter, sprite } from '../brush.ts';
import { comingTile, farTile, itemTile } from '../tiles/maze.ts';
import { HOP_RING } from '../tiles/route.ts';
import type { Tile } from '../tiles/sheets.ts';
import { CORNER } from './ground.ts';
import type { InSight } from './sight.ts';

/** With more, a landing that cannot be met is not marked. */
const FEW_ITEMS = 10;
const RECEDED = 0.5;
const CANCELLED = 0.15;
const ASIDE_SCALE = 0.8;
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
  const isOver = view.status !== 'playing' && !view.rules.covered;
  const shift = Math.sin(tremble.progress * 6 * Math.PI) * TREMBLE;
  const between = (start: number, end: number): number => start + (end - start) * progress;
  for (const { id, sign, cell } of view.items) {
    const start = from[id] ?? cell;
    const row = between(Math.floor(start / cols), Math.floor(cell / cols));
    const col = between(start % cols, cell % cols);
    if (!inSight(row, col)) continue;
    if (reachable && !reachable.metNow.has(id)) brush.tile(farTile(sign), row, col, RECEDED);
    else brush.tile(itemTile(sign), row, col + (id % 2 ? shift : -shift), isOver ? RECEDED : 1);
  }
}

/** Marks where things will land, and where a hop would end. */
export function paintLandings(
  brush: Painter,
  { view, reachable, way }: MazePicture,
  { flight: { progress } }: ItemMotion,
  inSight: InSight,
): void {
  const isCrowded = view.items.length > FEW_ITEMS;
  const lying = new Set(view.items.filter(({ id }) => reachable?.metNow.has(id)).map(({ cell }) => cell));
  // What the way would take off the board will never land, which also tells whose mark is whose.
  const taken = new Set(way?.moves.filter(({ period }) => period === 'now').map(({ met }) => met?.id));
  const mark = (tile: Tile, cell: Cell, alpha: number): void => {
    const [row, col] = pointOf(view, cell);
    if (!inSight(row, col)) return;
    // A mark steps aside where something else has to be seen.
    if (!lying.has(cell) && !view.counts.has(cell) && cell !== view.position)
      brush.tile(tile, row, col, alpha);
    else brush.sprite(sprite(tile, [row, col], { dx: CORNER, dy: -CORNER, scale: ASIDE_SCALE, alpha }));
  };
  for (const { id, sign, cell } of view.coming)
    if (!isCrowded || reachable?.metAfter.has(id))
      mark(comingTile(sign), cell, taken.has(id) ? CANCELLED : progress);
  if (reachable?.hopsTo !== undefined) brush.tile(HOP_RING, ...pointOf(view, reachable.hopsTo), progress);
}
