import { expect, test } from 'vitest';
import { award, starLimits } from '../../../src/core/maze/stars.ts';

test.each([
  [1, 2, 2],
  [20, 27, 22],
  [33, 45, 37],
  [50, 68, 55],
  [100, 135, 110],
])('a par of %i gives two stars up to %i steps and three up to %i', (par, two, three) => {
  expect(starLimits(par, false)).toEqual({ two, three });
  expect(starLimits(par, true)).toEqual({ two, three: par });
});

test.each([
  [20, false, 3, true],
  [22, false, 3, false],
  [23, false, 2, false],
  [27, false, 2, false],
  [28, false, 1, false],
  [20, true, 3, true],
  [21, true, 2, false],
])('against a par of 20, %i steps (strict: %s) earn %i stars', (steps, strict, stars, medal) => {
  expect(award(steps, 20, strict)).toEqual({ stars, medal });
});
