import { expect, test } from 'vitest';
import { dayOfCycle, weekdayOf } from '../../src/core/date.ts';

test('the week begins on Monday', () => {
  expect(['2027-01-03', '2027-01-04', '0001-01-01'].map(weekdayOf)).toEqual([6, 0, 0]);
});

test('a cycle repeats before its first day too', () => {
  const dates = ['2028-02-26', '2028-02-27', '2028-02-28', '2028-02-29', '2028-03-01', '2028-03-02'];
  expect(dates.map((date) => dayOfCycle(date, '2028-02-28', 3))).toEqual([1, 2, 0, 1, 2, 0]);
});
