// The longest game that a replay may hold, on the largest board.
import { type Cell, pointOf } from '../../src/core/grid.ts';
import type { Turn } from '../../src/core/history.ts';
import { layMines, mineMap } from '../../src/core/minesweeper/board.ts';
import type { MinesMove } from '../../src/core/minesweeper/moves.ts';
import { MinesGame } from '../../src/core/minesweeper/rules.ts';
import { dice, pickToFront } from '../../src/core/random.ts';
import { wasRefused } from '../../src/core/rules.ts';

const HUGE = { rows: 255, cols: 255, mines: 13_000 };
export const MAX_MOVES = 200_000;
export const LONG_GAME = { ...HUGE, ...layMines(HUGE, 0, 0), start: 0 };
export const ORDERS = ['row by row', 'at random'] as const;

/** Sets and lifts one flag for as long as there are moves to spare, and then reveals every safe cell. */
export function longGame(order: (typeof ORDERS)[number]): Turn<MinesMove>[] {
  const safe = [...mineMap(LONG_GAME).entries()].flatMap(([cell, mine]) => (mine ? [] : [cell]));
  if (order === 'at random') pickToFront(safe, safe.length, dice(0, 0));
  const game = new MinesGame(LONG_GAME);
  const reveals = safe.map((cell) => moveAt('reveal', cell)).filter((move) => !wasRefused(game.play(move)));
  const marks = Array.from({ length: MAX_MOVES - reveals.length }, (_, index) =>
    moveAt(index % 2 ? 'unmark' : 'flag', LONG_GAME.mineCells[0]),
  );
  // The three long pauses fall among the reveals.
  return [...marks, ...reveals].map((move, moveIndex) => ({
    move,
    time: 5000 * Math.max(Math.floor((4 * (moveIndex - marks.length)) / reveals.length), 0),
  }));
}

function moveAt(kind: MinesMove['kind'], cell: Cell): MinesMove {
  return { kind, at: pointOf(HUGE, cell) };
}
