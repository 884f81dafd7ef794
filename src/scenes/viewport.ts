import { type Cell, type Point, type Size, area, cellAt, contains } from '../core/grid.ts';
import { CELL_SIZES } from '../systems/storage/settings.ts';
import type { Spot } from '../systems/input/spots.ts';

/** Cell sizes, in CSS pixels. */
const LARGEST_FIT = CELL_SIZES.most;
/** A wide board with larger cells than this is never turned. */
const AMPLE = 64;
/** A window of this height to its width is upright. */
const TALL = 1.7;
/** The most that stands above and below a board there. */
const AROUND = 370;
const COMFORTABLE = 32;
const READABLE = 20;
/** A board of up to this many cells is always drawn in full detail, and opens whole. */
const SMALL_BOARD = 1000;
/** Below this width, as on a phone, there is no room to spare and no Fit button. */
const NARROW = 620;
/** Cells kept between the followed cell and the edge of the screen. */
const FOLLOW_MARGIN = 3;

/** Where the board lies on the canvas. Lengths are device pixels, and whole, so that tiles stay sharp. */
export class Viewport {
  width = 1;
  height = 1;
  cell = 1;
  left = 0;
  top = 0;
  /** A quarter clockwise: a wide board on an upright screen. */
  turned = false;
  /** For a board that is read and not played: too small to read whole, it shows a part of itself. */
  closeUp = false;

  #board: Size = { rows: 1, cols: 1 };
  #ratio = 1;
  #fitting = 1;
  /** The size zoomed to, in CSS pixels and unrounded so that slow pinches add up. Without one, the board fits. */
  #wanted: number | undefined;

  get across(): number {
    return this.turned ? this.#board.rows : this.#board.cols;
  }

  get down(): number {
    return this.turned ? this.#board.cols : this.#board.rows;
  }

  /** Too far out for tiles: the board is drawn at a pixel a cell and scaled. */
  get distant(): boolean {
    return area(this.#board) > SMALL_BOARD && this.cell < Math.floor(CELL_SIZES.least * this.#ratio);
  }

  /** The size to bake tiles at. From afar they still draw the cursor and the figure. */
  get tileSize(): number {
    return this.distant ? Math.round(READABLE * this.#ratio) : this.cell;
  }

  /** Whether the board is whole, as large as it fits, and large enough for a finger. */
  get atEase(): boolean {
    return this.cell === this.#fitting && this.cell >= CELL_SIZES.finger * this.#ratio;
  }

  /** The cell size in CSS pixels, as the setting holds it. Fit has none, nor has a look at a map from afar. */
  get chosenSize(): number | undefined {
    const wanted = this.#wanted;
    return wanted === undefined || wanted < CELL_SIZES.least ? undefined : Math.round(wanted);
  }

  /** The place on the board, which may lie between cells, at the middle of the canvas. */
  get centre(): Point {
    return this.placeAt(this.#middle);
  }

  set centre(place: Point) {
    this.#put(place, this.#middle);
  }

  /** Keeps the place at the centre. A wide board is turned if its cells would be under `turnBelow` as it lies. */
  fit(board: Size, width: number, height: number, ratio: number, turnBelow = 0): void {
    const { centre } = this;
    Object.assign(this, { width, height });
    this.#board = { rows: board.rows, cols: board.cols };
    this.#ratio = ratio;
    this.turned = board.cols > board.rows && width / board.cols < turnBelow * ratio;
    const fitting = Math.min(width / this.across, height / this.down, LARGEST_FIT * ratio);
    this.#fitting = Math.max(1, Math.floor(fitting));
    this.#setSize(this.#wanted);
    this.centre = centre;
  }

  /** To a size in CSS pixels, or to Fit. What lies at `around` stays there. */
  resize(size: number | undefined, around = this.#middle): void {
    const place = this.placeAt(around);
    this.#setSize(size);
    this.#put(place, around);
  }

  zoom(factor: number, around?: Spot): void {
    this.resize((this.#wanted ?? this.cell / this.#ratio) * factor, around);
  }

  /** As `zoom`, for a key or a button: a step that would pass Fit stops there. */
  step(factor: number, around?: Spot): void {
    const [before, fit] = [this.cell, this.#sizeOfFit];
    const after = before * factor;
    if (before !== fit && (before - fit) * (after - fit) <= 0) this.resize(undefined, around);
    else this.zoom(factor, around);
  }

  /** Zooms in until cells are easy to read and to hit. */
  approach(around?: Spot): void {
    this.resize(COMFORTABLE, around);
  }

  pan(dx: number, dy: number): void {
    this.left = settle(this.left + dx, this.across * this.cell, this.width);
    this.top = settle(this.top + dy, this.down * this.cell, this.height);
  }

  /** Pans just enough to show a place, with room around it. */
  follow(place: Point, room = FOLLOW_MARGIN): void {
    const { x, y } = this.spotOf(place);
    const shift = (centre: number, screen: number): number => {
      const margin = Math.min((room + 0.5) * this.cell, screen / 2);
      return Math.min(Math.max(centre, margin), screen - margin) - centre;
    };
    this.pan(shift(x, this.width), shift(y, this.height));
  }

  /** Moves only if some of the cells cannot be made out. Where not all fit, the later ones win. */
  bringIntoSight(points: readonly Point[]): void {
    const main = points.at(-1)!;
    if (this.distant) this.approach(this.spotOf(main));
    if (points.every((point) => this.shows(point))) return;
    if (!this.shows(main)) this.centre = main;
    for (const point of points) this.follow(point, 1);
  }

  /** Whether the whole of a cell is on the canvas. */
  shows(point: Point): boolean {
    const { x, y } = this.spotOf(point);
    return Math.min(x, y, this.width - x, this.height - y) >= this.cell / 2;
  }

  /** From the board's row and column to the screen's. */
  orient([row, col]: Point): Point {
    return this.turned ? [col, this.across - 1 - row] : [row, col];
  }

  /** Whole numbers are the middles of cells. */
  placeAt({ x, y }: Spot): Point {
    return this.#onBoard([(y - this.top) / this.cell - 0.5, (x - this.left) / this.cell - 0.5]);
  }

  spotOf(place: Point): Spot {
    const [down, across] = this.orient(place);
    return { x: this.left + (across + 0.5) * this.cell, y: this.top + (down + 0.5) * this.cell };
  }

  /** Nothing off the canvas, though the board may go on there. */
  cellAt(x: number, y: number): Cell | undefined {
    if (x < 0 || y < 0 || x >= this.width || y >= this.height) return undefined;
    const point = this.#pointAt(x, y);
    return contains(this.#board, point) ? cellAt(this.#board, point) : undefined;
  }

  /** The first and last row and column in sight. */
  visible(): { first: Point; last: Point } {
    const [firstX, lastX] = this.turned ? [this.width - 1, 0] : [0, this.width - 1];
    const [top, left] = this.#pointAt(firstX, 0);
    const [bottom, right] = this.#pointAt(lastX, this.height - 1);
    return {
      first: [Math.max(top, 0), Math.max(left, 0)],
      last: [Math.min(bottom, this.#board.rows - 1), Math.min(right, this.#board.cols - 1)],
    };
  }

  get #middle(): Spot {
    return { x: this.width / 2, y: this.height / 2 };
  }

  /** A large board that could not be read whole shows a part of itself. */
  get #sizeOfFit(): number {
    if (this.closeUp && this.#fitting < CELL_SIZES.least * this.#ratio)
      return Math.floor(CELL_SIZES.finger * this.#ratio);
    const whole = area(this.#board) <= SMALL_BOARD || this.#fitting >= READABLE * this.#ratio;
    return whole ? this.#fitting : Math.round(COMFORTABLE * this.#ratio);
  }

  #onBoard([down, across]: Point): Point {
    return this.turned ? [this.across - 1 - across, down] : [down, across];
  }

  #pointAt(x: number, y: number): Point {
    return this.#onBoard([Math.floor((y - this.top) / this.cell), Math.floor((x - this.left) / this.cell)]);
  }

  #put(place: Point, spot: Spot): void {
    const { x, y } = this.spotOf(place);
    this.pan(spot.x - x, spot.y - y);
  }

  #setSize(size: number | undefined): void {
    const least = Math.min(this.#fitting / this.#ratio, CELL_SIZES.least);
    const fitsAnyway =
      size &&
      this.width < NARROW * this.#ratio &&
      this.#sizeOfFit === this.#fitting &&
      size * this.#ratio <= this.#fitting;
    this.#wanted = size && !fitsAnyway ? Math.min(Math.max(size, least), CELL_SIZES.most) : undefined;
    this.cell = this.#wanted ? Math.round(this.#wanted * this.#ratio) : this.#sizeOfFit;
  }
}

/**
 * It goes by the window and not the canvas, so that a game and its review lie the same way.
 * Where the board's room is no taller than wide, turning helps only one that must be scrolled anyway.
 */
export function turnBelowIn(width: number, height: number): number {
  if (height <= TALL * width) return 0;
  return height - AROUND > width ? AMPLE : READABLE;
}

/** Centres a board that fits, and keeps one that does not from leaving a gap. */
function settle(offset: number, board: number, screen: number): number {
  return Math.round(board <= screen ? (screen - board) / 2 : Math.min(Math.max(offset, screen - board), 0));
}
