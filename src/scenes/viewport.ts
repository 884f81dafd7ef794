import { type Cell, type Point, type Size, area, cellAt, contains, pointOf } from '../core/grid.ts';

/** Cell sizes, in CSS pixels. */
const LARGEST = 76;
const COMFORTABLE = 30;
const READABLE = 20;
/** A board of up to this many cells is always drawn in full detail, and opens whole. */
const SMALL_BOARD = 1000;
/** Cells kept between the followed cell and the edge of the screen. */
const FOLLOW_MARGIN = 3;

/** Where the board lies on the canvas. Lengths are device pixels, and whole, so that tiles stay sharp. */
export class Viewport {
  width = 1;
  height = 1;
  cell = 1;
  left = 0;
  top = 0;
  /** Rows run across and columns down: a wide board on an upright screen. */
  turned = false;

  #board: Size = { rows: 1, cols: 1 };
  #ratio = 1;
  #fitting = 1;
  /** The size that the player zoomed to, unrounded so that slow pinches add up. */
  #wanted: number | undefined;

  get across(): number {
    return this.turned ? this.#board.rows : this.#board.cols;
  }

  get down(): number {
    return this.turned ? this.#board.cols : this.#board.rows;
  }

  /** Too far out for tiles: the board is drawn at a pixel a cell and scaled. */
  get distant(): boolean {
    return area(this.#board) > SMALL_BOARD && this.cell < READABLE * this.#ratio;
  }

  /** The size to bake tiles at. From afar they still draw the cursor and the figure. */
  get tileSize(): number {
    return this.distant ? Math.round(READABLE * this.#ratio) : this.cell;
  }

  /** Whether zooming is of any use: the whole board would be hard to read. */
  get cramped(): boolean {
    return this.#fitting < READABLE * this.#ratio || this.cell > this.#fitting;
  }

  fit(board: Size, width: number, height: number, ratio: number, mayTurn: boolean): void {
    const upright = Math.min(width / board.cols, height / board.rows);
    const sideways = Math.min(width / board.rows, height / board.cols);
    Object.assign(this, { width, height });
    this.#board = { rows: board.rows, cols: board.cols };
    this.#wanted &&= (this.#wanted * ratio) / this.#ratio;
    this.#ratio = ratio;
    this.turned = mayTurn && height > width && upright < READABLE * ratio && sideways > upright;
    this.#fitting = Math.max(1, Math.floor(Math.min(this.turned ? sideways : upright, LARGEST * ratio)));
    const whole = area(board) <= SMALL_BOARD || this.#fitting >= READABLE * ratio;
    this.#setCell(this.#wanted ?? (whole ? this.#fitting : COMFORTABLE * ratio));
    this.pan(0, 0);
  }

  /** Keeps the point at x, y where it is. */
  zoom(factor: number, x: number, y: number): void {
    const before = this.cell;
    this.#wanted = this.#setCell((this.#wanted ?? before) * factor);
    const grown = this.cell / before - 1;
    this.pan((this.left - x) * grown, (this.top - y) * grown);
  }

  pan(dx: number, dy: number): void {
    this.left = settle(this.left + dx, this.across * this.cell, this.width);
    this.top = settle(this.top + dy, this.down * this.cell, this.height);
  }

  /** Pans just enough to show a place, which may lie between cells, with room around it. */
  follow(point: Point): void {
    const [y, x] = this.orient(point);
    const shift = (centre: number, screen: number): number => {
      const margin = Math.min((FOLLOW_MARGIN + 0.5) * this.cell, screen / 2);
      return Math.min(Math.max(centre, margin), screen - margin) - centre;
    };
    this.pan(
      shift(this.left + (x + 0.5) * this.cell, this.width),
      shift(this.top + (y + 0.5) * this.cell, this.height),
    );
  }

  centreOn(cell: Cell): void {
    const [y, x] = this.orient(pointOf(this.#board, cell));
    this.pan(
      this.width / 2 - (x + 0.5) * this.cell - this.left,
      this.height / 2 - (y + 0.5) * this.cell - this.top,
    );
  }

  /** From the board's row and column to the screen's, and back. */
  orient([row, col]: Point): Point {
    return this.turned ? [col, row] : [row, col];
  }

  cellAt(x: number, y: number): Cell | undefined {
    const point = this.#pointAt(x, y);
    return contains(this.#board, point) ? cellAt(this.#board, point) : undefined;
  }

  /** The first and last row and column in sight. */
  visible(): { first: Point; last: Point } {
    const [top, left] = this.#pointAt(0, 0);
    const [bottom, right] = this.#pointAt(this.width - 1, this.height - 1);
    return {
      first: [Math.max(top, 0), Math.max(left, 0)],
      last: [Math.min(bottom, this.#board.rows - 1), Math.min(right, this.#board.cols - 1)],
    };
  }

  #pointAt(x: number, y: number): Point {
    return this.orient([Math.floor((y - this.top) / this.cell), Math.floor((x - this.left) / this.cell)]);
  }

  #setCell(size: number): number {
    const allowed = Math.min(Math.max(size, this.#fitting), LARGEST * this.#ratio);
    this.cell = Math.round(allowed);
    return allowed;
  }
}

/** Centres a board that fits, and keeps one that does not from leaving a gap. */
function settle(offset: number, board: number, screen: number): number {
  return Math.round(board <= screen ? (screen - board) / 2 : Math.min(Math.max(offset, screen - board), 0));
}
