import { expect, test } from 'vitest';
import { MAZE_COUNTING, awardOf } from '../../src/play/maze/statistics.ts';
import { MINES_COUNTING } from '../../src/play/minesweeper/statistics.ts';
import { countedGames, totalsOf } from '../../src/play/statistics.ts';
import { addDays, parseDay } from '../../src/core/date.ts';
import { Browser } from './browser.ts';

/** W won, L lost, w won after undoing the loss before it. Each game is quicker than the last. */
const played = (results: string) =>
  [...results].map((result, index) => ({
    id: `${index}`,
    run: `${result === 'w' ? index - 1 : index}`,
    label: { kind: 'expert' },
    won: result !== 'L',
    again: result === 'w',
    score: 100 - index,
  }));

const maze = (id: string, score: number, par?: number, kind = 'ordinary') => ({
  id,
  run: id[0],
  label: { kind: 'maze' },
  won: true,
  score,
  par,
  kind,
});

test('a loss that was undone and played on is one lost game, which leads to its other ending', () => {
  const games = countedGames(played('WWWLwWW'), () => MINES_COUNTING);
  const { wins, streak, longestStreak, topTen } = totalsOf(games, MINES_COUNTING);
  expect([games.length, wins.length, streak, longestStreak]).toEqual([6, 5, 2, 3]);
  expect(games[3]).toMatchObject({ won: false, otherEnding: { won: true } });
  expect(topTen.map(({ score }) => score)).toEqual([94, 95, 98, 99, 100]);
});

test('a maze counts by its best ending without help, and ranks by steps over par', () => {
  const endings = [
    maze('a', 5),
    maze('b1', 30, 10),
    maze('b2', 20, 10),
    maze('b3', 10, 10, 'assisted'),
    maze('c', 40, 40),
  ];
  const { topTen } = totalsOf(
    countedGames(endings, () => MAZE_COUNTING),
    MAZE_COUNTING,
  );
  expect(topTen.map(({ id }) => id)).toEqual(['c', 'b2', 'a']);
  expect([endings[4], endings[3], endings[0]].map((game) => awardOf(game).stars)).toEqual([3, 1, 1]);
});

test('a test in the editor is no game and sets no record, though it can be reviewed', async () => {
  const tab = await new Browser().open('#/editor');
  await tab.go(tab.screen.test());
  tab.walk('ssssssssdddddddddd');
  const summaries = await tab.services.archive.summaries();
  expect(summaries).toHaveLength(1);
  expect([countedGames(summaries, () => MAZE_COUNTING), tab.services.records.ids()]).toEqual([[], []]);
});

test('days run over months and leap years, and only real ones are read', () => {
  expect(['2028-03-01', '2027-01-01'].map((date) => addDays(date, -1))).toEqual(['2028-02-29', '2026-12-31']);
  for (const text of ['2027-1-31', '2027-13-01', '2027-00-10', '2027-04-31', '2027-02-29', '2100-02-29'])
    expect(() => parseDay(text, '2027-01-01')).toThrow('not a date');
});
