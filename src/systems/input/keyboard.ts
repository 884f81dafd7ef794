import type { Point } from '../../core/grid.ts';
import { actionOf, digitOf, holdsShift, isShifted, learnLabel, readLayout } from './bindings.ts';
import { activeControls, isDirection, mayRepeat, openDialog } from './controls.ts';
import { goBack, moveFocus } from './focus.ts';

const TYPING = 'textarea, select, input:not([type=checkbox], [type=radio], [type=range])';
const PRESSABLE = 'a, button, input, summary';
/** These open Firefox's quick find, which would then swallow W A S D. */
const QUICK_FIND = ['/', "'"];
/** With Shift: the keys at the corners of W A S D, by their place, and those at the number pad's. */
const CORNERS: Record<string, Point> = {
  KeyQ: [-1, -1],
  KeyE: [-1, 1],
  KeyZ: [1, -1],
  KeyC: [1, 1],
  Home: [-1, -1],
  PageUp: [-1, 1],
  End: [1, -1],
  PageDown: [1, 1],
};

/** One DOM listener for the whole game: it sees every tap, however many fall within a frame. */
export function listenToKeyboard(): void {
  void readLayout();
  // A key may repeat into the game only if the game had its first press, and a dialog did not.
  let lastPressed: string | undefined;
  let tickKey: string | undefined;
  addEventListener('keyup', ({ code }) => code === tickKey && (tickKey = undefined));
  addEventListener('blur', () => (tickKey = undefined));

  addEventListener('keydown', (event) => {
    const target = event.target instanceof HTMLElement ? event.target : document.body;
    const ownRepeat = event.repeat && lastPressed === event.code;
    if (!ownRepeat) lastPressed = undefined;
    if (event.defaultPrevented || event.isComposing || belongsTo(target, event)) return;
    if (event.key === 'Enter' && target.matches('[type=checkbox]')) {
      // The browser would submit the switch's form.
      event.preventDefault();
      return void (event.repeat || target.click());
    }
    learnLabel(event);
    const plain = !event.ctrlKey && !event.metaKey && !event.altKey;
    if (plain && QUICK_FIND.includes(event.key)) event.preventDefault();

    const controls = activeControls();
    const action = actionOf(event, controls?.scope ?? 'maze');
    if (!controls) {
      if (action === 'cancel' && !event.repeat && !openDialog()) goBack();
      const scrolls = openDialog()?.classList.contains('reading');
      if (isDirection(action) && !scrolls && moveFocus(action)) event.preventDefault();
      return;
    }
    const corner = plain && holdsShift(event) && (CORNERS[event.code] ?? CORNERS[event.key]);
    if (
      corner &&
      !isDirection(action) &&
      action !== 'redo' &&
      controls.corner &&
      (event.repeat || controls.corner(corner))
    )
      return event.preventDefault();
    // The number pad walks only where its digits have no use.
    const digit = digitOf(event);
    const mayType = plain && digit !== undefined && (!action || event.code.startsWith('Numpad'));
    if ((mayType && controls.digit?.(digit)) || !action) return;
    event.preventDefault();
    if (event.repeat && !(ownRepeat && mayRepeat(action))) return;
    lastPressed = event.code;
    if (action === 'tick') tickKey = event.code;
    controls.press({ action, held: event.repeat, shift: isShifted(event), ticking: tickKey !== undefined });
  });
}

/** Whether the focused control has its own use for a key. */
function belongsTo(target: HTMLElement, event: KeyboardEvent): boolean {
  const { key } = event;
  if (target.matches('dialog input') && leavesField(target as HTMLInputElement, event)) return false;
  if (target.matches(TYPING)) return true;
  if (target.matches('[type=checkbox]')) return key === ' ';
  if (target.matches('input') && key.startsWith('Arrow')) return true;
  return target.matches(PRESSABLE) && (key === ' ' || key === 'Enter');
}

/** In a dialog the arrows go on to the next control: up and down at once, sideways from the end of the text. */
function leavesField(
  { selectionStart, selectionEnd, value }: HTMLInputElement,
  event: KeyboardEvent,
): boolean {
  if (event.shiftKey) return false;
  if (event.key === 'ArrowLeft') return selectionEnd === 0;
  if (event.key === 'ArrowRight') return selectionStart === value.length;
  return event.key === 'ArrowUp' || event.key === 'ArrowDown';
}
