import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import campaign from '../assets/levels/campaign.json' with { type: 'json' };
import { distance } from '../src/core/grid.ts';
import { gradesOf } from '../src/core/maze/buried/grade.ts';
import { buriedHint, judgeStep } from '../src/core/maze/buried/hint.ts';
import { walkByHints } from '../src/core/maze/buried/hinted-walk.ts';
import { findTarget } from '../src/core/maze/buried/target.ts';
import { parseLevel } from '../src/core/maze/level.ts';
import { played } from './core/maze/levels.ts';

function lesson(id: string) {
  const level = parseLevel(
    readFileSync(new URL(`../assets/levels/buried-${id}.txt`, import.meta.url), 'utf8'),
  );
  const setup = { level, seed: 0 };
  const steps = walkByHints(setup).hints.flatMap((hint) => hint.steps ?? []);
  return { level, steps, after: (moves: string) => played(setup, moves).view() };
}

test.each([
  ['1-open-ground', 'easy', 8],
  ['2-full-count', 'easy', 8],
  ['3-all-found', 'easy', 12],
  ['4-writing-on-the-wall', 'easy', 12],
  ['5-one-and-two', 'normal', 6],
  ['6-the-last-mine', 'hard', 9],
])('%s is %s, with a target of %i', (id, grade, target) => {
  const { level } = lesson(id);
  expect([gradesOf(level).exit, findTarget(level)?.steps]).toEqual([grade, target]);
  expect(campaign.find(({ id }) => id === 'buried-mines')!.levels).toContainEqual({
    id: `buried-${id}`,
    par: target,
  });
});

test.each(campaign.find(({ id }) => id === 'buried-mines')!.levels)(
  '$id: the hints meet its target, and no way through a mine does',
  ({ id, par }) => {
    const { level } = lesson(id.replace('buried-', ''));
    expect(walkByHints({ level, seed: 0 }).steps).toBe(par);
    const shortest = distance(level, level.signs.indexOf('B'), level.signs.indexOf('E'));
    expect(shortest + 5 - (level.signs.includes('H') ? 2 : 0)).toBeGreaterThan(par);
  },
);

test('1: the 0 under the bonus opens the way, and there is nothing to work out', () => {
  const { steps, after } = lesson('1-open-ground');
  expect(steps).toEqual([]);
  expect(buriedHint(after(''))?.kind).toBe('safe');
  expect(buriedHint(after('ssddd'))?.kind).toBe('exit');
});

test('2: one full count proves the mine on the straight way, and the way round is open', () => {
  const { after } = lesson('2-full-count');
  expect(judgeStep(after('dd'), 10)).toMatchObject({
    steps: [{ kind: 'single', safe: [] }],
    safe: { kind: 'exit' },
  });
});

test('3: the first safe cell is beside a count whose mines a full one has shown', () => {
  expect(lesson('3-all-found').steps.slice(0, 2)).toMatchObject([
    { kind: 'single', number: 2, safe: [] },
    { kind: 'single', number: 2, need: 0, mines: [] },
  ]);
});

test("4: without the walls' counts the first step is a guess", () => {
  const view = lesson('4-writing-on-the-wall').after('');
  const counts = new Map([...view.counts].filter(([cell]) => view.signs[cell] !== '#'));
  expect([buriedHint(view)?.kind, buriedHint({ ...view, counts })?.kind]).toEqual(['safe', 'guess']);
});

test('5: the first step compares a 2 with a 1', () => {
  expect(lesson('5-one-and-two').steps[0]).toMatchObject({ kind: 'pair', values: [2, 1], given: [] });
});

test('6: single numbers lead to the last step, which needs the mine count', () => {
  const { steps } = lesson('6-the-last-mine');
  expect(new Set(steps.slice(0, -1).map(({ kind }) => kind))).toEqual(new Set(['single']));
  expect(steps.at(-1)?.kind).toBe('count');
});
