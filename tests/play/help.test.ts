// Help is remembered however the player leaves and comes back, and never comes as a surprise.
import { expect, test } from 'vitest';
import { dailyMaze } from '../../src/core/maze/generate/daily.ts';
import { writeMove } from '../../src/core/maze/moves.ts';
import { findPar } from '../../src/core/maze/par/search.ts';
import { streakOf } from '../../src/play/daily/days.ts';
import { shareAddress } from '../../src/play/minesweeper/entry.ts';
import { unfinishedGames } from '../../src/play/session/unfinished.ts';
import { Browser, boardLink, mazeLink } from './browser.ts';

const SHORT = mazeLink('B..E', '&seed=1');
const HIDDEN = mazeLink('mines: hidden/B....!.E/########', '&seed=1');
const DAILY = '#/maze?daily=2027-01-04';
const DAILY_ROUTE = (findPar(dailyMaze('2027-01-04')) as { moves: [] }).moves.map(writeMove).join(' ');

test('a hint before the first step outlasts a reload and a new tab, and is announced', async () => {
  const browser = new Browser();
  const tab = await browser.open(SHORT);
  await tab.screen.askHint();
  expect(tab.said).toContain('now counts as assisted');
  expect((await tab.reload()).run.assisted).toBe(true);
  expect((await browser.open(SHORT)).said).toContain('counts as assisted');
  expect(unfinishedGames(tab.services)).toMatchObject([{ assisted: true, moves: [] }]);
});

test('a restart forgives help with a level, and the helped run comes back as it was', async () => {
  const tab = await new Browser().open(SHORT);
  await tab.screen.askHint();
  tab.screen.restart();
  expect(tab.screen.run.assisted).toBe(false);
  tab.screen.undo();
  expect(tab.screen.run.assisted).toBe(true);
});

test('help with a daily holds for its date: after a win, a reload, a restart and in a tab that was already open', async () => {
  const browser = new Browser();
  const [tab, other] = [await browser.open(DAILY), await browser.open(DAILY)];
  await tab.screen.askHint();
  tab.walk(DAILY_ROUTE);
  await tab.reload();
  tab.screen.restart();
  await browser.wait();
  for (const each of [tab, other]) {
    expect(each.screen.run.assisted).toBe(true);
    each.walk(DAILY_ROUTE);
    expect(each.screen.ending.value.summary.kind).toBe('assisted');
  }
  expect(tab.screen.best.value).toBeUndefined();
  expect(streakOf(tab.services, browser.today)).toBe(0);
});

test("Play from here is a game of its own: listed, assisted, and not what the level's address opens", async () => {
  const tab = await new Browser().open(SHORT);
  tab.walk('ddd');
  const review = await tab.go(`#/replay?id=${tab.screen.ending.value.summary.id}`);
  expect((await tab.go(review.playOn())).run.assisted).toBe(true);
  expect((await tab.reload()).run.assisted).toBe(true);
  await tab.go('#/');
  expect(unfinishedGames(tab.services)).toHaveLength(1);
  expect((await tab.go(SHORT)).run.assisted).toBe(false);
});

test('with hidden mines, taking a restart back gives the same run, unless the second try has seen more', async () => {
  const tab = await new Browser().open(HIDDEN);
  const match = tab.screen;
  tab.walk('ddd');
  match.restart();
  expect(match.undoAssists).toBe(false);
  match.undo();
  expect([match.view.steps, match.run.assisted]).toEqual([3, false]);

  match.restart();
  tab.walk('d');
  for (let undo = 0; undo < 2; undo++) {
    expect([match.run.assisted && undo === 0, match.undoAssists]).toEqual([false, true]);
    match.undo();
    expect(tab.said).toContain('now counts as assisted');
  }
  expect([match.view.steps, match.run.assisted]).toEqual([3, true]);
});

test('a retry is the same board and is assisted; a new game can be taken back for free', async () => {
  const tab = await new Browser().open('#/mines?level=expert');
  await tab.dig([8, 15]);
  const first = tab.screen.run.saved();
  tab.screen.newGame();
  tab.screen.undo();
  expect(tab.screen.run.saved()).toMatchObject({ moves: first.moves, assisted: false });
  tab.screen.retry();
  expect((await tab.reload()).run.saved()).toMatchObject({ setup: first.setup, moves: [], assisted: true });
  expect(unfinishedGames(tab.services)).toHaveLength(1);
});

test("only the daily board's first try counts, and a new game leaves it where it was", async () => {
  const tab = await new Browser().open('#/mines?daily=today');
  tab.screen.dig(tab.screen.run.setup.start);
  tab.screen.newGame();
  const match = await tab.go('#/mines?daily=today');
  expect([match.run.hasMoves, match.run.assisted]).toEqual([true, false]);
  match.retry();
  match.dig(match.run.setup.start);
  match.undo();
  await tab.reload();
  tab.screen.undo();
  expect(tab.said).toContain('last game is back');
  expect(tab.screen.run.assisted).toBe(true);
});

test('the odds cost nothing before the first reveal, and the record after it', async () => {
  const tab = await new Browser().open('#/mines?level=expert');
  tab.screen.toggleOdds();
  expect([tab.screen.helpAssists, tab.screen.run.assisted]).toEqual([false, false]);
  await tab.dig([8, 15]);
  expect(tab.screen.helpAssists).toBe(true);
  tab.screen.toggleOdds();
  expect((await tab.reload()).run.assisted).toBe(true);
  expect(tab.screen.odds.result.value.exact).toBe(true);
});

test('two tabs on one game follow each other, through a loss and a retry', async () => {
  const browser = new Browser();
  const link = boardLink('..*..');
  const tab = await browser.open(link);
  await tab.dig([0, 0]);
  await browser.wait();
  const other = await browser.open(link);
  await other.dig([0, 2]);
  expect(tab.screen.view.status).toBe('lost');
  other.screen.retry();
  await browser.wait();
  expect(tab.screen.run.id).toBe(other.screen.run.id);
  expect(await tab.services.archive.summaries()).toHaveLength(1);
});

test('an answer for an older position is dropped', async () => {
  const tab = await new Browser().open(boardLink('..*..*'));
  await tab.dig([0, 0]);
  const hint = tab.screen.askHint(0);
  tab.screen.mark(2);
  await hint;
  expect([tab.said, tab.screen.lesson.value]).toEqual(['', undefined]);
  await tab.screen.askHint(0);
  expect(tab.said).toContain('No move is sure');
});

test("an untouched board's link carries the settings that will shape it", async () => {
  const tab = await new Browser().open();
  tab.services.settings.change({ noGuess: true });
  expect(shareAddress((await tab.go('#/mines?level=beginner')).setup)).toMatch(/seed=\d+&noguess=1$/);
});
