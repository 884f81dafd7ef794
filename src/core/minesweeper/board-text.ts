// A board as rows of `*` and `.`.
import { toRows } from '../grid.ts';
import { readTextGrid } from '../text-grid.ts';
import { type Board, checkField, fieldOf, mineMap } from './board.ts';

export function parseBoard(text: string): Board {
  const { rows, cols, signs } = readTextGrid(text, { signs: '*.', headers: [] });
  const board = { rows, cols, mineCells: [...signs.matchAll(/\*/g)].map((match) => match.index) };
  checkField(fieldOf(board));
  return board;
}

export function writeBoard(board: Board): string {
  return toRows(
    board,
    Array.from(mineMap(board), (mine) => (mine ? '*' : '.')),
  ).join('\n');
}
