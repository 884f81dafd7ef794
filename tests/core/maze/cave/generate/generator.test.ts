import { expect, test } from 'vitest';
import { countGambles } from '../../../../../src/core/maze/buried/gamble.ts';
import { generateBuried } from '../../../../../src/core/maze/cave/generate/generator.ts';
import { gradesOf, needsTwist } from '../../../../../src/core/maze/buried/grade.ts';
import { walkByHints } from '../../../../../src/core/maze/buried/hinted-walk.ts';
import { TWISTS, twistsOf } from '../../../../../src/core/maze/cave/twists.ts';
import { parseLevel, writeLevel } from '../../../../../src/core/maze/level.ts';
import { played } from '../../levels.ts';

test.each([
  ['easy', 'wheels', 7, 9],
  ['easy', 'lanterns,veins', 7, 9],
  ['normal', 'veins', 7, 9],
  ['normal', 'lanterns,veins', 8, 10],
  ['hard', 'lanterns,veins,wheels', 9, 11],
] as const)(
  'a generated %s cave needs its %s, and has three gems that need no guess',
  (grade, list, rows, cols) => {
    const twists = TWISTS.filter((twist) => list.includes(twist));
    const level = generateBuried({ rows, cols, seed: 1, grade, twists, gems: true })!;
    const { exit, gems } = gradesOf(level);
    expect(parseLevel(writeLevel(level))).toEqual(level);
    expect([exit, twistsOf(level), level.signs.includes('T')]).toEqual([grade, twists, false]);
    expect(twists.filter((twist) => needsTwist(level, twist, grade))).toEqual(twists);
    expect(gems.map((gem) => gem.grade)).toContain(grade === 'easy' ? 'normal' : 'hard');

    const setup = { level, seed: 0 };
    const { moves } = walkByHints(setup);
    expect(played(setup, moves).view()).toMatchObject({ status: 'won', cave: { gems: 3 } });
    expect(countGambles(setup, moves)).toBe(0);
  },
);

test('a board too small for a pocket still gets its twist and three gems', () => {
  const level = generateBuried({ rows: 5, cols: 6, seed: 1, grade: 'easy', twists: ['wheels'] })!;
  expect([needsTwist(level, 'wheels', 'easy'), gradesOf(level).gems.length]).toEqual([true, 3]);
});

test('an order gives one level', () => {
  const order = { rows: 7, cols: 9, seed: 5, grade: 'easy', twists: ['lanterns'] } as const;
  expect(generateBuried(order)).toEqual(generateBuried(order));
  expect(generateBuried({ ...order, seed: 6 })).not.toEqual(generateBuried(order));
});
