import { describe, expect, test } from 'vitest';
import {
  generatePocket,
  mazeOfDay,
  orderOfDay,
  tricksOf as promisedTricks,
} from '../../../../src/core/maze/generate/pocket.ts';
import { draftMaze } from '../../../../src/core/maze/generate/draft.ts';
import { fairPar } from '../../../../src/core/maze/generate/generator.ts';
import { TrickSearch } from '../../../../src/core/maze/generate/tricks.ts';
import { USUAL_RULES } from '../../../../src/core/maze/level-rules.ts';
import { parseLevel, writeLevel } from '../../../../src/core/maze/level.ts';
import { Puzzle } from '../../../../src/core/maze/par/puzzle.ts';
import { dice } from '../../../../src/core/random.ts';
import { addDays } from '../../../../src/core/date.ts';
import catalogue from '../../../fixtures/pocket-mazes.json' with { type: 'json' };
import { neededTricks, tricksOf, wastesBonus } from '../ideas.ts';
import { plainSearch } from '../par/plain.ts';

test('the trick search gives the par, and the worth of each trick, that plain A* gives', () => {
  const worthy = new Set();
  for (let seed = 0; seed < 120; seed++) {
    const bonuses = ['HHR', 'HTF', 'RRT'][seed % 3];
    const signs = draftMaze({ rows: 5, cols: 5, mines: 25, bonuses, openings: 0 }, dice(seed, 0));
    const level = { rows: 5, cols: 5, signs, seed, rules: USUAL_RULES };
    const puzzle = new Puzzle({ level, seed });
    const { par, worthOf } = new TrickSearch(level).analyse(level, {
      limit: 20,
      margin: 2,
      foresight: 'full',
    })!;
    expect(par).toBe(plainSearch(puzzle).won!.steps);
    const worths = { wait: worthOf('wait'), timing: worthOf('hurry', 'delay'), hop: worthOf('hop') };
    for (const [trick, isBanned] of Object.entries(tricksOf(puzzle))) {
      const without = plainSearch(puzzle, { limit: par + 2, isBanned }).won?.steps ?? par + 2;
      expect(worths[trick], `${trick}, seed ${seed}`).toBe(without - par);
      if (without > par) worthy.add(trick);
    }
  }
  expect(worthy.size).toBe(3);
});

describe.each(catalogue)('pinned maze %#', ({ day, seed, difficulty, text }) => {
  const level = parseLevel(text.join('\n'));
  const setup = { level, seed: level.seed! };
  const order = day ? orderOfDay(day) : { seed, difficulty };

  test('is the maze that it has always been', () => {
    expect(writeLevel(day ? mazeOfDay(day).level : generatePocket(order))).toBe(text.join('\n'));
  });

  test('is fair, and needs its tricks and every bonus', () => {
    const [puzzle, par] = [new Puzzle(setup), fairPar(setup)!];
    const promised = promisedTricks(setup).map((trick) => trick.replace(/hurry|delay/, 'timing'));
    expect(par).toBeDefined();
    expect(neededTricks(puzzle, par)).toEqual(expect.arrayContaining(promised));
    expect(new Set(promised).size).toBeGreaterThanOrEqual(order.difficulty === 'easy' ? 1 : 2);
    expect(wastesBonus(puzzle, par)).toBe(false);
  });
});

test.each(['0001-01-01', '1969-12-22', '2027-01-04'])(
  'the weeks from %s climb, and no date has the order of another',
  (monday) => {
    const orders = Array.from({ length: 700 }, (_, day) => orderOfDay(addDays(monday, day)));
    expect(
      orders
        .slice(0, 7)
        .map(({ difficulty }) => difficulty[0])
        .join(''),
    ).toBe('eennnhh');
    expect(new Set(orders.map(({ difficulty, seed }) => difficulty + seed)).size).toBe(700);
  },
);

test('a date and a link with its seed give different mazes', () => {
  const order = orderOfDay('2027-01-04');
  expect(generatePocket({ ...order, daily: false }).signs).not.toBe(generatePocket(order).signs);
});
