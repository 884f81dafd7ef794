import { expect, test } from 'vitest';
import { dayNumber, weekdayOf } from '../../src/core/date.ts';

test('the week begins on Monday', () => {
  expect(['2027-01-03', '2027-01-04', '0001-01-01'].map(weekdayOf)).toEqual([6, 0, 0]);
});

test('days are numbered from 1970, both ways', () => {
  expect(['1969-12-31', '1970-01-01', '1971-01-01'].map(dayNumber)).toEqual([-1, 0, 365]);
});
