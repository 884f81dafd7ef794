import fc from 'fast-check';
import { expect, test } from 'vitest';
import { dayOfCycle, daysBetween, weekdayOf } from '../../src/core/date.ts';

const DAY = 86_400_000;
const days = fc.integer({ min: Date.parse('0000-01-01') / DAY, max: Date.parse('9999-12-31') / DAY });
const dateOf = (day: number) => new Date(day * DAY).toISOString().slice(0, 10);

test('weekdays and spans agree with Date in every year of four digits', () => {
  fc.assert(
    fc.property(days, days, (from, to) => {
      expect(daysBetween(dateOf(from), dateOf(to))).toBe(to - from);
      expect(weekdayOf(dateOf(from))).toBe((new Date(from * DAY).getUTCDay() + 6) % 7);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a cycle repeats before its first day too', () => {
  const dates = ['2028-02-26', '2028-02-27', '2028-02-28', '2028-02-29', '2028-03-01', '2028-03-02'];
  expect(dates.map((date) => dayOfCycle(date, '2028-02-28', 3))).toEqual([1, 2, 0, 1, 2, 0]);
});
