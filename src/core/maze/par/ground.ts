import { type Cell, DIRECTIONS, type Size, area, beside } from '../../grid.ts';
import type { LevelRules } from '../level-rules.ts';

export const EDGE = -1;

/** The distance to a cell that cannot be reached. No route on the largest board is as long. */
export const FAR = 0xffff;

/** A board without its items, laid out for searches that ask the same things millions of times. */
export class Ground implements Size {
  readonly rows: number;
  readonly cols: number;
  readonly exit: Cell;
  /** The range of a T. `anywhere` is a range that spans the board. */
  readonly range: number;
  readonly walls: Uint8Array;
  /** Four entries a cell, in the order of DIRECTIONS: the cell that way, or EDGE. */
  readonly sides: Int32Array;
  readonly #rowOf: Uint8Array;
  readonly #colOf: Uint8Array;

  constructor({
    rows,
    cols,
    exit,
    rules: { teleport },
    signs,
  }: Size & { exit: Cell; rules: LevelRules; signs: Iterable<string> }) {
    this.rows = rows;
    this.cols = cols;
    this.exit = exit;
    this.range = Math.min(teleport === 'anywhere' ? Infinity : teleport, rows + cols);
    this.walls = Uint8Array.from(signs, (sign) => Number(sign === '#'));
    this.#rowOf = this.walls.map((_, cell) => Math.floor(cell / cols));
    this.#colOf = this.walls.map((_, cell) => cell % cols);
    this.sides = new Int32Array(area(this) * 4).map(
      (_, side) => beside(this, side >> 2, DIRECTIONS[side & 3]) ?? EDGE,
    );
  }

  /** The fewest moves between two cells if there were no walls. */
  leaps(from: Cell, to: Cell, teleports: number): number {
    const apart =
      Math.abs(this.#rowOf[from] - this.#rowOf[to]) + Math.abs(this.#colOf[from] - this.#colOf[to]);
    if (teleports === 0 || this.range < 2) return apart;
    return Math.max(apart - teleports * (this.range - 1), Math.ceil(apart / this.range));
  }

  /** The other cells within the range of a T, walls included. */
  inRange(from: Cell): Cell[] {
    const [row, col] = [this.#rowOf[from], this.#colOf[from]];
    const cells: Cell[] = [];
    for (let r = Math.max(row - this.range, 0); r <= Math.min(row + this.range, this.rows - 1); r++) {
      const reach = this.range - Math.abs(r - row);
      for (let c = Math.max(col - reach, 0); c <= Math.min(col + reach, this.cols - 1); c++) {
        if (r !== row || c !== col) cells.push(r * this.cols + c);
      }
    }
    return cells;
  }

  /** For each cell, the least of `values` within the range of a T. */
  leastInRange(values: Uint16Array): Uint16Array {
    const { sides } = this;
    let least = values.slice();
    if (this.range === this.rows + this.cols) return least.fill(least.reduce((a, b) => Math.min(a, b)));
    let wider = least.slice();
    for (let ring = 0; ring < this.range; ring++) {
      for (let cell = 0; cell < least.length; cell++) {
        let value = least[cell];
        for (let side = cell * 4; side < cell * 4 + 4; side++) {
          if (sides[side] !== EDGE && least[sides[side]] < value) value = least[sides[side]];
        }
        wider[cell] = value;
      }
      [least, wider] = [wider, least];
    }
    return least;
  }

  /** Lowers each cell's value to that of any floor it can walk to, plus 1 a step. In place. */
  spread(values: Uint16Array): Uint16Array {
    const { walls, sides } = this;
    // Two queues in rising order, the given values and the lowered ones, stand in for a heap.
    const given = new Uint32Array(values.length);
    const lowered = new Uint16Array(values.length);
    let count = 0;
    for (let cell = 0; cell < values.length; cell++) {
      if (!walls[cell] && values[cell] < FAR) given[count++] = (values[cell] << 16) | cell;
    }
    given.subarray(0, count).sort();
    for (let next = 0, head = 0, tail = 0; next < count || head < tail;) {
      const isGiven = head === tail || (next < count && given[next] >>> 16 < values[lowered[head]]);
      const cell = isGiven ? given[next++] & 0xffff : lowered[head++];
      const value = values[cell] + 1;
      for (let side = cell * 4; side < cell * 4 + 4; side++) {
        const other = sides[side];
        if (other === EDGE || values[other] <= value) continue;
        values[other] = value;
        if (!walls[other]) lowered[tail++] = other;
      }
    }
    return values;
  }
}
