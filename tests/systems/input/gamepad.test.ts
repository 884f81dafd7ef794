import fc from 'fast-check';
import { expect, test } from 'vitest';
import { PadPresses } from '../../../src/systems/input/gamepad.ts';

type Frame = { axes?: number[]; a?: boolean; hasFocus?: boolean };

/** The fresh presses in a trace of 16 ms a frame. */
function pressesIn(frames: Frame[]) {
  const presses = new PadPresses();
  return frames
    .flatMap(({ axes = [], a = false, hasFocus = true }, frame) =>
      presses.read([{ index: 0, axes, buttons: [{ pressed: a }] }], frame * 16, hasFocus),
    )
    .flatMap(({ button, held }) => (held ? [] : button))
    .join(' ');
}

const across = (...xs: number[]) => pressesIn(xs.map((x) => ({ axes: [x, 0] })));

test('a stick presses again only after it has come back', () => {
  expect(across(0.62, 0.58, 0.62)).toBe('d');
  expect(across(0.62, 0.2, 0.62)).toBe('d d');
});

test('a stick that springs past its centre presses nothing, and one that stays there does', () => {
  expect(across(1, 0.1, -0.7, -0.3, 0)).toBe('d');
  expect(across(1, 0.1, -1, -1, -1, -1, -1)).toBe('d a');
});

test('a stick that is rolled a quarter turn presses both directions', () => {
  const angles = Array.from({ length: 10 }, (_, step) => (step * Math.PI) / 18);
  expect(pressesIn(angles.map((angle) => ({ axes: [Math.cos(angle), Math.sin(angle)] })))).toBe('d s');
});

test('one trembling push is one press, at any angle', () => {
  const tremble = fc.integer({ min: -7, max: 7 }).map((hundredths) => hundredths / 100);
  const noise = fc.array(fc.tuple(tremble, tremble), { minLength: 30, maxLength: 90 });
  fc.assert(
    fc.property(fc.nat(359), noise, (degrees, noise) => {
      const angle = (degrees * Math.PI) / 180;
      const frames = noise.map(([x, y], frame) => {
        const tilt = Math.sin((frame / (noise.length - 1)) * Math.PI);
        return { axes: [tilt * Math.cos(angle) + x, tilt * Math.sin(angle) + y] };
      });
      expect(pressesIn(frames)).toMatch(/^[wasd]$/);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a button that went down in another window presses nothing until it is pressed afresh', () => {
  const elsewhere = [{ a: true, hasFocus: false }, { a: true }];
  expect(pressesIn(elsewhere)).toBe('');
  expect(pressesIn([...elsewhere, {}, { a: true }])).toBe('confirm');
});
