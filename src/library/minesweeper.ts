import { mineOdds } from '../core/minesweeper/solver/grid-knowledge.ts';
import { pointOf } from '../core/grid.ts';
import type { Position as Faces } from '../core/minesweeper/position.ts';
import { positionFromGrid } from '../core/minesweeper/notation.ts';
import { bestCell } from '../core/minesweeper/solver/best-move.ts';
import { MineSweeper as TextGame, layQuarter } from '../core/minesweeper/text-game.ts';
import { checkType, randomSeed, seedOr } from './arguments.ts';

export interface Position {
  /** All the mines of the board, flagged or not. */
  readonly mines: number;
  /** A string a row: `0` to `8`, `-` for a covered cell, and `F` for a flag, which is no evidence. */
  readonly grid: readonly string[];
}

export interface Probabilities {
  /** Each cell's chance of a mine, by rows, with `null` for a revealed cell. */
  probabilities: (number | null)[][];
  /** False when the position was too large to count, and the uncertain cells are estimates. */
  exact: boolean;
}

/** Text Minesweeper: a quarter of the cells are mines, and a pick reveals one cell. */
export class MineSweeper extends TextGame {
  /** Without a seed, each game has other mines. */
  constructor(rows: number, cols: number, seed?: number) {
    checkType('rows', rows, 'number');
    checkType('cols', cols, 'number');
    super(layQuarter({ rows, cols }, seedOr(seed, randomSeed)));
  }
}

/** Throws if no layout of mines fits the position. */
export function probabilities(position: Position): Probabilities {
  return probabilitiesOf(read(position));
}

/** A cell that is safe if there is one, or else the guess likeliest to win. Throws on an impossible position. */
export function bestMove(position: Position): [row: number, col: number] {
  const faces = read(position);
  return pointOf(faces, bestCell(faces));
}

export function probabilitiesOf(position: Faces): Probabilities {
  const { rows, cols } = position;
  const { odds, exact } = mineOdds(position);
  const cells = Array.from(odds, (chance) => (Number.isNaN(chance) ? null : chance));
  return {
    probabilities: Array.from({ length: rows }, (_, row) => cells.slice(row * cols, (row + 1) * cols)),
    exact,
  };
}

function read(position: Position): Faces {
  checkType('position', position, 'object');
  return positionFromGrid(position);
}
