import { type Direction, OFFSETS } from '../../core/grid.ts';
import type { Action, Scope } from './bindings.ts';
import { activeControls, isDirection, mayRepeat, openDialog } from './controls.ts';
import { focusBoard, goBack, moveFocus } from './focus.ts';
import { directionOf } from './spots.ts';

const REPEAT_AFTER_MS = 320;
const REPEAT_EVERY_MS = 110;

/** The standard layout: A B X Y, the bumpers, the triggers, Select, Start, the sticks' clicks, the pad. */
const BUTTONS: (Action | 'third' | 'buttons')[] = [
  'confirm',
  'cancel',
  'third',
  'hint',
  'undo',
  'redo',
  'restart',
  'newGame',
  'help',
  'buttons',
  'zoomOut',
  'zoomIn',
  'w',
  's',
  'a',
  'd',
];
const THIRD: Record<Scope, Action> = { maze: 'bonuses', mines: 'flag', editor: 'erase', replay: 'odds' };

type PadButton = (typeof BUTTONS)[number];

type Pad = Pick<Gamepad, 'index' | 'axes'> & { readonly buttons: readonly { readonly pressed: boolean }[] };

/** Turns the pads' states, frame by frame, into presses and their repeats. */
export class PadPresses {
  readonly #sticks: Stick[] = [];
  readonly #nextRepeat = new Map<PadButton, number>();

  /** Pads speak to every window. What went down without the focus was meant for another, until it is let go. */
  read(pads: readonly Pad[], now: number, hasFocus: boolean): { button: PadButton; held: boolean }[] {
    const nextRepeat = this.#nextRepeat;
    const down = new Set(pads.flatMap((pad) => this.#pressedOn(pad, now)));
    for (const button of nextRepeat.keys()) if (!down.has(button)) nextRepeat.delete(button);
    return [...down].flatMap((button) => {
      if (!hasFocus) nextRepeat.set(button, Infinity);
      const due = nextRepeat.get(button);
      const held = due !== undefined;
      if (held && now < due) return [];
      nextRepeat.set(
        button,
        mayRepeat(button as Action) ? now + (held ? REPEAT_EVERY_MS : REPEAT_AFTER_MS) : Infinity,
      );
      return [{ button, held }];
    });
  }

  #pressedOn({ index, buttons, axes: [x = 0, y = 0] }: Pad, now: number): PadButton[] {
    const tilted = (this.#sticks[index] ??= new Stick()).read(x, y, now);
    return BUTTONS.filter((button, place) => buttons[place]?.pressed || button === tilted);
  }
}

/** Gamepads have no events for their buttons, so they are polled, but only while one is connected. */
export function listenToGamepads(onUnknown: () => void): void {
  const presses = new PadPresses();
  let polling = false;

  const poll = (now: number): void => {
    const connected = navigator.getGamepads().filter((pad) => pad !== null);
    // With no known mapping a button's number says nothing of its place, and Start might begin a new game.
    const pads = connected.filter(({ mapping }) => mapping !== '');
    if (connected.length > 0 && pads.length === 0) onUnknown();
    for (const { button, held } of presses.read(pads, now, document.hasFocus())) press(button, held);
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
  };

  addEventListener('gamepadconnected', () => {
    if (!polling) requestAnimationFrame(poll);
    polling = true;
  });
}

/** Start hands the pad from the board to the buttons around it, and B hands it back. */
function press(button: PadButton, held: boolean): void {
  const controls = activeControls();
  const focused = document.activeElement as HTMLElement;
  const onBoard = controls && !focused.matches('a, button, input, select');
  if (button === 'buttons') {
    if (onBoard) moveFocus('s');
    else if (controls) focusBoard();
  } else if (onBoard) {
    controls.press({ action: button === 'third' ? THIRD[controls.scope] : button, held });
  } else if (button === 'confirm') {
    focused.click();
  } else if (button === 'cancel') {
    if (controls) focusBoard();
    else if (openDialog()) openDialog()!.close();
    else goBack();
  } else if (button !== 'third' && isDirection(button)) {
    moveFocus(button);
  }
}

const PRESS = 0.6;
const RELEASE = 0.3;
/** How far another direction must lead to take over. */
const TURN = 0.3;
/** A stick that is let go springs past its centre for a few frames. */
const SNAPBACK_MS = 80;

/** An analogue stick as four buttons, with hysteresis: a tremble at a threshold or on a diagonal presses nothing anew. */
export class Stick {
  #held: Direction | undefined;
  #last = { direction: 'w' as Direction, time: -Infinity };

  /** The direction that is down. */
  read(x: number, y: number, time: number): Direction | undefined {
    const tilt = (direction: Direction): number => OFFSETS[direction][0] * y + OFFSETS[direction][1] * x;
    const [held, last, leading] = [this.#held, this.#last, directionOf(x, y)];
    const isSnapback = time - last.time < SNAPBACK_MS && tilt(last.direction) === -tilt(leading);
    if (tilt(leading) >= PRESS && !isSnapback && (!held || tilt(leading) - tilt(held) >= TURN))
      this.#held = leading;
    else if (held && tilt(held) < RELEASE) this.#held = undefined;
    if (this.#held) this.#last = { direction: this.#held, time };
    return this.#held;
  }
}
