// What the player can get to from here, worked out from the view alone so that the screen can show it.
// Nothing here walks the whole board, apart from a T with no range, so it can run at every move.
import { type Cell, DIRECTIONS, type Direction, beside } from '../../grid.ts';
import { range } from '../../range.ts';
import type { Item } from '../level.ts';
import type { MazeMove } from '../moves.ts';
import { type Mole, PERIOD, stepInto, stepsLeftInPeriod } from '../step.ts';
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
  const before = stepsLeftInPeriod(view.steps);
  const isPlaying = view.status === 'playing';
  const near = reachWithin(view, isPlaying ? before + PERIOD : 0);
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
function rowsInRange({ signs, cols, position, rules: { teleport } }: MazeView): Cell[] {
  const span = teleport === 'anywhere' ? signs.length : teleport * cols;
  const first = Math.max(position - span, 0);
  return range(Math.min(position + span + 1, signs.length) - first).map((offset) => first + offset);
}

function idsOn(items: readonly Item[], isReached: (cell: Cell) => boolean): Set<number> {
  return new Set(items.filter(({ cell }) => isReached(cell)).map(({ id }) => id));
}

interface PathNode extends Reach {
  readonly mole: Mole;
  /** The cells where it has broken a wall or met an item. */
  readonly cleared: readonly Cell[];
}

/** A breadth-first search that enters a cell again only with more R than before. */
function reachWithin(view: MazeView, moves: number): Map<Cell, Reach> {
  const before = stepsLeftInPeriod(view.steps);
  const nodes: PathNode[] = [{ mole: view, way: [], breaks: 0, cleared: [] }];
  const reached = new Map<Cell, Reach>([[view.position, { way: [], breaks: 0 }]]);
  const mostR = new Map([[view.position, view.bag.R]]);
  for (const from of nodes) {
    if (from.way.length === moves || from.mole.position === view.exit) continue;
    for (const direction of DIRECTIONS) {
      const cell = beside(view, from.mole.position, direction);
      if (cell === undefined) continue;
      const way = [...from.way, direction];
      const sign = view.signs[cell];
      // After the shuffle an item no longer lies there.
      const isGone = from.cleared.includes(cell) || (way.length > before && sign !== '#');
      const mole = stepInto(from.mole, cell, isGone ? '.' : sign);
      if (mole.outcome === 'bumped' || mole.bag.R <= (mostR.get(cell) ?? -1)) continue;
      mostR.set(cell, mole.bag.R);
      const breaks = from.breaks + Number(mole.outcome === 'broke');
      nodes.push({
        mole,
        way,
        breaks,
        cleared: mole.outcome === 'walked' ? from.cleared : [...from.cleared, cell],
      });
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
