// A press is meant for what the player saw. When one press has put something else in its place, such as the board
// under a cover or a button of the next screen, a second at the same spot is dropped before anything hears of it.
import { DOUBLE_MS, type Spot, gap } from './spots.ts';

/** How far apart two presses of one thing may fall, in CSS pixels. */
const REACH = 32;
/** A finger hides the button that it taps, and goes on tapping it this slowly without a look. */
const BLIND_MS = 1500;
const CONTROL = 'a, button, summary, .board';

export interface ControlPress<Control> extends Spot {
  readonly time: number;
  readonly control: Control;
  /** The row of buttons that a finger has pressed one of. */
  readonly row?: Control;
}

export class StrayPresses<Control> {
  #last: ControlPress<Control> | undefined;

  /** `isStillAt` tells whether a control still lies under a spot. */
  isStray(press: ControlPress<Control>, isStillAt: (control: Control, spot: Spot) => boolean): boolean {
    const last = this.#last;
    const stray =
      last !== undefined &&
      press.time - last.time < (press.row && press.row === last.row ? BLIND_MS : DOUBLE_MS) &&
      gap(press, last) < REACH &&
      !isStillAt(last.control, press) &&
      !isStillAt(last.control, last);
    if (!stray) this.#last = press;
    return stray;
  }

  /** The pause before the next press runs from here. */
  released(time: number): void {
    this.#last &&= { ...this.#last, time };
  }
}

/** It also drops a click whose press began on something that has since gone. */
export function dropStrayPresses(): void {
  const presses = new StrayPresses<Element>();
  const strayPointers = new Set<number>();
  /** The latest press, which is the one that a click belongs to. */
  let latest: { control: Element; stray: boolean } | undefined;

  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const listeners = {
    pointerdown(event: PointerEvent) {
      const control = controlOf(event);
      const row =
        event.pointerType === 'touch' && control.matches('button') ? control.parentElement! : undefined;
      const press = { x: event.clientX, y: event.clientY, time: event.timeStamp, control, row };
      const stray = presses.isStray(press, (last, { x, y }) =>
        last.contains(document.elementFromPoint(x, y)),
      );
      latest = { control, stray };
      if (!stray) return void strayPointers.delete(event.pointerId);
      strayPointers.add(event.pointerId);
      drop(event);
    },
    pointerup(event: PointerEvent) {
      if (strayPointers.delete(event.pointerId)) drop(event);
      else presses.released(event.timeStamp);
    },
    mousedown: (event: MouseEvent) => latest?.stray && drop(event),
    click(event: MouseEvent) {
      // A click made by a key or the pad has no count.
      if (event.detail > 0 && latest && (latest.stray || !latest.control.isConnected)) drop(event);
    },
  };
  for (const [type, listener] of Object.entries(listeners))
    addEventListener(type, listener as EventListener, { capture: true });
}

function controlOf({ target }: Event): Element {
  const element = target as Element;
  return element.closest('label') ?? element.closest(CONTROL) ?? element;
}
