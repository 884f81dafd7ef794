import type { Cell, Direction } from '../../core/grid.ts';

/** The board under the pointer. Lengths are CSS pixels from its element's corner. */
export interface Surface {
  cellAt(x: number, y: number): Cell | undefined;
  pan(dx: number, dy: number): void;
  zoom(factor: number, x: number, y: number): void;
}

/** What a screen makes of the mouse and of fingers. */
export interface PointerHandlers {
  /** The mouse moved or its buttons changed. `buttons` is as in the DOM: 1 left, 2 right, 4 middle. */
  mouse?(cell: Cell | undefined, buttons: number, before: number): void;
  tap?(cell: Cell): void;
  hold?(cell: Cell): void;
  /** With this, one finger swipes and only two pan. */
  swipe?(direction: Direction): void;
  /** With this, one finger draws and only two pan. */
  drag?(cell: Cell, first: boolean): void;
}

export const LEFT = 1;
export const RIGHT = 2;
export const MIDDLE = 4;

const HOLD_MS = 380;
/** How far a finger may slip and still tap. */
const SLOP = 10;
const SWIPE = 28;

interface Spot {
  x: number;
  y: number;
}

export function watchPointer(
  element: HTMLElement,
  surface: Surface,
  handlers: PointerHandlers,
  signal: AbortSignal,
): void {
  const spotOf = ({ clientX, clientY }: MouseEvent): Spot => {
    const { left, top } = element.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const touch = new Touch(surface, handlers);
  let buttons = 0;

  // A second mouse button sends no pointerdown, only a pointermove, so all of these are read alike.
  const onPointer = (event: PointerEvent): void => {
    const spot = spotOf(event);
    if (event.type === 'pointerdown') element.setPointerCapture(event.pointerId);
    if (event.pointerType !== 'mouse') return touch.follow(event, spot);
    const before = buttons;
    const away = event.type === 'pointercancel' || event.type === 'pointerleave';
    // A press that began outside the board is not ours.
    buttons = !away && (event.type === 'pointerdown' || before) ? event.buttons : 0;
    // On a Mac, Control with a click is the right button.
    if (event.ctrlKey && buttons === LEFT && before !== LEFT) buttons = RIGHT;
    handlers.mouse?.(away ? undefined : surface.cellAt(spot.x, spot.y), buttons, before);
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerleave'] as const) {
    element.addEventListener(type, onPointer, { signal });
  }

  const onWheel = (event: WheelEvent): void => {
    event.preventDefault();
    const { x, y } = spotOf(event);
    if (event.ctrlKey || event.metaKey)
      surface.zoom(Math.exp(-Math.max(-25, Math.min(event.deltaY, 25)) / 100), x, y);
    else if (event.shiftKey) surface.pan(-event.deltaY - event.deltaX, 0);
    else surface.pan(-event.deltaX, -event.deltaY);
    // Another cell has come under the mouse.
    handlers.mouse?.(surface.cellAt(x, y), buttons, buttons);
  };
  element.addEventListener('wheel', onWheel, { signal, passive: false });
  // Even with touch-action off, Chromium takes a swipe for a fling, and swallows the tap that follows it.
  element.addEventListener('touchmove', (event) => event.cancelable && event.preventDefault(), {
    signal,
    passive: false,
  });
  element.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
  // The middle button would start the browser's own scrolling.
  element.addEventListener('mousedown', (event) => event.button === 1 && event.preventDefault(), { signal });
  signal.addEventListener('abort', () => touch.giveUpTap());
}

/** Fingers on the board. Once they have moved or become two, nothing taps until all are lifted. */
class Touch {
  readonly #surface: Surface;
  readonly #handlers: PointerHandlers;
  readonly #fingers = new Map<number, Spot>();
  #gesture: 'tap' | 'drag' | 'pinch' | 'spent' = 'spent';
  #start: Spot = { x: 0, y: 0 };
  #holdTimer: number | undefined;

  constructor(surface: Surface, handlers: PointerHandlers) {
    this.#surface = surface;
    this.#handlers = handlers;
  }

  follow({ type, pointerId }: PointerEvent, spot: Spot): void {
    if (type === 'pointerdown') return this.#land(pointerId, spot);
    if (!this.#fingers.has(pointerId)) return;
    if (type === 'pointermove') return this.#move(pointerId, spot);
    this.#fingers.delete(pointerId);
    if (type === 'pointerup' && this.#gesture === 'tap')
      this.#at(this.#start, (cell) => this.#handlers.tap?.(cell));
    this.giveUpTap();
  }

  giveUpTap(next: 'drag' | 'spent' = 'spent'): void {
    clearTimeout(this.#holdTimer);
    if (this.#gesture === 'tap') this.#gesture = next;
  }

  #land(id: number, spot: Spot): void {
    this.giveUpTap();
    this.#fingers.set(id, spot);
    this.#start = spot;
    this.#gesture = this.#fingers.size === 1 ? 'tap' : 'pinch';
    if (this.#gesture !== 'tap' || !this.#handlers.hold) return;
    this.#holdTimer = window.setTimeout(() => {
      this.giveUpTap();
      navigator.vibrate?.(15);
      this.#at(spot, (cell) => this.#handlers.hold?.(cell));
    }, HOLD_MS);
  }

  #move(id: number, spot: Spot): void {
    const last = this.#fingers.get(id)!;
    const other = [...this.#fingers].find(([finger]) => finger !== id)?.[1];
    this.#fingers.set(id, spot);
    if (other) {
      this.#surface.pan((spot.x - last.x) / 2, (spot.y - last.y) / 2);
      this.#surface.zoom(gap(spot, other) / gap(last, other), (spot.x + other.x) / 2, (spot.y + other.y) / 2);
      return;
    }
    const handlers = this.#handlers;
    if (this.#gesture === 'tap' && gap(spot, this.#start) > SLOP) {
      this.giveUpTap('drag');
      this.#at(this.#start, (cell) => handlers.drag?.(cell, true));
    }
    if (this.#gesture !== 'drag') return;
    if (handlers.drag) this.#at(spot, (cell) => handlers.drag?.(cell, false));
    else if (!handlers.swipe) this.#surface.pan(spot.x - last.x, spot.y - last.y);
    else if (gap(spot, this.#start) > SWIPE) {
      this.#gesture = 'spent';
      handlers.swipe(directionOf(spot.x - this.#start.x, spot.y - this.#start.y));
    }
  }

  #at({ x, y }: Spot, act: (cell: Cell) => void): void {
    const cell = this.#surface.cellAt(x, y);
    if (cell !== undefined) act(cell);
  }
}

function gap(a: Spot, b: Spot): number {
  return Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1);
}

function directionOf(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? 'a' : 'd';
  return dy < 0 ? 'w' : 's';
}
