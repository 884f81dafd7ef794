import { type Cell, type Direction, type Size, pointOf } from '../../grid.ts';
import type { MazeMove } from '../moves.ts';
import type { Bag } from '../step.ts';
import type { PersistentSet } from './persistent-set.ts';

/** The bag, and all that a route has changed on the board. Most moves leave it as it is, and share it. */
export interface Inventory extends Bag {
  /** Items that have left the board, by their numbers. */
  readonly takenR: PersistentSet;
  readonly takenF: PersistentSet;
  readonly takenH: PersistentSet;
  readonly takenT: PersistentSet;
  readonly takenMines: PersistentSet;
  /** Broken walls, by their cells. */
  readonly broken: PersistentSet;
}

export const NO_ITEM = -1;

/** A game at one moment, and the way there. */
export interface State {
  readonly cell: Cell;
  readonly steps: number;
  readonly shuffles: number;
  /** The item that the last shuffle sent to the spare cell. */
  readonly hopped: number;
  readonly inventory: Inventory;
  readonly parent: State | undefined;
  /** The move from the parent. A teleport's target is `cell`. */
  readonly move: Direction | 'h' | 't';
}

/** The states that a route's moves lead to, from the first move to the last. */
export function trail(end: State): State[] {
  const states: State[] = [];
  for (let state = end; state.parent; state = state.parent) states.push(state);
  return states.reverse();
}

export function movesTo(size: Size, end: State): MazeMove[] {
  return trail(end).map(({ move, cell }) => {
    if (move === 't') return { kind: 'teleport', to: pointOf(size, cell) };
    return move === 'h' ? { kind: 'h' } : { kind: 'step', direction: move };
  });
}
