import { type Cell, DIRECTIONS, type Point, type Size, beside, pointOf } from '../../core/grid.ts';
import type { Painter } from '../brush.ts';
import { routeTile } from '../tiles/route.ts';
import type { Tile } from '../tiles/sheets.ts';
import type { InSight } from './sight.ts';

/** The line that a win draws from the start to the exit. A teleport leaves a gap in it. */
export class WonRoute {
  /** The share of it that has been drawn. */
  progress = 0;
  readonly #pieces: { readonly tile: Tile; readonly at: Point }[];

  constructor(size: Size, cells: readonly Cell[]) {
    this.#pieces = cells.map((cell, index) => {
      const joins = [cells[index - 1], cells[index + 1]].filter((other) => other !== undefined);
      const sides = DIRECTIONS.filter((side) => joins.includes(beside(size, cell, side)!));
      return { tile: routeTile(sides), at: pointOf(size, cell) };
    });
  }

  paint(brush: Painter, inSight: InSight, alpha: number): void {
    const drawn = this.#pieces.slice(0, Math.ceil(this.#pieces.length * this.progress));
    for (const { tile, at } of drawn) if (inSight(...at)) brush.tile(tile, ...at, alpha);
  }
}
