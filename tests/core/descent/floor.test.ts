import { expect, test } from 'vitest';
import { type Course, type Door, courseOfDay, doorsOf } from '../../../src/core/descent/course.ts';
import { openDoor } from '../../../src/core/descent/floor.ts';
import { writeDescentMove } from '../../../src/core/descent/moves.ts';
import { mostGems } from '../../../src/core/descent/rules.ts';
import { gradesOf } from '../../../src/core/maze/buried/grade.ts';
import { twistsOf } from '../../../src/core/maze/cave/twists.ts';
import { range } from '../../../src/core/math.ts';
import { playRun } from './bots.ts';

const course = (seed: number, depth: Course['depth']) => ({ seed, depth, daily: false });

test('twists come one, two and three at a time, behind doors that differ in kind and not in grade', () => {
  for (const seed of range(50)) {
    const floors = doorsOf(course(seed, 'deep'));
    expect(floors.map((doors) => doors.map(({ twists }) => twists.length).join('')).join(' ')).toBe(
      '0 11 11 11 22 22 3',
    );
    for (const [left, right] of floors.slice(1, -1)) {
      expect(left.grade).toBe(right.grade);
      for (const part of ['twists', 'bonuses', 'cols'] as const) expect(left[part]).not.toEqual(right[part]);
    }
    for (const { twists, bonuses } of floors.flat())
      expect(bonuses).toMatch(twists.includes('wheels') ? /^[RF]?H$/ : /^[RF]?$/);
  }
});

test("Oath has Deep's floors, and Gentle and the daily have their own", () => {
  const seedsOf = (each: Course) => doorsOf(each).flatMap((doors) => doors.map(({ seed }) => seed));
  expect(doorsOf(course(4, 'oath'))).toEqual(doorsOf(course(4, 'deep')));
  const seeds = [course(4, 'deep'), course(4, 'gentle'), { ...course(4, 'deep'), daily: true }].flatMap(
    seedsOf,
  );
  expect(new Set(seeds).size).toBe(12 + 12 + 3);
});

test('a daily is Gentle early in the week and Deep late, and has every twist', () => {
  const week = range(7).map((day) => courseOfDay(`2027-02-0${day + 1}`));
  expect(week.map(({ depth }) => depth[0]).join('')).toBe('gggdddd');
  for (const day of week) expect(new Set(doorsOf(day).flatMap(([{ twists }]) => twists)).size).toBe(3);
});

// After a change on purpose: npx vitest run tests/core/descent/floor --update
test('a seed and a date give their pinned floors, which are what their doors say', async () => {
  const open = (door: Door) => {
    const move = openDoor(door);
    const { exit, gems } = gradesOf(move.level);
    expect([exit, gems.length, twistsOf(move.level)]).toEqual([door.grade, 3, door.twists]);
    pinned.push(writeDescentMove(move));
    return move;
  };
  const pinned: string[] = [];
  for (const each of [course(7, 'oath'), courseOfDay('2027-01-04')]) {
    const { view } = playRun(each, 'hard', open);
    expect(view).toMatchObject({ status: 'won', gems: mostGems(view.length) });
  }
  await expect(`${JSON.stringify(pinned, null, 2)}\n`).toMatchFileSnapshot('../../fixtures/descents.json');
  expect(playRun(course(7, 'oath'), 'normal').view.status).toBe('lost');
}, 180_000);

test('an unfinished run of descent/1 gets a plain floor with a target', () => {
  const { level, old } = openDoor(doorsOf(course(7, 'old'))[1][1]);
  expect([gradesOf(level), twistsOf(level)]).toEqual([{ exit: 'normal', gems: [] }, []]);
  expect(old!.target).toBeGreaterThan(8);
});
