import { type Cell, type Direction, DIRECTIONS, type Size, beside, distance, toRows } from '../grid.ts';
import type { Status } from '../rules.ts';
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
}

/** What a step would meet. */
export type Ahead = 'edge' | 'wall' | 'mine' | 'exit' | 'floor' | Bonus;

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
};

/** Whether a cell is ground that has yet to be uncovered. A bonus or the exit may lie on it. */
export function isCovered(view: MazeView, cell: Cell): boolean {
  return view.rules.covered && !view.counts.has(cell);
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
    return ahead !== 'edge' && (ahead !== 'wall' || view.bag.R > 0);
  });
}

export type TargetFault = 'targetWall' | 'targetSelf' | 'targetMine' | 'targetFar';

/** Why a T cannot reach a cell that shows `sign`, if it cannot. */
export function targetFault(
  from: Pick<MazeView, 'rows' | 'cols' | 'position' | 'rules'>,
  cell: Cell,
  sign: Sign,
): TargetFault | undefined {
  if (sign === '#') return 'targetWall';
  if (cell === from.position) return 'targetSelf';
  if (sign === '!') return 'targetMine';
  const { teleport } = from.rules;
  return teleport !== 'anywhere' && distance(from, from.position, cell) > teleport ? 'targetFar' : undefined;
}

export function canTeleportTo(view: MazeView, cell: Cell): boolean {
  return !targetFault(view, cell, view.signs[cell]);
}

/** An H left in the bag is worth nothing, so the player is reminded of it beside the exit. */
export function shouldSpendH(view: MazeView): boolean {
  return view.bag.H > 0 && distance(view, view.position, view.exit) === 1;
}

export function boardRows(view: MazeView): string[] {
  return toRows(view, view.signs);
}
