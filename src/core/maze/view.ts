import {
  type Cell,
  DIRECTIONS,
  type Direction,
  type Size,
  beside,
  distance,
  neighbourTable,
  toRows,
} from '../grid.ts';
import type { Status } from '../rules.ts';
import { isWall } from './cave/twists.ts';
import type { LevelRules } from './level-rules.ts';
import type { Bonus, Item, Sign } from './level.ts';
import type { Mole } from './step.ts';

/** What the player of a maze can see. */
export interface MazeView extends Size, Mole {
  readonly rules: LevelRules;
  readonly status: Status;

  readonly shuffles: number;

  readonly exit: Cell;

  /** With buried mines: how many are on the board. */
  readonly mines: number | undefined;
  /** The board as it stands, one sign a cell. A hidden mine reads as floor. */
  readonly signs: readonly Sign[];
  readonly items: readonly Item[];
  /** Where the next shuffle will put those items, unless the player stands there. */
  readonly coming: readonly Item[];
  /** Where the next shuffle will put an item that is due on the player's cell. */
  readonly spare: Cell;
  /** With hidden mines: the count that each wall shows, and each cell of the trail or uncovered cell. */
  readonly counts: ReadonlyMap<Cell, number>;
  /** Where buried mines have exploded or been defused. */
  readonly craters: readonly Cell[];
  readonly cave?: CaveView;
}

/** Some cells, and how many mines they hold. */
export interface Patch {
  readonly cells: readonly Cell[];
  readonly mines: number;
}

/** What a cave adds to the view. Every cell, here and in the view, is as the wheels now stand. */
export interface CaveView {
  readonly turns: number;
  /** How many have been picked up. */
  readonly gems: number;
  /** In reading order, each with the cells in its light. */
  readonly lanterns: readonly (Patch & { readonly cell: Cell })[];
  /** In the order of their headers. */
  readonly veins: readonly Patch[];
  /**
   * For each of the next three turns, the lanterns and the counts near wheels that will then take in covered
   * ground. One that the screen has shown before, when the wheels last stood so, has its `mines`.
   */
  readonly otherTurns: readonly (readonly (Patch | Omit<Patch, 'mines'>)[])[];
  /** If the last move turned the wheels: the board after that move and before its turn. */
  readonly beforeTurn?: MazeView;
}

/** What a step would meet. */
export type Ahead = 'edge' | 'wall' | 'mine' | 'exit' | 'floor' | 'gem' | 'lantern' | Bonus;

const AHEAD: Record<Sign, Ahead> = {
  '#': 'wall',
  '!': 'mine',
  E: 'exit',
  B: 'floor',
  '.': 'floor',
  R: 'R',
  F: 'F',
  H: 'H',
  T: 'T',
  G: 'gem',
  L: 'lantern',
};

/** Whether a cell is ground that has yet to be uncovered. A bonus, a gem or the exit may lie on it. */
export function isCovered(view: MazeView, cell: Cell): boolean {
  return view.rules.covered && !view.counts.has(cell) && view.signs[cell] !== 'L';
}

export function lookAt(view: MazeView, cell: Cell | undefined): Ahead {
  return cell === undefined ? 'edge' : AHEAD[view.signs[cell]];
}

export function lookAhead(view: MazeView, direction: Direction): Ahead {
  return lookAt(view, beside(view, view.position, direction));
}

/** The directions in which a step would move the player. */
export function openDirections(view: MazeView): Direction[] {
  if (view.status !== 'playing') return [];
  return DIRECTIONS.filter((direction) => {
    const ahead = lookAhead(view, direction);
    return ahead !== 'edge' && ahead !== 'lantern' && (ahead !== 'wall' || view.bag.R > 0);
  });
}

export type TargetFault = 'targetWall' | 'targetSelf' | 'targetMine' | 'targetFar';

/** Why a T cannot reach a cell that shows `sign`, if it cannot. */
export function targetFault(
  from: Pick<MazeView, 'rows' | 'cols' | 'position' | 'rules'>,
  cell: Cell,
  sign: Sign,
): TargetFault | undefined {
  if (isWall(sign)) return 'targetWall';
  if (cell === from.position) return 'targetSelf';
  if (sign === '!') return 'targetMine';
  const { teleport } = from.rules;
  return teleport !== 'anywhere' && distance(from, from.position, cell) > teleport ? 'targetFar' : undefined;
}

export function canTeleportTo(view: MazeView, cell: Cell): boolean {
  return !targetFault(view, cell, view.signs[cell]);
}

/** An H left in the bag is worth nothing, so the player is reminded of it beside the exit. A cave is not played for steps. */
export function shouldSpendH(view: MazeView): boolean {
  return view.bag.H > 0 && !view.cave && distance(view, view.position, view.exit) === 1;
}

export function boardRows(view: MazeView): string[] {
  return toRows(view, view.signs);
}

/** A count on the screen, of whatever kind: some cells and the mines among them. */
export interface ShownCount extends Patch {
  readonly kind: 'cell' | 'lantern' | 'vein';
  /** Where its number stands. A vein's is its first cell. */
  readonly at: Cell;
}

export function shownCounts(view: MazeView): ShownCount[] {
  const around = neighbourTable(view);
  const { lanterns = [], veins = [] } = view.cave ?? {};
  return [
    ...Array.from(view.counts, ([at, mines]): ShownCount => ({
      kind: 'cell',
      at,
      cells: around[at],
      mines,
    })),
    ...lanterns.map(({ cell, ...light }): ShownCount => ({ kind: 'lantern', at: cell, ...light })),
    ...veins.map((vein): ShownCount => ({ kind: 'vein', at: vein.cells[0], ...vein })),
  ];
}

/** Whether a cell is plain ground that the screen does not show to be safe. */
export function mayHideMine(view: MazeView, cell: Cell): boolean {
  return view.rules.unseen && view.signs[cell] === '.' && !view.counts.has(cell);
}
