import type { Cell, Direction } from '../../core/grid.ts';
import { DOUBLE_MS, type Spot, gap } from './spots.ts';

/** The board under the pointer. Lengths are CSS pixels from its element's corner. */
export interface Surface {
  cellAt(spot: Spot): Cell | undefined;
  /** Whether there was anywhere to go. */
  pan(dx: number, dy: number): boolean;
  zoom(factor: number, around: Spot): void;
  /** Zooms in if the cells are too small for a finger, and tells whether it did. */
  approach(around: Spot): boolean;
  press(spot: Spot): void;
  hover(spot: Spot | undefined): void;
  /** Shows that lifting the finger would now make a long press. */
  showHold(spot: Spot | undefined): void;
  readonly holdMs: number;
}

/** What a screen makes of fingers. */
export interface TouchHandlers {
  tap?(cell: Cell): void;
  /** A long press. It acts on release, so that a finger may rest before it pans. */
  hold?(cell: Cell): void;
  /** With this, one finger swipes and only two pan. */
  swipe?(direction: Direction): void;
  /** With this, one finger draws and only two pan. */
  drag?(cell: Cell, first: boolean): void;
  /** A tap on the wrong cell may lose the game, so one on cells too small to hit zooms in instead. */
  readonly needsAim?: boolean;
}

/** The part of a PointerEvent that gestures read. */
type Contact = Pick<PointerEvent, 'type' | 'pointerId' | 'pointerType' | 'timeStamp'>;

/** How far a finger may slip and still tap. */
const SLOP = 10;
const SWIPE = 28;

/** Fingers and pens on the board. Once they have moved or become two, nothing taps until all are lifted. */
export class Gestures {
  readonly #surface: Surface;
  readonly #handlers: TouchHandlers;
  readonly #fingers = new Map<number, Spot>();
  #gesture: 'tap' | 'drag' | 'spent' = 'spent';
  #start = { x: 0, y: 0, time: 0, cell: undefined as Cell | undefined };
  /** The last tap that zoomed in. */
  #approach = { x: 0, y: 0, time: -Infinity };
  #holdTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(surface: Surface, handlers: TouchHandlers) {
    this.#surface = surface;
    this.#handlers = handlers;
  }

  follow(contact: Contact, spot: Spot): void {
    const { type, pointerId } = contact;
    if (type === 'pointerdown') return this.#land(contact, spot);
    if (!this.#fingers.has(pointerId)) return;
    if (type === 'pointermove') return this.#move(pointerId, spot);
    this.#fingers.delete(pointerId);
    if (type === 'pointerup' && this.#gesture === 'tap') this.#lift(contact);
    this.giveUp();
  }

  giveUp(next: 'drag' | 'spent' = 'spent'): void {
    clearTimeout(this.#holdTimer);
    this.#surface.showHold(undefined);
    this.#gesture = next;
  }

  #land({ pointerId, timeStamp: time }: Contact, spot: Spot): void {
    const surface = this.#surface;
    this.giveUp();
    this.#fingers.set(pointerId, spot);
    if (this.#fingers.size > 1) return;
    this.#start = { ...spot, time, cell: surface.cellAt(spot) };
    this.#gesture = 'tap';
    if (this.#handlers.hold && this.#start.cell !== undefined)
      this.#holdTimer = setTimeout(() => surface.showHold(spot), surface.holdMs);
  }

  #lift({ pointerType, timeStamp: time }: Contact): void {
    const [start, handlers, surface] = [this.#start, this.#handlers, this.#surface];
    if (start.cell === undefined) return;
    // A double tap to zoom must not dig with its second half.
    if (start.time - this.#approach.time < DOUBLE_MS && gap(start, this.#approach) < SWIPE) return;
    if (handlers.needsAim && pointerType === 'touch' && surface.approach(start))
      this.#approach = { ...start, time };
    else if (handlers.hold && time - start.time >= surface.holdMs) handlers.hold(start.cell);
    else handlers.tap?.(start.cell);
  }

  #move(id: number, spot: Spot): void {
    const [start, handlers, surface] = [this.#start, this.#handlers, this.#surface];
    const last = this.#fingers.get(id)!;
    const other = [...this.#fingers].find(([finger]) => finger !== id)?.[1];
    this.#fingers.set(id, spot);
    if (other) {
      surface.pan((spot.x - last.x) / 2, (spot.y - last.y) / 2);
      const between = { x: (spot.x + other.x) / 2, y: (spot.y + other.y) / 2 };
      return surface.zoom(gap(spot, other) / gap(last, other), between);
    }
    if (this.#gesture === 'tap' && gap(spot, start) > SLOP) {
      this.giveUp('drag');
      if (start.cell !== undefined) handlers.drag?.(start.cell, true);
    }
    if (this.#gesture !== 'drag') return;
    if (handlers.drag) {
      const cell = surface.cellAt(spot);
      if (cell !== undefined) handlers.drag(cell, false);
    } else if (!handlers.swipe) {
      surface.pan(spot.x - last.x, spot.y - last.y);
    } else if (gap(spot, start) > SWIPE) {
      this.giveUp();
      handlers.swipe(directionOf(spot.x - start.x, spot.y - start.y));
    }
  }
}

function directionOf(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? 'a' : 'd';
  return dy < 0 ? 'w' : 's';
}
