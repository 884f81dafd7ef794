// Positions and boards as text. A position is a `mines` header and rows of signs, and a board is rows of `*` and `.`.
import { area, toRows } from '../grid.ts';
import { Problem, excerpt } from '../problem.ts';
import { type TextGrid, readTextGrid } from '../text-grid.ts';
import { type Board, checkField, fieldOf } from './board.ts';
import { type Position, checkMinesFit } from './position.ts';

/** Each sign stands at the index of its face. */
const SIGNS = '012345678-F';

export function parsePosition(text: string): Position {
  return checkMinesFit(parseAnyPosition(text));
}

/** For a position that is still being entered, and may have more mines than room for them. */
export function parseAnyPosition(text: string): Position {
  const parsed = readTextGrid(text, { signs: SIGNS, headers: ['mines'] });
  const mines = parsed.headers.get('mines');
  if (!mines) throw new Problem('noMinesHeader');
  if (!/^\d{1,9}$/.test(mines.text))
    throw new Problem('badMinesTotal', { line: mines.line, text: excerpt(mines.text) });
  return toPosition(parsed, Number(mines.text));
}

/** Reads the library's form of a position, where every string is a row and none is a title. */
export function positionFromGrid({ mines, grid }: { mines: number; grid: readonly string[] }): Position {
  if (
    !Number.isInteger(mines) ||
    mines < 0 ||
    !Array.isArray(grid) ||
    grid.some((row) => typeof row !== 'string')
  ) {
    throw new Problem('badPosition');
  }
  const parsed = readTextGrid(grid.join('\n'), { signs: SIGNS, headers: [] });
  if (parsed.rows !== grid.length) throw new Problem('badPosition');
  return checkMinesFit(toPosition(parsed, mines));
}

export function writePosition(position: Position): string {
  const signs = Array.from(position.faces, (face) => SIGNS[face] ?? '-');
  return [`mines: ${position.mines}`, ...toRows(position, signs)].join('\n');
}

function toPosition({ rows, cols, signs }: TextGrid, mines: number): Position {
  return { rows, cols, mines, faces: Uint8Array.from(signs, (sign) => SIGNS.indexOf(sign)) };
}

export function parseBoard(text: string): Board {
  const { rows, cols, signs } = readTextGrid(text, { signs: '*.', headers: [] });
  const board = { rows, cols, mineCells: [...signs.matchAll(/\*/g)].map((match) => match.index) };
  checkField(fieldOf(board));
  return board;
}

export function writeBoard(board: Board): string {
  const signs = Array<string>(area(board)).fill('.');
  for (const cell of board.mineCells) signs[cell] = '*';
  return toRows(board, signs).join('\n');
}
