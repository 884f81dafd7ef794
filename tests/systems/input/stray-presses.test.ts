import fc from 'fast-check';
import { expect, test } from 'vitest';
import { StrayPresses } from '../../../src/systems/input/stray-presses.ts';

/** Presses a row of buttons 60 px wide, whose names are given afresh for each press. Gives those that heard. */
function heard(taps: { x: number; time: number; buttons: string[] }[], row?: string) {
  const presses = new StrayPresses<string>();
  return taps.flatMap(({ x, time, buttons }) => {
    const at = (spot: { x: number }) => buttons[Math.floor(spot.x / 60)];
    const press = { x, y: 0, time, control: at({ x }), row };
    return presses.isStray(press, (control, spot) => at(spot) === control) ? [] : press.control;
  });
}

const slip = fc.integer({ min: -12, max: 12 });
const pause = fc.integer({ min: 80, max: 1400 });

test('a finger that taps on never reaches a button that slid under it, and reaches one that stayed', () => {
  fc.assert(
    fc.property(slip, slip, pause, (first, second, time) => {
      const tapTwice = (buttons: string[]) =>
        heard(
          [
            { x: 90 + first, time: 0, buttons: ['undo', 'redo', 'hint'] },
            { x: 90 + second, time, buttons },
          ],
          'row',
        );
      expect(tapTwice(['undo', 'hint'])).toEqual(['redo']);
      expect(tapTwice(['undo', 'redo', 'hint'])).toEqual(['redo', 'redo']);
    }),
    { seed: 1 },
  );
});

test('the neighbour of a button, and what came in its place a while ago, can be pressed', () => {
  const first = { x: 55, time: 0, buttons: ['undo', 'redo'] };
  expect(heard([first, { ...first, x: 65, time: 100 }], 'row')).toEqual(['undo', 'redo']);
  expect(heard([first, { x: 55, time: 1600, buttons: ['hint'] }], 'row')).toEqual(['undo', 'hint']);
  expect(heard([first, { x: 55, time: 600, buttons: ['hint'] }])).toEqual(['undo', 'hint']);
});
