// The game IDs of Mines in Simon Tatham's Puzzles: COLSxROWS:COL,ROW,mHEX, where HEX is a bitmap of the mines.
import { sha1 } from '@noble/hashes/legacy.js';
import { bytesToHex, hexToBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { type Cell, MAX_SIDE, type Point, type Size, area, cellAt, contains, pointOf } from '../../grid.ts';
import type { Board } from '../../minesweeper/board.ts';
import { Problem, excerpt } from '../../problem.ts';
import type { Line } from '../../text/lines.ts';
import { bitmapOf, boardFromBitmap } from './bytes.ts';
import { type OneLineFormat, findOneLine } from './one-line.ts';

export interface StartedBoard {
  readonly board: Board;
  /** The cell that the game opens with. */
  readonly start?: Cell;
}

/** The size and its options, alone or after a label or an address, then `:` and a board or `#` and a seed. */
const ID = /^(?:[^\s#]*#|[a-z ]+: *)?(\d+)[x×](\d+)(?:[a-z]\w*)?([:#])\s*(\S+(?: \S+)*)$/i;
const LAYOUT = /^(?:(\d+),\s*(\d+),\s*)?([mu]?)([\da-f]*)$/i;

const TATHAM: OneLineFormat = { matches: (text) => ID.test(unquote(text)), wrapped: /^[\da-f]+$/i };

export function isTatham(lines: readonly Line[]): boolean {
  return findOneLine(lines, TATHAM) !== undefined;
}

export function parseTatham(lines: readonly Line[]): StartedBoard {
  const { line, text, rest } = findOneLine(lines, TATHAM)!;
  const [, cols, rows, mark, head] = ID.exec(unquote(text))!;
  const layout = head + rest;
  if (mark === '#' || /^r/i.test(layout)) throw new Problem('idWithoutBoard', { line });

  const size = { rows: Number(rows), cols: Number(cols) };
  if (area(size) === 0 || Math.max(size.rows, size.cols) > MAX_SIDE) {
    throw new Problem('badStatedSize', { line, max: MAX_SIDE });
  }
  const [, col, row, form, hex] = LAYOUT.exec(layout) ?? [];
  if (hex === undefined) throw new Problem('badId', { line, text: excerpt(layout) });
  if (hex.length !== digitsFor(size)) {
    throw new Problem('idLength', { line, found: hex.length, digits: digitsFor(size) });
  }

  const bitmap = hexToBytes(hex.length % 2 ? `${hex}0` : hex);
  if (form.toLowerCase() === 'm') toggleMask(bitmap, size, ['back', 'front']);
  const board = boardFromBitmap(size, bitmap);
  if (board.mineCells.length === area(size)) throw new Problem('idAllMines', { line });
  if (col === undefined) return { board };
  const start: Point = [Number(row), Number(col)];
  if (!contains(size, start) || board.mineCells.includes(cellAt(size, start))) {
    throw new Problem('badIdStart', { line });
  }
  return { board, start: cellAt(size, start) };
}

/** Masked, as the game itself shares them, so that a glance at the ID gives nothing away. */
export function writeTatham({ board, start }: StartedBoard): string {
  const bitmap = bitmapOf(board);
  toggleMask(bitmap, board, ['front', 'back']);
  const opening = start === undefined ? '' : `${pointOf(board, start).reverse().join(',')},`;
  return `${board.cols}x${board.rows}:${opening}m${bytesToHex(bitmap).slice(0, digitsFor(board))}`;
}

/** Takes off a spreadsheet's quotes and an address's escapes. */
function unquote(text: string): string {
  return text.replace(/^"(.*)"$/, '$1').replace(/%(23|2c|3a)/gi, (escape) => decodeURIComponent(escape));
}

function digitsFor(size: Size): number {
  return Math.ceil(area(size) / 4);
}

/** XORs each half in turn with a stream hashed from the other. The opposite order undoes it. */
function toggleMask(bitmap: Uint8Array, size: Size, order: ('front' | 'back')[]): void {
  const middle = bitmap.length >> 1;
  const [front, back] = [bitmap.subarray(0, middle), bitmap.subarray(middle)];
  for (const half of order) {
    const [target, key] = half === 'front' ? [front, back] : [back, front];
    const keyed = sha1.create().update(key);
    for (let at = 0; at < target.length; at += sha1.outputLen) {
      const block = keyed
        .clone()
        .update(utf8ToBytes(String(at / sha1.outputLen)))
        .digest();
      target.subarray(at, at + block.length).forEach((_, i, part) => (part[i] ^= block[i]));
    }
    bitmap[bitmap.length - 1] &= 0xff << (bitmap.length * 8 - area(size));
  }
}
