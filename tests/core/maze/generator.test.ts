import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  DEFAULT_SIDE,
  DIFFICULTIES,
  MIN_MAZE_SIDE,
  type MazeOrder,
  generateMaze,
} from '../../../src/core/maze/generator.ts';
import { type Level, parseLevel, writeLevel } from '../../../src/core/maze/level.ts';
import { findPar } from '../../../src/core/maze/par/search.ts';
import { sightedSteps } from '../../../src/core/maze/sighted.ts';
import { MAX_SEED } from '../../../src/core/random.ts';

const ORDER: MazeOrder = { rows: 15, cols: 15, seed: 1, difficulty: 'normal', hidden: false };

/** The open cells that a walk from B cannot reach, and the loops among those it can. */
function survey({ signs, cols }: Level) {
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
  const level = generateMaze(order);
  const { rows, cols, seed, hidden } = order;
  expect(level).toMatchObject({ rows, cols, seed, hidden, teleport: 3 });
  expect(parseLevel(writeLevel(level))).toEqual(level);
  expect(survey(level).cutOff).toBe(0);
  expect(survey(level).loops).toBeGreaterThanOrEqual(2);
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
  fc.assert(fc.property(orders, check), { seed: 1, numRuns: 30 });
});

test.each([
  [5, 5],
  [5, 255],
  [254, 6],
  [255, 255],
])('so is one of %i × %i', (rows, cols) => check({ ...ORDER, rows, cols }));

test('the seed decides the maze, and hiding its mines changes nothing else', () => {
  expect(generateMaze({ ...ORDER, hidden: true })).toEqual({ ...generateMaze(ORDER), hidden: true });
  expect(generateMaze({ ...ORDER, seed: 2 }).signs).not.toBe(generateMaze(ORDER).signs);
});

test.each(DIFFICULTIES)('on %s levels, looking past the next shuffle gains 3 steps or more', (difficulty) => {
  for (let seed = 1; seed <= 4; seed++) {
    const side = DEFAULT_SIDE[difficulty];
    const setup = { level: generateMaze({ ...ORDER, rows: side, cols: side, seed, difficulty }), seed };
    const par = findPar(setup);
    expect(par.kind === 'route' && par.proven && sightedSteps(setup) - par.steps).toBeGreaterThanOrEqual(3);
  }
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
