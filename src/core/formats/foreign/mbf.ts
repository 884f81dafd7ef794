// MBF, the boards of Minesweeper X: cols, rows, mines(2), then a column and a row for each mine.
import { pointOf } from '../../grid.ts';
import type { Board } from '../../minesweeper/board.ts';
import { ByteReader, readFieldBytes, readMineList } from './bytes.ts';

const HEADER_SIZE = 4;

/** MBF has no signature. A file is one if it is as long as its number of mines says, and begins on its board. */
export function isMbf(bytes: Uint8Array): boolean {
  const [cols, rows] = bytes;
  const mines = bytes[2] * 256 + bytes[3];
  const firstMines = bytes.subarray(HEADER_SIZE, HEADER_SIZE + 6);
  return (
    bytes.length === HEADER_SIZE + 2 * mines &&
    mines < rows * cols &&
    firstMines.every((byte, index) => byte < (index % 2 ? rows : cols))
  );
}

export function parseMbf(bytes: Uint8Array): Board {
  return readMbf(new ByteReader('MBF', bytes));
}

/** RMV holds its board in this form too. */
export function readMbf(reader: ByteReader): Board {
  return readMineList(reader, readFieldBytes(reader, 'cols'), (col, row) => [row, col]);
}

export function writeMbf(board: Board): Uint8Array {
  const { rows, cols, mineCells } = board;
  const points = mineCells.flatMap((cell) => pointOf(board, cell).reverse());
  return Uint8Array.from([cols, rows, mineCells.length >> 8, mineCells.length & 0xff, ...points]);
}
