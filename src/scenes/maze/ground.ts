// The cells of a maze without what moves on them, and their counts.
import { type Cell, type Point, neighbours, pointOf } from '../../core/grid.ts';
import { cellsOfWheel } from '../../core/maze/cave/wheels.ts';
import { type Patch, isCovered, mayHideMine } from '../../core/maze/view.ts';
import type { Marks } from '../../core/maze/preview/walk.ts';
import type { MazePicture } from '../../play/pictures.ts';
import { isDone } from '../../play/walk/tally.ts';
import { type Painter, sprite } from '../brush.ts';
import { fixedSigns } from '../tiles/cave.ts';
import {
  LONE_WALL,
  STAIRS,
  countTile,
  coveredTile,
  groundTile,
  itemTile,
  ornamentTile,
} from '../tiles/maze.ts';
import type { Tile } from '../tiles/sheets.ts';
import type { InSight } from './sight.ts';

/** From the middle of a cell to a badge in its corner, in cells. */
export const CORNER = 0.28;
/** The opacity of a count that has nothing more to tell. */
export const DONE = 0.35;
/** Among hidden mines most walls show a 0, which must not drown the other counts. */
const HIDDEN_ZERO = 0.6;

/** A board as it stands between two moves or marks. It keeps what every frame would work out again. */
export class DrawnGround {
  readonly view: MazePicture['view'];
  readonly marks: Marks;
  readonly riding: ReadonlySet<Cell>;
  readonly gems: readonly Cell[];
  readonly #fixedSigns: ArrayLike<string>;
  readonly #done = new Map<Cell | Patch, boolean>();

  constructor(view: MazePicture['view'], marks: Marks) {
    this.view = view;
    this.marks = marks;
    this.riding = new Set(view.rules.wheels.flatMap((wheel) => cellsOfWheel(view, wheel)));
    this.gems = view.cave ? view.signs.flatMap((sign, cell) => (sign === 'G' ? cell : [])) : [];
    this.#fixedSigns = fixedSigns(view);
  }

  /** Of a cell's own count, a lantern's or a vein's. */
  isDone(count: Cell | Patch): boolean {
    const { view, marks } = this;
    if (!view.rules.covered || view.status !== 'playing') return false;
    if (!this.#done.has(count)) {
      const patch =
        typeof count === 'number'
          ? { cells: neighbours(view, count), mines: view.counts.get(count)! }
          : count;
      this.#done.set(count, isDone(view, marks, patch));
    }
    return this.#done.get(count)!;
  }

  isBare(cell: Cell): boolean {
    return mayHideMine(this.view, cell);
  }

  floorAt(cell: Cell): Tile {
    const { view } = this;
    if (isCovered(view, cell)) return coveredTile(view, cell);
    return cell === view.exit ? 'floor' : groundTile(view, this.#fixedSigns, cell, view.rules.unseen);
  }

  /** What stands on a cell for good, and its count or, on a wall without one, its ornament. */
  paintFixture(brush: Painter, cell: Cell, row: number, col: number): void {
    const { view } = this;
    const count = view.counts.get(cell);
    const sign = view.signs[cell];
    if (cell === view.exit)
      brush.tile(view.floor ? (view.floor === view.length ? 'star' : STAIRS) : 'exit', row, col);
    if (sign === 'G') brush.tile(itemTile(sign), row, col);
    if (sign === '#' && this.riding.has(cell)) brush.tile(LONE_WALL, row, col);
    if (count === undefined) {
      const ornament = ornamentTile(view, view.signs, cell);
      if (ornament) brush.tile(ornament, row, col);
    } else if (sign === '#') {
      const alpha = count === 0 && !view.rules.covered ? HIDDEN_ZERO : 1;
      brush.tile(countTile(count, 'wall'), row, col, this.isDone(cell) ? DONE : alpha);
    } else if (!view.rules.covered) {
      brush.tile(countTile(count, 'trail'), row, col);
    } else if (count > 0 && cell !== view.position && (sign === '.' || sign === 'B')) {
      brush.tile(countTile(count, 'floor'), row, col, this.isDone(cell) ? DONE : 1);
    }
  }

  /** The counts under the bonuses, the gems and the exit. */
  paintBadges(brush: Painter, inSight: InSight): void {
    const { view } = this;
    for (const cell of [view.exit, ...this.gems, ...view.items.map((item) => item.cell)]) {
      const count = view.counts.get(cell);
      if (count && cell !== view.position && inSight(...pointOf(view, cell)) && !this.isDone(cell))
        paintBadge(brush, count, pointOf(view, cell));
    }
  }
}

export function paintBadge(brush: Painter, count: number, at: Point): void {
  brush.sprite(sprite(countTile(count, 'player'), at, { dx: -CORNER, dy: -CORNER, scale: 0.75 }));
}
