import { expect, test } from 'vitest';
import { Pace } from '../../../src/systems/input/pace.ts';

function paceOf(...presses: number[]) {
  const pace = new Pace();
  for (const time of presses) pace.note(time);
  return pace;
}

test('a first press hurries nothing, and a double tap only a step', () => {
  expect(paceOf(0).room(0)).toBe(Infinity);
  expect(paceOf(0, 100).room(100)).toBe(Infinity);
  const tapped = paceOf(0, 2000, 2100);
  expect(tapped.room(2100)).toBeGreaterThan(1500);
  expect(tapped.roomForStep(2100)).toBeLessThan(50);
  expect(paceOf(0).roomForStep(0)).toBe(Infinity);
  expect(tapped.brisk.value).toBe(false);
});

test('an animation ends before the next press of a steady player, and a pause ends the hurry', () => {
  const pace = paceOf(0, 200, 400);
  expect(pace.room(402)).toBeLessThan(150);
  expect(pace.brisk.value).toBe(true);
  pace.note(2400);
  expect(pace.room(2400)).toBeGreaterThan(1500);
  expect(pace.brisk.value).toBe(false);
});

test('a held key still leaves an animation more than a frame', () => {
  expect(paceOf(0, 30, 60).room(60)).toBeGreaterThan(1.5 * (1000 / 60));
});

test('the later steps of a walk are not hurried by the keys that aimed it', () => {
  expect(paceOf(0, 100, 200).room(310)).toBe(Infinity);
});

test.each([
  ['stays as it is for a slow player', 1000, { start: 120, end: 600 }],
  ['ends before the next press of a steady one', 500, { start: 120, end: 400 }],
  ['stays as it is where it would lose over half', 400, { start: 120, end: 600 }],
  ['waits until the next press of a fast one is overdue', 150, { start: 190, end: 600 }],
  ['never begins early', 30, { start: 120, end: 600 }],
])('a later animation %s', (_, gap, times) => {
  expect(paceOf(0, gap, 2 * gap).fit(2 * gap, 120, 600)).toEqual(times);
});
