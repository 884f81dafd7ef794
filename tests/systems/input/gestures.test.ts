import { expect, test } from 'vitest';
import { Gestures } from '../../../src/systems/input/gestures.ts';

/** Plays steps such as `down 1 at 50 after 400`: finger 1 lands at x = 50, 400 ms after the step before. */
function play(script: string, { small = false, pointerType = 'touch' } = {}) {
  const done: string[] = [];
  const note = (deed: string) => done.at(-1) === deed || done.push(deed) > 0;
  const surface = {
    holdMs: 350,
    cellAt: ({ x }) => Math.floor(x / 10),
    pan: () => note('pan'),
    zoom: () => note('zoom'),
    approach: () => small && !(small = false) && note('approach'),
    press() {},
    hover() {},
    showHold() {},
  };
  const handlers = {
    needsAim: true,
    tap: (cell) => note(`tap ${cell}`),
    hold: (cell) => note(`hold ${cell}`),
  };
  const gestures = new Gestures(surface, handlers);
  let timeStamp = 0;
  for (const step of script.split(', ')) {
    const [type, finger, , x, , after = 10] = step.split(' ');
    timeStamp += Number(after);
    gestures.follow(
      { type: `pointer${type}`, pointerId: Number(finger), pointerType, timeStamp },
      { x: Number(x), y: 0 },
    );
  }
  return done.join(', ');
}

test.each([
  ['a tap that slips acts where it landed', 'down 1 at 58, move 1 at 64, up 1 at 64', 'tap 5'],
  ['a long press acts on release', 'down 1 at 50, up 1 at 50 after 350', 'hold 5'],
  ['a finger that rests and then pans only pans', 'down 1 at 50, move 1 at 90 after 900, up 1 at 90', 'pan'],
  ['a pan that comes back is no tap', 'down 1 at 50, move 1 at 90, move 1 at 50, up 1 at 50', 'pan'],
  [
    'a finger that rests and then pinches only pinches',
    'down 1 at 50, down 2 at 90 after 900, move 2 at 140, up 2 at 140, up 1 at 50',
    'pan, zoom',
  ],
  ['two fingers never tap', 'down 1 at 50, down 2 at 90, up 1 at 50, up 2 at 90', ''],
  ['a press that the system cancels does nothing', 'down 1 at 50, cancel 1 at 50 after 900', ''],
  ['a press that began elsewhere does nothing', 'move 1 at 50, up 1 at 50', ''],
])('%s', (_, script, done) => expect(play(script)).toBe(done));

test('on small cells a tap, a double tap or a long press zooms in, and only a later tap digs', () => {
  const small = { small: true };
  expect(play('down 1 at 50, up 1 at 50 after 900', small)).toBe('approach');
  expect(play('down 1 at 50, up 1 at 50, down 1 at 55 after 200, up 1 at 55', small)).toBe('approach');
  expect(play('down 1 at 50, up 1 at 50, down 1 at 55 after 600, up 1 at 55', small)).toBe('approach, tap 5');
});

test('a pen hits small cells', () => {
  expect(play('down 1 at 50, up 1 at 50', { small: true, pointerType: 'pen' })).toBe('tap 5');
});
