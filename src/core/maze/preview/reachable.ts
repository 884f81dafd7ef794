// What the player can get to from here, worked out from the view alone so that the screen can show it.
// Nothing here walks the whole board, so it can run at every move.
import { type Cell, DIRECTIONS, type Direction, beside, cellAt, pointOf } from '../../grid.ts';
import type { Item } from '../level.ts';
import type { MazeMove } from '../moves.ts';
import {
  type Bag,
  H_REFUND,
  type Mole,
  PERIOD,
  endsPeriod,
  spendH,
  stepInto,
  stepsLeftInPeriod,
} from '../step.ts';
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
  /** The numbers of the items that some route may meet before the shuffle, with any bonus's help. */
  readonly metNow: ReadonlySet<number>;
  /** The same for where they will land, up to the shuffle after that. */
  readonly metAfter: ReadonlySet<number>;
  /** Where an item would hop, if the player can make one and it may be met there. */
  readonly hopsTo: Cell | undefined;
  /** Where a T can go: from here if one is in the bag, or else from where one may be picked up. */
  readonly byTeleport: ReadonlySet<Cell>;
}

/** An explosion adds a whole round of steps, so mines never change how many moves are left. */
export function reachableFrom(view: MazeView): Reachable {
  const before = stepsLeftInPeriod(view.steps);
  const now = meet(view, view.items, view.bag, before, new Set());
  const metNow = new Set(now.met.map(({ id }) => id));
  const after = meet(view, view.coming, now.bag, before + PERIOD, metNow);
  const canHop = view.coming.some(({ cell }) => now.reaches(cell));
  const [star] = [...now.met, ...after.met].filter(({ sign }) => sign === 'T');
  return {
    onFoot: walksWithin(view, before),
    metNow,
    metAfter: new Set(after.met.map(({ id }) => id)),
    hopsTo: canHop && after.reaches(view.spare) ? view.spare : undefined,
    byTeleport: new Set(
      view.bag.T > 0
        ? targetsOf(view, view.position).filter((cell) => canTeleportTo(view, cell))
        : targetsOf(view, star?.cell),
    ),
  };
}

/** Past these the whole board is taken to be in reach, which keeps the search small. */
const MOST = { moves: 30, teleports: 3, range: 6 };

/** The floor within a T's range of a cell. A range that is too wide to mark gives none. */
function targetsOf(view: MazeView, from: Cell | undefined): Cell[] {
  const { teleport } = view.rules;
  if (from === undefined || teleport === 'anywhere' || teleport > MOST.range) return [];
  const [row, col] = pointOf(view, from);
  const cells: Cell[] = [];
  for (let r = Math.max(row - teleport, 0); r <= Math.min(row + teleport, view.rows - 1); r++) {
    const across = teleport - Math.abs(r - row);
    for (let c = Math.max(col - across, 0); c <= Math.min(col + across, view.cols - 1); c++)
      if (r !== row || c !== col) cells.push(cellAt(view, [r, c]));
  }
  return cells.filter((cell) => view.signs[cell] !== '#');
}

interface Meeting {
  readonly met: readonly Item[];
  readonly bag: Bag;
  readonly reaches: (cell: Cell) => boolean;
}

/** It errs on the side of too many: a bonus in reach counts as in the bag from the start, and so widens the reach. */
function meet(
  view: MazeView,
  items: readonly Item[],
  start: Bag,
  moves: number,
  counted: ReadonlySet<number>,
): Meeting {
  for (let bag = start; ;) {
    const reaches = reachOf(view, bag, moves + H_REFUND * bag.H);
    const met = items.filter(({ cell }) => reaches(cell));
    const richer = { ...start };
    for (const { id, sign } of met) if (sign !== '!' && !counted.has(id)) richer[sign]++;
    if (richer.R + richer.H + richer.T === bag.R + bag.H + bag.T) return { met, bag, reaches };
    bag = richer;
  }
}

/** A breadth-first search that enters a cell again only with more R, or another number of T. */
function reachOf(view: MazeView, { R, T }: Bag, moves: number): (cell: Cell) => boolean {
  const { teleport } = view.rules;
  const leapsFar = T > 0 && (T > MOST.teleports || teleport === 'anywhere' || teleport > MOST.range);
  if (leapsFar || moves > MOST.moves) return () => true;
  const mostR = new Map<Cell, number[]>([[view.position, []]]);
  let front = [{ cell: view.position, R, T }];
  for (let move = 0; move < moves && front.length > 0; move++) {
    const next: typeof front = [];
    const enter = (cell: Cell | undefined, R: number, T: number): void => {
      if (cell === undefined) return;
      const left = R - Number(view.signs[cell] === '#');
      const known = mostR.get(cell) ?? [];
      if (left <= (known[T] ?? -1)) return;
      known[T] = left;
      mostR.set(cell, known);
      if (cell !== view.exit) next.push({ cell, R: left, T });
    };
    for (const from of front) {
      for (const direction of DIRECTIONS) enter(beside(view, from.cell, direction), from.R, from.T);
      if (from.T > 0) for (const cell of targetsOf(view, from.cell)) enter(cell, from.R, from.T - 1);
    }
    front = next;
  }
  return (cell) => mostR.has(cell);
}

interface PathNode extends Reach {
  readonly mole: Mole;
  /** The cells where it has broken a wall or met an item. */
  readonly cleared: readonly Cell[];
}

/** A breadth-first search that enters a cell again only with more R than before. */
function walksWithin(view: MazeView, moves: number): Map<Cell, Reach> {
  const nodes: PathNode[] = [{ mole: view, way: [], breaks: 0, cleared: [] }];
  const reached = new Map<Cell, Reach>();
  const mostR = new Map([[view.position, view.bag.R]]);
  for (const from of nodes) {
    if (from.way.length === moves || from.mole.position === view.exit) continue;
    for (const direction of DIRECTIONS) {
      const cell = beside(view, from.mole.position, direction);
      if (cell === undefined) continue;
      const way = [...from.way, direction];
      const mole = stepInto(from.mole, cell, from.cleared.includes(cell) ? '.' : view.signs[cell]);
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
  reached.delete(view.position);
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

/** The steps that would be left until the shuffle if an H were spent now: 0 if it would bring it on. */
export function shuffleAfterH(view: MazeView): number {
  const { steps } = spendH(view);
  return endsPeriod(steps) ? 0 : stepsLeftInPeriod(steps);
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
