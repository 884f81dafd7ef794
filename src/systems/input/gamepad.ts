import type { Action, Scope } from './bindings.ts';
import { activeControls, isDirection, mayRepeat, openDialog } from './controls.ts';
import { focusBoard, goBack, moveFocus } from './focus.ts';

const REPEAT_AFTER_MS = 320;
const REPEAT_EVERY_MS = 110;
const TILT = 0.6;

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

type Button = (typeof BUTTONS)[number];

/** Gamepads have no events for their buttons, so they are polled, but only while one is connected. */
export function listenToGamepads(): void {
  const nextRepeat = new Map<Button, number>();
  let polling = false;

  const poll = (now: number): void => {
    // With no known mapping a button's number says nothing of its place, and Start might begin a new game.
    const pads = navigator.getGamepads().filter((pad): pad is Gamepad => pad !== null && pad.mapping !== '');
    const down = new Set(pads.flatMap(pressedOn));
    for (const button of nextRepeat.keys()) if (!down.has(button)) nextRepeat.delete(button);
    for (const button of down) {
      const due = nextRepeat.get(button);
      if (due !== undefined && now < due) continue;
      nextRepeat.set(button, now + (due === undefined ? REPEAT_AFTER_MS : REPEAT_EVERY_MS));
      if (due === undefined || mayRepeat(button as Action)) press(button, due !== undefined);
    }
    polling = pads.length > 0;
    if (polling) requestAnimationFrame(poll);
  };

  addEventListener('gamepadconnected', () => {
    if (!polling) requestAnimationFrame(poll);
    polling = true;
  });
}

function pressedOn({ buttons, axes: [x = 0, y = 0] }: Gamepad): Button[] {
  const pressed = BUTTONS.filter((_, index) => buttons[index]?.pressed);
  if (Math.max(Math.abs(x), Math.abs(y)) < TILT) return pressed;
  if (Math.abs(x) > Math.abs(y)) return [...pressed, x < 0 ? 'a' : 'd'];
  return [...pressed, y < 0 ? 'w' : 's'];
}

/** Start hands the pad from the board to the buttons around it, and B hands it back. */
function press(button: Button, held: boolean): void {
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
