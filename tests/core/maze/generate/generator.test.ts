import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BOTS, botSteps } from '../../../../src/core/maze/solver/bot.ts';
import {
  DEFAULT_SIDE,
  DIFFICULTIES,
  MIN_MAZE_SIDE,
  type MazeOrder,
  generateMaze,
  needsPreview,
} from '../../../../src/core/maze/generate/generator.ts';
import { type Level, parseLevel, writeLevel } from '../../../../src/core/maze/level.ts';
import { findPar } from '../../../../src/core/maze/par/search.ts';
import { MAX_SEED } from '../../../../src/core/random.ts';

const ORDER: MazeOrder = { rows: 15, cols: 15, seed: 1, difficulty: 'normal', hidden: false };

/** The open cells that a walk from B cannot reach, and the loops among those it can. */
function analyse({ signs, cols }: Level) {
  const reached = new Set([0]);
  let links = 0;
  for (const cell of reached) {
    const sides = [
      cell - cols,
      cell + cols,
      cell % cols > 0 ? cell - 1 : -1,
      (cell + 1) % cols > 0 ? cell + 1 : -1,
    ];
    for (const side of sides.filter((other) => (signs[other] ?? '#') !== '#')) {
      reached.add(side);
      links++;
    }
  }
  return { cutOff: signs.replaceAll('#', '').length - reached.size, loops: links / 2 - reached.size + 1 };
}

function check(order: MazeOrder) {
  const { fairness, ...level } = generateMaze(order);
  const { rows, cols, seed, hidden } = order;
  expect(level).toMatchObject({ rows, cols, seed, rules: { unseen: hidden, teleport: 3 } });
  expect(fairness).toBe(hidden || rows * cols > 19 * 19 ? 'unjudged' : 'fair');
  expect(parseLevel(writeLevel(level))).toEqual(level);
  expect(analyse(level).cutOff).toBe(0);
  expect(analyse(level).loops).toBeGreaterThanOrEqual(2);
}

test('a maze of any size is a level with loops, all of it open to a walk', () => {
  const side = fc.integer({ min: MIN_MAZE_SIDE, max: 14 });
  const difficulty = fc.constantFrom(...DIFFICULTIES);
  const orders = fc.record({
    rows: side,
    cols: side,
    seed: fc.nat(MAX_SEED),
    difficulty,
    hidden: fc.boolean(),
  });
  fc.assert(fc.property(orders, check), { seed: 1, numRuns: 12 });
});

test.each([
  [5, 5],
  [5, 255],
  [254, 6],
  [255, 255],
])('so is one of %i × %i', (rows, cols) => check({ ...ORDER, rows, cols }));

test('the seed decides the maze, and hiding its mines changes nothing else', () => {
  expect(generateMaze({ ...ORDER, hidden: true }).signs).toBe(generateMaze(ORDER).signs);
  expect(generateMaze({ ...ORDER, seed: 2 }).signs).not.toBe(generateMaze(ORDER).signs);
});

test.each(DIFFICULTIES)('on a %s level every bot reaches par, and only with the preview', (difficulty) => {
  const side = DEFAULT_SIDE[difficulty];
  const setup = { level: generateMaze({ ...ORDER, rows: side, cols: side, difficulty }), seed: ORDER.seed };
  const steps = BOTS.map((bot) => botSteps(setup, bot));
  expect(new Set(steps).size).toBe(1);
  expect(findPar(setup)).toMatchObject({ steps: steps[0], proven: true });
  expect(needsPreview(setup, steps[0])).toBe(true);
});

test('out of drafts, it gives a maze and says that it gave up', () => {
  const level = generateMaze({ ...ORDER, rows: 19, cols: 19, difficulty: 'hard' }, 1);
  expect(level.fairness).toBe('gaveUp');
  expect(analyse(level).cutOff).toBe(0);
});

test.each([
  ['badSize', { rows: 256 }],
  ['badSize', { cols: 0 }],
  ['badSize', { rows: 7.5 }],
  ['mazeTooSmall', { cols: 4 }],
  ['badSeed', { seed: -1 }],
  ['badSeed', { seed: 2 ** 32 }],
])('a bad order is refused as %s', (code, change) => {
  expect(() => generateMaze({ ...ORDER, ...change })).toThrow(expect.objectContaining({ code }));
});
