import { expect, test } from 'vitest';
import { Pace } from '../../../src/systems/input/pace.ts';

function paceOf(...presses: number[]) {
  const pace = new Pace();
  for (const time of presses) pace.note(time);
  return pace;
}

test('a first press and a double tap hurry nothing', () => {
  expect(paceOf(0).room(0)).toBe(Infinity);
  expect(paceOf(0, 100).room(100)).toBe(Infinity);
  const tapped = paceOf(0, 2000, 2100);
  expect(tapped.room(2100)).toBeGreaterThan(1500);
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

test('a held key still leaves an animation a few frames', () => {
  expect(paceOf(0, 30, 60).room(60)).toBeGreaterThan(33);
});

test('the later steps of a walk are not hurried by the keys that aimed it', () => {
  expect(paceOf(0, 100, 200).room(310)).toBe(Infinity);
});
