import { Problem, excerpt } from './problem.ts';

export const MAX_SIDE = 255;

export interface Size {
  readonly rows: number;
  readonly cols: number;
}

/** A place as players and files name it. */
export type Point = [row: number, col: number];

/** A place as boards store it: its index in reading order. */
export type Cell = number;

export const DIRECTIONS = ['w', 'a', 's', 'd'] as const;
export type Direction = (typeof DIRECTIONS)[number];
export const OFFSETS: Record<Direction, Point> = { w: [-1, 0], a: [0, -1], s: [1, 0], d: [0, 1] };

export function area({ rows, cols }: Size): number {
  return rows * cols;
}

export function cellAt({ cols }: Size, [row, col]: Point): Cell {
  return row * cols + col;
}

export function pointOf({ cols }: Size, cell: Cell): Point {
  return [Math.floor(cell / cols), cell % cols];
}

export function contains({ rows, cols }: Size, [row, col]: Point): boolean {
  return Number.isInteger(row) && Number.isInteger(col) && row >= 0 && col >= 0 && row < rows && col < cols;
}

/** The cell one step away, or nothing at the edge. */
export function beside(size: Size, cell: Cell, direction: Direction): Cell | undefined {
  const [row, col] = pointOf(size, cell);
  const next: Point = [row + OFFSETS[direction][0], col + OFFSETS[direction][1]];
  return contains(size, next) ? cellAt(size, next) : undefined;
}

/** The up to eight cells around one, in reading order. */
export function neighbours({ rows, cols }: Size, cell: Cell): Cell[] {
  const row = Math.floor(cell / cols);
  const col = cell % cols;
  const around: Cell[] = [];
  for (let r = Math.max(row - 1, 0); r <= Math.min(row + 1, rows - 1); r++) {
    for (let c = Math.max(col - 1, 0); c <= Math.min(col + 1, cols - 1); c++) {
      if (r !== row || c !== col) around.push(r * cols + c);
    }
  }
  return around;
}

/**
 * Floods outward from the cells of `queue`. `enter` is asked about every neighbour of each, in reading order, and
 * returns whether the flood goes on from there. It makes no list of neighbours, since one click can flood 65,000 cells.
 */
export function flood({ rows, cols }: Size, queue: Cell[], enter: (cell: Cell) => boolean): void {
  for (let head = 0; head < queue.length; head++) {
    const row = Math.floor(queue[head] / cols);
    const col = queue[head] % cols;
    const left = Math.max(col - 1, 0);
    const right = Math.min(col + 1, cols - 1);
    for (let r = Math.max(row - 1, 0); r <= row + 1 && r < rows; r++) {
      for (let c = left; c <= right; c++) {
        if ((r !== row || c !== col) && enter(r * cols + c)) queue.push(r * cols + c);
      }
    }
  }
}

let lastTable: Size & { around: Cell[][] } = { rows: 0, cols: 0, around: [] };

/** Every cell's neighbours. A game asks for one size over and over, so the last table is cached. */
export function neighbourTable({ rows, cols }: Size): readonly (readonly Cell[])[] {
  if (lastTable.rows !== rows || lastTable.cols !== cols) {
    const around = Array.from({ length: rows * cols }, (_, cell) => neighbours({ rows, cols }, cell));
    lastTable = { rows, cols, around };
  }
  return lastTable.around;
}

/** For every cell, how many of its neighbours are among `cells`. */
export function countAround(size: Size, cells: Iterable<Cell>): Uint8Array {
  const counts = new Uint8Array(area(size));
  for (const cell of cells) for (const next of neighbours(size, cell)) counts[next]++;
  return counts;
}

/** Rows apart plus columns apart. */
export function distance(size: Size, from: Cell, to: Cell): number {
  const [a, b] = [pointOf(size, from), pointOf(size, to)];
  return Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]);
}

/** Cuts a board's cells, one sign each, into its rows. */
export function toRows({ rows, cols }: Size, signs: readonly string[]): string[] {
  return Array.from({ length: rows }, (_, row) => signs.slice(row * cols, (row + 1) * cols).join(''));
}

export function checkSize({ rows, cols }: Size): void {
  if (![rows, cols].every((side) => Number.isInteger(side) && side >= 1 && side <= MAX_SIDE)) {
    throw new Problem('badSize', { rows, cols, max: MAX_SIDE });
  }
}

/** Reads `ROW,COL` as a point of the board. */
export function parsePoint(size: Size, text: string): Point {
  const match = /^\s*(\d+)\s*[,; ]\s*(\d+)\s*$/.exec(text);
  const point: Point | null = match && [Number(match[1]), Number(match[2])];
  if (point && contains(size, point)) return point;
  throw new Problem('badPoint', { text: excerpt(text), lastRow: size.rows - 1, lastCol: size.cols - 1 });
}

/** The cell some steps away, stopping at the edge: how a cursor moves. */
export function slide(size: Size, cell: Cell, direction: Direction, steps = 1): Cell {
  const next = steps > 0 ? beside(size, cell, direction) : undefined;
  return next === undefined ? cell : slide(size, next, direction, steps - 1);
}

export function centreOf(size: Size): Cell {
  return cellAt(size, [Math.floor(size.rows / 2), Math.floor(size.cols / 2)]);
}
