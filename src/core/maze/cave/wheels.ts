// A wheel turns a square of ground, and all that is on it. So a piece of ground, a tile, is not tied to
// a cell: it is named by the cell that it starts on, and what is known of it stays true wherever it rides.
import { type Cell, type Point, type Size, area, cellAt, contains, pointOf } from '../../grid.ts';
import { range } from '../../math.ts';

export const WHEEL_SIDES = { min: 2, max: 5 };

/** After this many turns, every tile is back on its own cell. */
export const QUARTERS = 4;

export interface Wheel {
  readonly top: number;
  readonly left: number;
  readonly side: number;
}

/** A level or a view. */
export interface Wheeled extends Size {
  readonly rules: { readonly wheels: readonly Wheel[] };
}

export function wheelAt(board: Wheeled, cell: Cell): Wheel | undefined {
  const [row, col] = pointOf(board, cell);
  return board.rules.wheels.find(
    ({ top, left, side }) => row >= top && row < top + side && col >= left && col < left + side,
  );
}

/** A wheel's cells, and with a `rim` of 1 those around it too. */
export function cellsOfWheel(size: Size, { top, left, side }: Wheel, rim = 0): Cell[] {
  const offsets = range(side + 2 * rim).map((offset) => offset - rim);
  const points = offsets.flatMap((down) => offsets.map((across): Point => [top + down, left + across]));
  return points.filter((point) => contains(size, point)).map((point) => cellAt(size, point));
}

/** The cells whose neighbours a turn changes. */
export function cellsNearWheels(board: Wheeled): Cell[] {
  return [...new Set(board.rules.wheels.flatMap((wheel) => cellsOfWheel(board, wheel, 1)))];
}

/** Where so many turns take what is on a cell. With negative `turns`, where it came from. */
export function turned(board: Wheeled, cell: Cell, turns: number): Cell {
  const wheel = wheelAt(board, cell);
  if (!wheel) return cell;
  const { top, left, side } = wheel;
  let [row, col] = pointOf(board, cell);
  for (let turn = 0; turn < quarterOf(turns); turn++)
    [row, col] = [top + col - left, left + side - 1 - (row - top)];
  return cellAt(board, [row, col]);
}

export function quarterOf(turns: number): number {
  return ((turns % QUARTERS) + QUARTERS) % QUARTERS;
}

/** `turned` as a table, for loops over many cells. */
export class TurnTable {
  readonly #byQuarter: Uint16Array[];

  constructor(board: Wheeled) {
    const still = new Uint16Array(area(board)).map((_, cell) => cell);
    const riding = board.rules.wheels.flatMap((wheel) => cellsOfWheel(board, wheel));
    this.#byQuarter = range(QUARTERS).map((turns) => {
      const cells = riding.length > 0 ? still.slice() : still;
      for (const cell of riding) cells[cell] = turned(board, cell, turns);
      return cells;
    });
  }

  /** By tile, the cell that it is on after so many turns. */
  cells(turns: number): Uint16Array {
    return this.#byQuarter[quarterOf(turns)];
  }

  /** By cell, the tile that is on it after so many turns. */
  tiles(turns: number): Uint16Array {
    return this.cells(-turns);
  }
}
