// The board links of the ZiNi calculator and LlamaSweeper: `?b=SIZE&m=MINES`, the mines as a bitmap in base 32.
import { MAX_SIDE, type Size, area } from '../../grid.ts';
import { type Board, LEVELS, mineMap } from '../../minesweeper/board.ts';
import { Problem, excerpt } from '../../problem.ts';
import type { Line } from '../../text/lines.ts';
import { type OneLineFormat, findOneLine } from './one-line.ts';

const CALCULATOR = 'https://pttacgfans.github.io/Minesweeper-ZiNi-Calculator/';

/** `b=1` to `b=3`. */
const NUMBERED_SIZES: readonly Size[] = [LEVELS.beginner, LEVELS.intermediate, LEVELS.expert];
const CELLS_A_SIGN = 5;
const BASE = 2 ** CELLS_A_SIGN;

const LINK: OneLineFormat = {
  matches: (text) => parameter(text, 'b') !== undefined && parameter(text, 'm') !== undefined,
  wrapped: /^[\da-v]+$/,
};

export function isBoardLink(lines: readonly Line[]): boolean {
  return findOneLine(lines, LINK) !== undefined;
}

export function parseBoardLink(lines: readonly Line[]): Board {
  const { line, text, rest } = findOneLine(lines, LINK)!;
  const size = readSize(parameter(text, 'b')!, line);
  const head = parameter(text, 'm')!;
  const length = signsFor(size);
  // Missing signs count as 0, so a link that has lost its end must not pass for a whole one.
  const isWrapped = rest !== '' && head.length < length;
  const signs = isWrapped ? head + rest : head;
  if (!/^[\da-v]*$/i.test(signs) || (isWrapped && signs.length !== length)) {
    throw new Problem('badLinkMines', { line, length });
  }

  const bits = Array.from(signs, (sign) => parseInt(sign, BASE).toString(2).padStart(CELLS_A_SIGN, '0'));
  const mineCells = Array.from(bits.join('').matchAll(/1/g), (match) => match.index);
  if (mineCells.length >= area(size) || mineCells.some((cell) => cell >= area(size))) {
    throw new Problem('linkMinesDoNotFit', { line, ...size });
  }
  return { ...size, mineCells };
}

/** A link that opens the board in the ZiNi calculator, and that LlamaSweeper imports. */
export function writeBoardLink(board: Board): string {
  const bits = mineMap(board).join('');
  const signs = Array.from({ length: signsFor(board) }, (_, index) => {
    const group = bits.slice(index * CELLS_A_SIGN, (index + 1) * CELLS_A_SIGN);
    return parseInt(group.padEnd(CELLS_A_SIGN, '0'), 2).toString(BASE);
  });
  return `${CALCULATOR}?b=${writeSize(board)}&m=${signs.join('')}`;
}

/** A value ends where the address does: at a space, a bracket, a quote or a sentence's last mark. */
function parameter(text: string, name: 'b' | 'm'): string | undefined {
  const value = new RegExp(`(?:^|[?&]|&amp;)${name}=([^&#\\s)\\]>"'\`]*)`, 'i').exec(text)?.[1];
  return value?.replace(/(?<!\.)[.,!?]$/, '');
}

/** A level's number, or the width and the height in equally many digits. */
function readSize(digits: string, line: number): Size {
  const half = digits.length / 2;
  const { rows, cols } = /^[123]$/.test(digits)
    ? NUMBERED_SIZES[Number(digits) - 1]
    : { cols: Number(digits.slice(0, half)), rows: Number(digits.slice(half)) };
  if (!/^([123]|(\d\d)+)$/.test(digits)) throw new Problem('badLinkSize', { line, text: excerpt(digits) });
  if (Math.min(rows, cols) < 1 || Math.max(rows, cols) > MAX_SIDE) {
    throw new Problem('badStatedSize', { line, max: MAX_SIDE });
  }
  return { rows, cols };
}

function writeSize({ rows, cols }: Size): string {
  const number = NUMBERED_SIZES.findIndex((size) => size.rows === rows && size.cols === cols) + 1;
  const digits = String(Math.max(rows, cols)).length;
  return number > 0
    ? String(number)
    : [cols, rows].map((side) => String(side).padStart(digits, '0')).join('');
}

function signsFor(size: Size): number {
  return Math.ceil(area(size) / CELLS_A_SIGN);
}
