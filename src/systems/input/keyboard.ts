import { actionOf, learnLabel, readLayout } from './bindings.ts';
import { activeControls, isDirection, mayRepeat, openDialog } from './controls.ts';
import { moveFocus } from './focus.ts';

const TYPING = 'textarea, select, input:not([type=checkbox], [type=radio], [type=range])';
const PRESSABLE = 'a, button, input, summary';

/** One DOM listener for the whole game: it sees every tap, however many fall within a frame. */
export function listenToKeyboard(): void {
  void readLayout();
  // A key may repeat into the game only if the game had its first press, and a dialog did not.
  let lastPressed: string | undefined;

  addEventListener('keydown', (event) => {
    const target = event.target instanceof Element ? event.target : document.body;
    const ownRepeat = event.repeat && lastPressed === event.code;
    if (!ownRepeat) lastPressed = undefined;
    if (event.defaultPrevented || event.isComposing || target.matches(TYPING)) return;
    if (target.matches(PRESSABLE) && (event.key === ' ' || event.key === 'Enter')) return;
    if (target.matches('input') && event.key.startsWith('Arrow') && !target.matches('[type=checkbox]'))
      return;
    learnLabel(event);

    const controls = activeControls();
    const action = actionOf(event, controls?.scope ?? 'maze');
    if (!controls) {
      const scrolls = openDialog()?.classList.contains('reading');
      if (isDirection(action) && !scrolls && moveFocus(action)) event.preventDefault();
      return;
    }
    if (action) {
      event.preventDefault();
      if (event.repeat && !(ownRepeat && mayRepeat(action))) return;
      lastPressed = event.code;
      controls.press({ action, held: event.repeat, shift: event.shiftKey });
    } else if (!event.ctrlKey && !event.metaKey && !event.altKey) {
      const digit = /^\d$/.exec(event.key) ?? /(?<=^Digit)\d$/.exec(event.code);
      if (digit) controls.digit?.(Number(digit[0]));
    }
  });
}
