// MBF, the boards of Minesweeper X: cols, rows, mines(2), then a column and a row for each mine.
import { pointOf } from '../grid.ts';
import type { Board } from '../minesweeper/board.ts';
import { ByteReader, readField, readMineList } from './bytes.ts';

const HEADER_SIZE = 4;

/** Whether the file is as long as its number of mines says. */
export function isMbf(bytes: Uint8Array): boolean {
  return resemblesMbf(bytes) && bytes.length === HEADER_SIZE + 2 * minesOf(bytes);
}

/** Whether the file, whatever its length, begins as an MBF would. */
export function resemblesMbf(bytes: Uint8Array): boolean {
  const [cols, rows] = bytes;
  const firstMines = bytes.subarray(HEADER_SIZE, HEADER_SIZE + 2 * Math.min(minesOf(bytes), 3));
  return (
    bytes.length >= HEADER_SIZE &&
    minesOf(bytes) < rows * cols &&
    firstMines.every((byte, index) => byte < (index % 2 ? rows : cols))
  );
}

export function parseMbf(bytes: Uint8Array): Board {
  const reader = new ByteReader('MBF', bytes);
  const board = readMbf(reader);
  if (reader.offset < bytes.length) throw reader.problem('fileTooLong', reader.offset);
  return board;
}

/** RMV holds its board in this form too. */
export function readMbf(reader: ByteReader): Board {
  return readMineList(reader, readField(reader, 'cols'), (col, row) => [row, col]);
}

export function writeMbf(board: Board): Uint8Array {
  const { rows, cols, mineCells } = board;
  const points = mineCells.flatMap((cell) => pointOf(board, cell).reverse());
  return Uint8Array.from([cols, rows, mineCells.length >> 8, mineCells.length & 0xff, ...points]);
}

function minesOf(bytes: Uint8Array): number {
  return bytes[2] * 256 + bytes[3];
}
