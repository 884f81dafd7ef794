import { type Cell, type Point, type Size, area } from '../core/grid.ts';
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
  /** By cell, where the front is when its cover has gone. It is 0 for a cell that is no part of the flood. */
  readonly #goneAt: Float32Array;

  constructor(size: Size, empties: readonly Cell[], [row, col]: Point) {
    const goneAt = (this.#goneAt = new Float32Array(area(size)));
    this.end = empties.reduce((end, cell) => {
      const down = Math.floor(cell / size.cols) - row;
      const across = (cell % size.cols) - col;
      goneAt[cell] = Math.sqrt(down * down + across * across) + WIDTH;
      return Math.max(end, goneAt[cell]);
    }, WIDTH);
    this.duration = Math.min(this.end * MS_A_CELL, LONGEST_MS);
  }

  /** The opacity of what is left of a cell's cover. */
  coverAt(cell: Cell): number {
    return ALPHA * clamp((this.#goneAt[cell] - this.front) / WIDTH, 0, 1);
  }
}
