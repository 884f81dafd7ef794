// What the player can get to from here, worked out from the view alone so that the screen can show it.
// Nothing here walks the whole board, apart from a T with no range, so it can run at every move.
import { type Cell, DIRECTIONS, type Direction, beside } from '../../grid.ts';
import { range } from '../../range.ts';
import type { Item } from '../level.ts';
import type { MazeMove } from '../moves.ts';
import { SHUFFLE_EVERY, stepsToShuffle } from '../shuffle.ts';
import { type MazeView, canTeleportTo, lookAhead } from '../view.ts';

export interface Reach {
  /** A shortest way there. Its length is the cell's step number. */
  readonly way: readonly Direction[];
  /** The walls that this way breaks. */
  readonly breaks: number;
}

export interface Reachable {
  /** The cells that can be walked to before the shuffle, with the R in the bag and any picked up. */
  readonly onFoot: ReadonlyMap<Cell, Reach>;
  /** Where a T in the bag can go from here. */
  readonly byTeleport: ReadonlySet<Cell>;
  /** The numbers of the items that lie on either. */
  readonly metNow: ReadonlySet<number>;
  /** The numbers of the items that will land within a walk of the shuffle after that. */
  readonly metAfter: ReadonlySet<number>;
}

/** An explosion adds a whole round of steps, so mines never change how many moves are left. */
export function reachableFrom(view: MazeView): Reachable {
  const before = stepsToShuffle(view.steps);
  const isPlaying = view.status === 'playing';
  const near = reachWithin(view, isPlaying ? before + SHUFFLE_EVERY : 0);
  const onFoot = new Map([...near].filter(([, { way }]) => way.length > 0 && way.length <= before));
  const targets = isPlaying && view.bag.T > 0 ? rowsInRange(view) : [];
  const byTeleport = new Set(targets.filter((cell) => canTeleportTo(view, cell)));
  return {
    onFoot,
    byTeleport,
    metNow: idsOn(view.items, (cell) => onFoot.has(cell) || byTeleport.has(cell)),
    metAfter: idsOn(view.coming, (cell) => isPlaying && near.has(cell)),
  };
}

/** The cells of the rows that a T might reach. */
function rowsInRange({ signs, cols, position, teleport }: MazeView): Cell[] {
  const span = teleport === 'anywhere' ? signs.length : teleport * cols;
  const first = Math.max(position - span, 0);
  return range(Math.min(position + span + 1, signs.length) - first).map((offset) => first + offset);
}

function idsOn(items: readonly Item[], isReached: (cell: Cell) => boolean): Set<number> {
  return new Set(items.filter(({ cell }) => isReached(cell)).map(({ id }) => id));
}

interface PathNode extends Reach {
  readonly cell: Cell;
  readonly R: number;
  /** The cells where it has broken a wall or picked up an R. */
  readonly cleared: readonly Cell[];
}

/** A breadth-first search that enters a cell again only with more R than before. */
function reachWithin(view: MazeView, moves: number): Map<Cell, Reach> {
  const before = stepsToShuffle(view.steps);
  const nodes: PathNode[] = [{ cell: view.position, way: [], breaks: 0, R: view.bag.R, cleared: [] }];
  const reached = new Map<Cell, Reach>([[view.position, { way: [], breaks: 0 }]]);
  const mostR = new Map([[view.position, view.bag.R]]);
  for (const from of nodes) {
    if (from.way.length === moves || from.cell === view.exit) continue;
    for (const direction of DIRECTIONS) {
      const cell = beside(view, from.cell, direction);
      if (cell === undefined) continue;
      const way = [...from.way, direction];
      const sign = from.cleared.includes(cell) ? '.' : view.signs[cell];
      const gain = sign === '#' ? -1 : Number(sign === 'R' && way.length <= before);
      const R = from.R + gain;
      if (R <= (mostR.get(cell) ?? -1)) continue;
      mostR.set(cell, R);
      const breaks = from.breaks + Number(sign === '#');
      nodes.push({ cell, way, breaks, R, cleared: gain === 0 ? from.cleared : [...from.cleared, cell] });
      const known = reached.get(cell);
      if (!known || (known.way.length === way.length && breaks < known.breaks))
        reached.set(cell, { way, breaks });
    }
  }
  return reached;
}

export interface Hop {
  /** On the cell where it is due. */
  readonly item: Item;
  readonly to: Cell;
}

/** The item that the next shuffle will send elsewhere, if the player then stands on `cell`. */
export function hopFrom(view: MazeView, cell = view.position): Hop | undefined {
  const item = view.coming.find((coming) => coming.cell === cell);
  return item && { item, to: view.spare };
}

export type Wait =
  | { readonly kind: 'bump'; readonly move: MazeMove }
  | { readonly kind: 'cannot'; readonly reason: 'over' | 'noWall' | 'wouldBreak' };

/** The only way to wait is to bump a wall, and with an R in the bag that breaks it. */
export function waitMove(view: MazeView): Wait {
  if (view.status !== 'playing') return { kind: 'cannot', reason: 'over' };
  const direction = DIRECTIONS.find((side) => lookAhead(view, side) === 'wall');
  if (!direction) return { kind: 'cannot', reason: 'noWall' };
  if (view.bag.R > 0) return { kind: 'cannot', reason: 'wouldBreak' };
  return { kind: 'bump', move: { kind: 'step', direction } };
}
