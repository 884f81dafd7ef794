import { expect, test } from 'vitest';
import {
  beside,
  cellAt,
  checkSize,
  contains,
  countAround,
  distance,
  neighbours,
  parsePoint,
  pointOf,
} from '../../src/core/grid.ts';

// 0 1  2  3
// 4 5  6  7
// 8 9 10 11
const size = { rows: 3, cols: 4 };

test('cells count in reading order', () => {
  expect(cellAt(size, [1, 2])).toBe(6);
  expect(pointOf(size, 11)).toEqual([2, 3]);
  expect(distance(size, 3, 8)).toBe(5);
});

test('nothing wraps around an edge', () => {
  expect(neighbours(size, 5)).toEqual([0, 1, 2, 4, 6, 8, 9, 10]);
  expect(neighbours(size, 7)).toEqual([2, 3, 6, 10, 11]);
  expect(neighbours({ rows: 1, cols: 1 }, 0)).toEqual([]);
  expect([beside(size, 3, 'd'), beside(size, 4, 'a'), beside(size, 3, 's')]).toEqual([
    undefined,
    undefined,
    7,
  ]);
  expect([contains(size, [0, 4]), contains(size, [-1, 0]), contains(size, [0.5, 0])]).not.toContain(true);
});

test('a cell counts its neighbours but not itself', () => {
  expect([...countAround(size, [0, 6])]).toEqual([0, 2, 1, 1, 1, 2, 0, 1, 0, 1, 1, 1]);
});

test('a side is a whole number from 1 to 255', () => {
  expect(() => checkSize({ rows: 1, cols: 255 })).not.toThrow();
  for (const rows of [0, 256, 1.5, NaN]) expect(() => checkSize({ rows, cols: 1 })).toThrow('1 to 255');
});

test('a point is read with or without spaces, and must be on the board', () => {
  expect(parsePoint(size, ' 2, 3 ')).toEqual([2, 3]);
  for (const text of ['3,0', '-1,0', '2', '1,2,3'])
    expect(() => parsePoint(size, text)).toThrow('0,0 to 2,3');
});
