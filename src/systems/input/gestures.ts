import type { Cell, Direction } from '../../core/grid.ts';
import { toBoard } from '../upright.ts';
import { DOUBLE_MS, type Spot, directionOf, gap } from './spots.ts';

/** The board under the pointer. Lengths are CSS pixels from its element's corner. */
export interface Surface {
  cellAt(spot: Spot): Cell | undefined;
  /** Whether there was anywhere to go. */
  pan(dx: number, dy: number): boolean;
  zoom(factor: number, around: Spot): void;
  /** Zooms in if the cells are too small for a finger, and returns whether it did. */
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
  /** A tap only flags, so two thumbs may take turns without waiting for each other to lift. */
  readonly tapsOverlap?: boolean;
}

/** The part of a PointerEvent that gestures read. */
type ContactEvent = Pick<
  PointerEvent,
  'type' | 'pointerId' | 'pointerType' | 'timeStamp' | 'isPrimary' | 'width' | 'height'
>;

interface Contact {
  readonly kind: string;
  readonly onBoard: boolean;
  readonly start: Spot & { readonly time: number; readonly cell: Cell | undefined };
  spot: Spot;
  /** What it may still do. It only ever moves down this list. */
  role: 'tapOrHold' | 'tap' | 'drag' | 'pinch' | 'ignored';
}

/** How far a finger may slip and still tap. */
const SLOP = 10;
const SWIPE = 28;
/** Wider than any thumb. */
const PALM = 100;

/** Turns every finger and pen on the page into the board's gestures. In doubt, nothing taps. */
export class Gestures {
  readonly #surface: Surface;
  readonly #handlers: TouchHandlers;
  readonly #contacts = new Map<number, Contact>();
  /** When a tap last zoomed in. */
  #approached = -Infinity;
  #holdTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(surface: Surface, handlers: TouchHandlers) {
    this.#surface = surface;
    this.#handlers = handlers;
  }

  follow(event: ContactEvent, spot: Spot, onBoard: boolean): void {
    if (event.type === 'pointerdown') this.#land(event, spot, onBoard);
    const contact = this.#contacts.get(event.pointerId);
    if (!contact) return;
    if (event.pointerType === 'touch' && Math.max(event.width, event.height) > PALM) this.#ignore(contact);
    if (event.type === 'pointerdown') return;
    if (event.type === 'pointermove') return this.#move(contact, spot);
    if (event.type === 'pointerup') this.#lift(contact, event.timeStamp);
    this.#ignore(contact);
    this.#contacts.delete(event.pointerId);
  }

  dropHold(): void {
    clearTimeout(this.#holdTimer);
    this.#surface.showHold(undefined);
  }

  /** The contacts that count, apart from this one. */
  #others(contact?: Contact): Contact[] {
    return [...this.#contacts.values()].filter((other) => other !== contact && other.role !== 'ignored');
  }

  #ignore(contact: Contact): void {
    if (contact.role === 'tapOrHold') this.dropHold();
    contact.role = 'ignored';
  }

  #land(
    { pointerId, pointerType: kind, isPrimary, timeStamp: time }: ContactEvent,
    spot: Spot,
    onBoard: boolean,
  ): void {
    const [contacts, surface] = [this.#contacts, this.#surface];
    // A primary contact is alone of its kind, so any other was lifted unheard.
    for (const [id, other] of contacts) if (isPrimary && other.kind === kind) contacts.delete(id);
    const others = this.#others();
    const isCrowded = contacts.size > 0;
    const cell = onBoard ? surface.cellAt(spot) : undefined;
    const contact: Contact = { kind, onBoard, start: { ...spot, time, cell }, spot, role: 'tapOrHold' };
    contacts.set(pointerId, contact);
    if (others.some((other) => other.kind === 'pen')) return void (contact.role = 'ignored');

    this.dropHold();
    if (kind === 'pen') {
      for (const other of others) other.role = 'ignored';
    } else if (isCrowded) {
      const all = [...others, contact];
      const areTaps = all.length === contacts.size && all.every((one) => one.onBoard && mayTap(one));
      for (const one of all) one.role = areTaps && this.#handlers.tapsOverlap ? 'tap' : 'pinch';
    }
    if (contact.role === 'tapOrHold' && this.#handlers.hold && cell !== undefined)
      this.#holdTimer = setTimeout(() => surface.showHold(spot), surface.holdMs);
  }

  #lift(contact: Contact, time: number): void {
    const [{ start, kind, role }, handlers, surface] = [contact, this.#handlers, this.#surface];
    // A tap that follows a zoom so closely was aimed at the board as it lay before.
    if (!mayTap(contact) || start.cell === undefined || start.time - this.#approached < DOUBLE_MS) return;
    const isLong = time - start.time >= surface.holdMs;
    if (isLong && role === 'tap') return;
    if (handlers.needsAim && kind === 'touch' && surface.approach(start)) this.#approached = time;
    else if (handlers.hold && isLong) handlers.hold(start.cell);
    else handlers.tap?.(start.cell);
  }

  #move(contact: Contact, spot: Spot): void {
    const [{ start, spot: last }, handlers, surface] = [contact, this.#handlers, this.#surface];
    const [other] = this.#others(contact);
    contact.spot = spot;
    if (mayTap(contact) && gap(spot, start) > SLOP) {
      this.dropHold();
      if (contact.role === 'tap') for (const one of this.#others()) one.role = 'pinch';
      else if (contact.onBoard) contact.role = 'drag';
      if (contact.role === 'drag' && start.cell !== undefined) handlers.drag?.(start.cell, true);
    }
    if (contact.role === 'pinch' && other && (contact.onBoard || other.onBoard)) {
      surface.pan((spot.x - last.x) / 2, (spot.y - last.y) / 2);
      const between = { x: (spot.x + other.spot.x) / 2, y: (spot.y + other.spot.y) / 2 };
      return surface.zoom(gap(spot, other.spot) / gap(last, other.spot), between);
    }
    if (contact.role !== 'drag') return;
    if (handlers.drag) {
      const cell = surface.cellAt(spot);
      if (cell !== undefined) handlers.drag(cell, false);
    } else if (!handlers.swipe) {
      surface.pan(spot.x - last.x, spot.y - last.y);
    } else if (gap(spot, start) > SWIPE) {
      contact.role = 'pinch';
      handlers.swipe(toBoard(directionOf(spot.x - start.x, spot.y - start.y)));
    }
  }
}

function mayTap({ role }: Contact): boolean {
  return role === 'tapOrHold' || role === 'tap';
}
