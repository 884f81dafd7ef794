import type { Cell } from '../../core/grid.ts';
import { Gestures, type Surface, type TouchHandlers } from './gestures.ts';
import type { Spot } from './spots.ts';

/** What a screen makes of the mouse and of fingers. */
export interface PointerHandlers extends TouchHandlers {
  /** The mouse moved or its buttons changed. `buttons` is as in the DOM: 1 left, 2 right, 4 middle. */
  mouse?(cell: Cell | undefined, buttons: number, before: number, shift?: boolean): void;
}

export const LEFT = 1;
export const RIGHT = 2;
export const MIDDLE = 4;
const ERASER = 32;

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
  const gestures = new Gestures(surface, handlers);
  let buttons = 0;
  /** The press under way is the right button's, by another name. It stays so if Control is let go first. */
  let asRight = false;

  // A second mouse button sends no pointerdown, only a pointermove, so all of these are read alike.
  const onPointer = (event: PointerEvent): void => {
    const spot = spotOf(event);
    const begins = event.type === 'pointerdown';
    if (begins) {
      element.setPointerCapture(event.pointerId);
      surface.press(spot);
      asRight = standsForRight(event);
    }
    if (event.pointerType !== 'mouse' && !asRight) return;
    const before = buttons;
    const away = event.type === 'pointercancel' || event.type === 'pointerleave';
    // A press that began outside the board is not ours.
    buttons = !away && (begins || before) ? event.buttons : 0;
    asRight &&= buttons > 0;
    if (asRight) buttons = RIGHT;
    surface.hover(away ? undefined : spot);
    handlers.mouse?.(away ? undefined : surface.cellAt(spot), buttons, before, event.shiftKey);
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'pointerleave'] as const) {
    element.addEventListener(type, onPointer, { signal });
  }

  // A finger beside the board changes what one on it means.
  const onContact = (event: PointerEvent): void => {
    if (event.pointerType === 'mouse') return;
    const onBoard = element.contains(event.target as Node) && !standsForRight(event);
    gestures.follow(event, spotOf(event), onBoard);
  };
  for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const)
    addEventListener(type, onContact, { signal, capture: true });

  const onWheel = (event: WheelEvent): void => {
    const { deltaX, deltaY } = event;
    const spot = spotOf(event);
    if (event.ctrlKey || event.metaKey)
      surface.zoom(Math.exp(-Math.max(-25, Math.min(deltaY, 25)) / 100), spot);
    else {
      const panned = event.shiftKey ? surface.pan(-deltaY - deltaX, 0) : surface.pan(-deltaX, -deltaY);
      // In a small window the page scrolls on. A sideways swipe stays ours, or it would leave the game.
      if (!panned && Math.abs(deltaY) > Math.abs(deltaX)) return;
    }
    event.preventDefault();
    // Another cell has come under the mouse.
    handlers.mouse?.(surface.cellAt(spot), buttons, buttons);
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
  signal.addEventListener('abort', () => gestures.dropHold());
}

/** A pen's barrel button or eraser, or a Mac's click with Control. */
function standsForRight({ pointerType, buttons, ctrlKey }: PointerEvent): boolean {
  if (pointerType === 'pen') return (buttons & (RIGHT | ERASER)) > 0;
  return pointerType === 'mouse' && ctrlKey && buttons === LEFT;
}
