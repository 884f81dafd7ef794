import { expect, test } from 'vitest';
import { dayBefore, parseDay } from '../../src/systems/calendar.ts';
import { awardOf, totalsOf } from '../../src/play/statistics.ts';

/** W won, L lost, w won after undoing a loss. Each game is quicker than the last. */
const played = (results: string) =>
  [...results].map((result, index) => ({
    mode: 'mines',
    won: result !== 'L',
    again: result === 'w',
    score: 100 - index,
  }));

test('a loss that was undone and played on is still one lost game', () => {
  const { games, wins, streak, longestStreak, topTen } = totalsOf(played('WWWLwWW'));
  expect({ games, wins: wins.length, streak, longestStreak }).toEqual({
    games: 6,
    wins: 5,
    streak: 2,
    longestStreak: 3,
  });
  expect(topTen.map(({ score }) => score)).toEqual([94, 95, 98, 99, 100]);
});

test('mazes rank by steps over par, and help or an unproven par earns one star', () => {
  const maze = (score: number, par?: number, kind = 'ordinary') => ({
    mode: 'maze',
    label: { kind: 'maze' },
    won: true,
    score,
    par,
    kind,
  });
  expect(totalsOf([maze(5), maze(20, 10), maze(40, 40)]).topTen.map(({ score }) => score)).toEqual([
    40, 20, 5,
  ]);
  expect([maze(40, 40), maze(40, 40, 'assisted'), maze(5)].map((game) => awardOf(game).stars)).toEqual([
    3, 1, 1,
  ]);
});

test('days run over months and leap years, and only real ones are read', () => {
  expect(['2028-03-01', '2027-01-01'].map(dayBefore)).toEqual(['2028-02-29', '2026-12-31']);
  for (const text of ['2027-1-31', '2027-13-01', '2027-00-10', '2027-04-31', '2027-02-29', '2100-02-29'])
    expect(() => parseDay(text)).toThrow('not a date');
});
