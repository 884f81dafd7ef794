// What the binary formats share: big-endian numbers, and the two ways in which they list mines.
import { type Cell, MAX_SIDE, type Point, type Size, area, cellAt, contains } from '../../grid.ts';
import type { Board, Field } from '../../minesweeper/board.ts';
import { Problem } from '../../problem.ts';

/** Reads a file from front to back. Whatever is missing or wrong is reported with the format and the byte. */
export class ByteReader {
  readonly #format: string;
  readonly #bytes: Uint8Array;
  #offset = 0;

  constructor(format: string, bytes: Uint8Array) {
    this.#format = format;
    this.#bytes = bytes;
  }

  /** The index of the next byte. */
  get offset(): number {
    return this.#offset;
  }

  seek(offset: number): void {
    if (offset > this.#bytes.length) throw this.problem('fileCutShort', this.#bytes.length);
    this.#offset = offset;
  }

  skip(size: number): void {
    this.seek(this.#offset + size);
  }

  skipPast(byte: number): void {
    while (this.uint() !== byte);
  }

  take(size: number): Uint8Array {
    this.skip(size);
    return this.#bytes.subarray(this.#offset - size, this.#offset);
  }

  uint(size = 1): number {
    this.skip(size);
    let value = 0;
    for (let i = this.#offset - size; i < this.#offset; i++) value = value * 256 + this.#bytes[i];
    return value;
  }

  int16(): number {
    return (this.uint(2) << 16) >> 16;
  }

  problem(
    code: 'fileCutShort' | 'badFileField' | 'badFileMine' | 'badFileValue' | 'badFileEvent',
    byte: number,
  ): Problem {
    return new Problem(code, { format: this.#format, byte });
  }
}

/** Reads a board's two sides, a byte each, and its number of mines. */
export function readFieldBytes(reader: ByteReader, first: 'rows' | 'cols', smallestSide = 0): Field {
  const { offset } = reader;
  const sides = [reader.uint() + smallestSide, reader.uint() + smallestSide];
  const [rows, cols] = first === 'rows' ? sides : sides.reverse();
  const mines = reader.uint(2);
  if (mines >= rows * cols || Math.max(rows, cols) > MAX_SIDE) throw reader.problem('badFileField', offset);
  return { rows, cols, mines };
}

/** Reads two bytes a mine, which `toPoint` makes a row and a column. */
export function readMineList(
  reader: ByteReader,
  { rows, cols, mines }: Field,
  toPoint: (first: number, second: number) => Point,
): Board {
  const size = { rows, cols };
  const cells = new Set<Cell>();
  while (cells.size < mines) {
    const point = toPoint(reader.uint(), reader.uint());
    if (!contains(size, point) || cells.has(cellAt(size, point))) {
      throw reader.problem('badFileMine', reader.offset - 2);
    }
    cells.add(cellAt(size, point));
  }
  return { rows, cols, mineCells: [...cells].sort((a, b) => a - b) };
}

/** One bit a cell, in reading order, top bit first. */
export function boardFromBitmap({ rows, cols }: Size, bitmap: Uint8Array): Board {
  const mineCells: Cell[] = [];
  for (let cell = 0; cell < rows * cols; cell++) {
    if (bitmap[cell >> 3] & (0x80 >> (cell & 7))) mineCells.push(cell);
  }
  return { rows, cols, mineCells };
}

export function bitmapOf(board: Board): Uint8Array {
  const bitmap = new Uint8Array(Math.ceil(area(board) / 8));
  for (const cell of board.mineCells) bitmap[cell >> 3] |= 0x80 >> (cell & 7);
  return bitmap;
}
