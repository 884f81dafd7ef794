import { DOUBLE_MS, type Spot, gap } from './spots.ts';

/** How far apart the halves of a double tap may fall, in CSS pixels. */
const REACH = 32;
const CONTROL = 'a, button, summary, .board';

/**
 * A press is meant for what the player saw. When the first half of a double tap or click has put something
 * else in its place, such as the board under a cover or a button of the next screen, the second half is
 * dropped before anything hears of it. So is a click whose press began on something that has since gone.
 */
export function dropStrayPresses(): void {
  let last: (Spot & { control: Element; time: number }) | undefined;
  let stray = false;

  const drop = (event: Event): void => {
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  const listeners = {
    pointerdown(event: MouseEvent) {
      const spot = { x: event.clientX, y: event.clientY };
      stray =
        last !== undefined &&
        event.timeStamp - last.time < DOUBLE_MS &&
        gap(spot, last) < REACH &&
        !last.control.contains(event.target as Element) &&
        !last.control.contains(document.elementFromPoint(last.x, last.y));
      if (stray) drop(event);
      else last = { ...spot, control: controlOf(event), time: event.timeStamp };
    },
    pointerup(event: MouseEvent) {
      if (stray) drop(event);
      else if (last) last.time = event.timeStamp;
    },
    mousedown: (event: MouseEvent) => stray && drop(event),
    click(event: MouseEvent) {
      // A click made by a key or the pad has no count.
      if (event.detail > 0 && (stray || last?.control.isConnected === false)) drop(event);
    },
  };
  for (const [type, listener] of Object.entries(listeners))
    addEventListener(type, listener as EventListener, { capture: true });
}

function controlOf({ target }: Event): Element {
  const element = target as Element;
  return element.closest('label') ?? element.closest(CONTROL) ?? element;
}
