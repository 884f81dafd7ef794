import type { Point } from '../core/grid.ts';
import type { Spot } from '../systems/input/spots.ts';
import { Viewport } from './viewport.ts';

const ZOOM_STEP = 1.25;

/**
 * Decides when the viewport moves: for the player's own pan or zoom, to follow the mole or the cursor,
 * and to show a hint. Spots are in device pixels.
 */
export class Camera {
  readonly viewport = new Viewport();
  /** Where the mouse rests on the canvas. */
  hover: Spot | undefined;

  readonly #moved: () => void;
  #following = true;
  /** The place that the player last dealt with, by key or by pointer. */
  #attended: Point | undefined;

  constructor(moved: () => void) {
    this.#moved = moved;
  }

  /** A place that was remembered stays, wherever the cursor is. */
  begin(focus: Point, remembered?: Point): void {
    this.viewport.centre = remembered ?? focus;
    this.#following = !remembered;
  }

  /** Before each frame. */
  track(followed: Point): void {
    if (!this.#following) return;
    this.viewport.follow(followed);
    this.#attended = followed;
  }

  /** The mole or the cursor has moved. */
  followAgain(): void {
    this.#following = true;
    this.hover = undefined;
  }

  /** The board holds still under a press. */
  press(spot: Spot): void {
    this.#following = false;
    this.#attended = this.viewport.placeAt(spot);
  }

  pan(dx: number, dy: number): void {
    this.#attended = undefined;
    this.#move(() => this.viewport.pan(dx, dy));
  }

  zoom(factor: number, around: Spot): void {
    this.#move(() => this.viewport.zoom(factor, around));
  }

  approach(around: Spot): void {
    this.#move(() => this.viewport.approach(around));
  }

  /** One step in or out. */
  step(way: 1 | -1): void {
    this.viewport.step(ZOOM_STEP ** way, this.#watched);
    this.#moved();
  }

  /** To a size in CSS pixels, or to Fit. */
  resize(size: number | undefined): void {
    this.viewport.resize(size, this.#watched);
    this.#moved();
  }

  showHint(points: readonly Point[]): void {
    if (points.length === 0) return;
    this.#attended = points.at(-1);
    this.#move(() => this.viewport.bringIntoSight(points));
  }

  /** Where the player is looking, as far as can be told. */
  get #watched(): Spot | undefined {
    const place = this.#attended;
    return this.hover ?? (place && this.viewport.shows(place) ? this.viewport.spotOf(place) : undefined);
  }

  #move(move: () => void): void {
    this.#following = false;
    move();
    this.#moved();
  }
}
