import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Gestures } from '../../../src/systems/input/gestures.ts';

/** Plays steps such as `down 1 at 50 after 400`: finger 1 lands at x = 50, 400 ms after the step before. The board ends at 200. */
function play(script: string, { small = false, tapsOverlap = false, pen = '', palm = '' } = {}) {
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
    tapsOverlap,
    tap: (cell) => note(`tap ${cell}`),
    hold: (cell) => note(`hold ${cell}`),
  };
  const gestures = new Gestures(surface, handlers);
  let timeStamp = 0;
  const down = new Set<string>();
  for (const step of script.split(', ')) {
    const [type, finger, , x, , after = 10] = step.split(' ');
    timeStamp += Number(after);
    const [pointerType, width] = [finger === pen ? 'pen' : 'touch', finger === palm ? 160 : 30];
    const isPrimary = finger === pen || [...down].every((other) => other === pen);
    if (type === 'down') down.add(finger);
    else if (type !== 'move') down.delete(finger);
    if (type === 'lost') continue;
    gestures.follow(
      {
        type: `pointer${type}`,
        pointerId: Number(finger),
        pointerType,
        timeStamp,
        isPrimary,
        width,
        height: width,
      },
      { x: Number(x), y: 0 },
      Number(x) < 200,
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
  ['a finger beside the board cancels a tap', 'down 1 at 50, down 2 at 210, cancel 2 at 210, up 1 at 50', ''],
  ['and may pinch', 'down 1 at 50, down 2 at 210, move 2 at 260, up 2 at 260, up 1 at 50', 'pan, zoom'],
  ['but does nothing alone', 'down 1 at 210, move 1 at 50, up 1 at 50', ''],
  [
    'a finger whose lift was lost blocks nothing',
    'down 1 at 210, lost 1 at 210, down 2 at 50, up 2 at 50',
    'tap 5',
  ],
  ['a press that the system cancels does nothing', 'down 1 at 50, cancel 1 at 50 after 900', ''],
  ['a press that began elsewhere does nothing', 'move 1 at 50, up 1 at 50', ''],
])('%s', (_, script, done) => expect(play(script)).toBe(done));

test('on small cells a tap, a double tap or a long press zooms in, and only a later tap digs', () => {
  const small = { small: true };
  expect(play('down 1 at 50, up 1 at 50 after 900', small)).toBe('approach');
  expect(play('down 1 at 50, up 1 at 50, down 1 at 55 after 200, up 1 at 55', small)).toBe('approach');
  expect(play('down 1 at 50, up 1 at 50, down 1 at 150 after 300, up 1 at 150', small)).toBe('approach');
  expect(play('down 1 at 50, up 1 at 50, down 1 at 55 after 600, up 1 at 55', small)).toBe('approach, tap 5');
});

test('a pen hits small cells', () => {
  expect(play('down 1 at 50, up 1 at 50', { small: true, pen: '1' })).toBe('tap 5');
});

test('a pen wins over touches, and a palm never taps', () => {
  expect(play('down 2 at 90, down 1 at 50, move 2 at 140, up 1 at 50, up 2 at 140', { pen: '1' })).toBe(
    'tap 5',
  );
  expect(play('down 1 at 50, down 2 at 90, up 2 at 90, up 1 at 50', { pen: '1' })).toBe('tap 5');
  expect(play('down 1 at 50, up 1 at 50', { palm: '1' })).toBe('');
});

/** The steps of two fingers that land 50 px or more apart and tremble, in any order of moves and lifts. */
const twoFingers = (spread: number) =>
  fc
    .record({
      second: fc.integer({ min: 100, max: spread ? 260 : 190 }),
      noise: fc.array(fc.tuple(fc.constantFrom(1, 2), fc.integer({ min: -4, max: 4 })), { maxLength: 20 }),
      mover: fc.constantFrom(1, 2),
      lifts: fc.shuffledSubarray([1, 2], { minLength: 2 }),
    })
    .map(({ second, noise, mover, lifts }) => {
      const at = [0, 50, second];
      const steps = [
        `down 1 at 50, down 2 at ${second}`,
        ...noise.map(([finger, slip]) => `move ${finger} at ${at[finger] + slip}`),
        `move ${mover} at ${at[mover] + spread}`,
        ...lifts.map((finger) => `up ${finger} at ${at[finger]}`),
      ];
      return { script: steps.join(', '), taps: lifts.map((finger) => `tap ${Math.floor(at[finger] / 10)}`) };
    });

test('trembling taps that overlap both count where taps only flag, and neither does where they dig', () => {
  fc.assert(
    fc.property(twoFingers(0), ({ script, taps }) => {
      expect(play(script, { tapsOverlap: true })).toBe(taps.join(', '));
      expect(play(script)).not.toMatch(/tap|hold/);
    }),
    { seed: 1 },
  );
});

test('a trembling pinch never taps, whichever finger moves and wherever the second is', () => {
  fc.assert(
    fc.property(twoFingers(20), fc.boolean(), ({ script }, tapsOverlap) => {
      expect(play(script, { tapsOverlap })).toMatch(/^pan, zoom(, pan, zoom)*$/);
    }),
    { seed: 1 },
  );
});
