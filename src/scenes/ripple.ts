import { type Cell, type Point, type Size, pointOf } from '../core/grid.ts';
import { clamp } from '../core/math.ts';

/** In cells. */
const WIDTH = 2.5;
/** Pale, so that no open cell passes for a covered one. */
const ALPHA = 0.55;
const MS_A_CELL = 22;
const LONGEST_MS = 420;

/** The covers of a flood's empty cells, fading outward. Its numbers show at once, as fast players need. */
export class Ripple {
  /** How far it has come, from 0 to `end`. */
  front = 0;
  readonly end: number;
  readonly duration: number;
  readonly #distances = new Map<Cell, number>();

  constructor(size: Size, empties: readonly Cell[], from: Point) {
    let farthest = 0;
    for (const cell of empties) {
      const [row, col] = pointOf(size, cell);
      const distance = Math.hypot(row - from[0], col - from[1]);
      this.#distances.set(cell, distance);
      farthest = Math.max(farthest, distance);
    }
    this.end = farthest + WIDTH;
    this.duration = Math.min(this.end * MS_A_CELL, LONGEST_MS);
  }

  /** The opacity of what is left of a cell's cover. */
  coverAt(cell: Cell): number {
    const ahead = (this.#distances.get(cell) ?? -Infinity) + WIDTH - this.front;
    return ALPHA * clamp(ahead / WIDTH, 0, 1);
  }
}
