// Help is remembered however the player leaves and comes back, and never comes as a surprise.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { courseOfDay } from '../../src/core/descent/course.ts';
import { writeMove } from '../../src/core/maze/moves.ts';
import { findPar } from '../../src/core/maze/par/search.ts';
import { streakOf } from '../../src/play/daily/days.ts';
import { replayAddress } from '../../src/play/replay/link.ts';
import { shareAddress } from '../../src/play/minesweeper/entry.ts';
import { unfinishedGames } from '../../src/play/session/unfinished.ts';
import { Browser, type Tab, boardLink, mazeLink } from './browser.ts';

const SHORT = mazeLink('B..E', '&seed=1');
const HIDDEN = mazeLink('mines: hidden/B....!.E/########', '&seed=1');
const CAMPAIGN = '#/maze?campaign=01-first-steps';

function win(tab: Tab) {
  tab.walk((findPar(tab.screen.run.setup) as { moves: [] }).moves.map(writeMove).join(' '));
  return tab.screen.ending.value;
}

function clear({ screen: match }: Tab) {
  match.dig(match.run.setup.start ?? 0);
  for (let cell = 0; !match.over; cell++) if (!match.run.setup.mineCells.includes(cell)) match.dig(cell);
  return match.ending.value;
}

/** The link to a game that somebody else played. */
async function replayOf(link: string, play: (tab: Tab) => unknown, changes = {}) {
  const tab = await new Browser().open(link);
  await play(tab);
  return (await replayAddress({ ...tab.screen.run.recording(), ...changes }))!;
}

test('a hint before the first step outlasts a reload and a new tab, and is announced', async () => {
  const browser = new Browser();
  const tab = await browser.open(SHORT);
  await tab.screen.askHint();
  expect(tab.said).toContain('not for a best');
  expect((await tab.reload()).run.assisted).toBe(true);
  expect((await browser.open(SHORT)).said).toBe('Your game goes on where you left it.');
  expect(unfinishedGames(tab.services)).toMatchObject([{ assisted: true, moves: [] }]);
});

test('a restart forgives help with a campaign level alone, and the helped run comes back as it was', async () => {
  const tab = await new Browser().open(CAMPAIGN);
  await tab.screen.askHint();
  tab.screen.restart();
  expect(tab.screen.run.assisted).toBe(false);
  tab.screen.undo();
  expect(win(tab).summary.kind).toBe('assisted');
  await tab.go(CAMPAIGN);
  expect(win(tab)).toMatchObject({ newBest: true, summary: { kind: 'ordinary', firstTry: false } });

  await (await tab.go(SHORT)).askHint();
  tab.screen.restart();
  expect([tab.screen.run.assisted, tab.said]).toEqual([true, expect.stringContaining('not for a best')]);
});

test.each([SHORT, CAMPAIGN])('a hint on %s is help in a tab that had it open, untouched', async (link) => {
  const browser = new Browser();
  const [tab, other] = [await browser.open(link), await browser.open(link)];
  await tab.screen.askHint();
  expect(win(other).summary.kind).toBe('assisted');
});

test('a second try is clean where all is in sight, and helped among buried mines', async () => {
  const tab = await new Browser().open(SHORT);
  expect(win(tab).summary).toMatchObject({ kind: 'ordinary', firstTry: true });
  tab.screen.restart();
  expect(win(tab).summary).toMatchObject({ kind: 'ordinary', firstTry: false });

  await tab.go(mazeLink('mines: buried/B.!./..!./...E'));
  tab.walk('dd');
  expect(tab.screen.retryAssists).toBe(true);
  tab.screen.restart();
  tab.walk('ssddd');
  expect([tab.screen.ending.value.summary.kind, tab.screen.best.value]).toEqual(['assisted', undefined]);
});

test('a review spoils the next run, and leaves the result that it shows as it was', async () => {
  const tab = await new Browser().open(SHORT);
  const [{ summary }, back] = [win(tab), tab.screen.wayBack];
  await tab.go(`#/replay?id=${summary.id}`);
  expect((await tab.go(back)).ending.value.summary).toEqual(summary);
  expect((await tab.go(SHORT)).run.assisted).toBe(true);
  expect(tab.said).toContain('seen this one');
});

test.each([{}, { label: undefined }])(
  "a replay of today's board asks first, and is then help",
  async (changes) => {
    const board = '#/mines?day=today';
    const link = await replayOf(board, (tab) => tab.screen.dig(tab.screen.run.setup.start), changes);
    const tab = await new Browser().open(link);
    expect(tab.screen.spoils.address).toBe('#/mines?day=2027-01-04');
    expect((await tab.go(board)).run.assisted).toBe(false);
    await tab.go(`${link}&anyway`);
    await tab.go(board);
    expect(clear(tab)).toMatchObject({ newBest: false, summary: { kind: 'assisted', firstTry: false } });
  },
);

test('a replay asks about an unfinished game on its board, and about no other', async () => {
  const link = await replayOf(SHORT, win);
  const tab = await new Browser().open(SHORT);
  tab.walk('d');
  const { wayBack } = tab.screen;
  expect((await tab.go(link)).spoils.address).toBe(wayBack);
  expect((await tab.go(await replayOf(HIDDEN, win))).spoils).toBeUndefined();
});

test("Play from here on the day's maze is practice, after a restart too", async () => {
  const tab = await new Browser().open(`${await replayOf('#/maze?day=today', win)}&anyway`);
  (await tab.go(tab.screen.playOn())).restart();
  expect([win(tab).summary.kind, tab.screen.dayLog.attempt]).toEqual(['practice', undefined]);
  expect((await tab.go('#/maze?day=today')).run.assisted).toBe(true);
});

test("a replay has a daily's title only if its boards are that day's", async () => {
  const labelOf = async (link: string, changes: object) => {
    const replay = await replayOf(link, () => {}, changes);
    return (await new Browser().open(`${replay}&anyway`)).screen.label.kind;
  };
  for (const name of ['2027-01-04', 'x']) {
    for (const kind of ['dayMaze', 'dailyMaze'])
      expect(await labelOf(SHORT, { label: { kind, name } })).toBe('maze');
    for (const kind of ['dayMines', 'dailyMines'])
      expect(await labelOf(boardLink('..*..'), { label: { kind, name } })).toBe('custom');
  }
  const setup = `${courseOfDay('2027-01-04').seed} gentle daily door:0:mines:_buried/B.E`;
  expect(await labelOf('#/descent?day=today', { setup })).toBe('descent');
  expect(await labelOf('#/descent?day=today', {})).toBe('dayDescent');
  expect(await labelOf('#/maze?day=2027-01-01', {})).toBe('dayMaze');
});

test("a first try at a link's board is clean but no best, and a second is helped by any address", async () => {
  const tab = await new Browser().open('#/mines?level=beginner&seed=5&start=4,4');
  expect(clear(tab)).toMatchObject({ newBest: false, summary: { kind: 'chosen', firstTry: true } });
  expect([tab.screen.run.assisted, tab.services.records.ids()]).toEqual([false, []]);
  for (const link of [
    shareAddress({ ...tab.screen.setup, seed: undefined }),
    '#/mines?level=beginner&seed=5',
  ])
    expect((await tab.go(link)).run.assisted).toBe(true);
});

test('a no-guess address without a seed deals ordinary games of that grade', async () => {
  const link = '#/mines?level=beginner&noguess=normal';
  const tab = await new Browser().open(link);
  await tab.dig([0, 0]);
  expect(clear(tab)).toMatchObject({ newBest: true, summary: { kind: 'normal' } });
  tab.screen.newGame();
  expect([tab.hash, tab.screen.setup.grade, tab.screen.run.assisted]).toEqual([link, 'normal', false]);
});

test('a hint or odds that the solver fails to give are no help', async () => {
  const tab = await new Browser().open(boardLink('..*..*'));
  await tab.dig([0, 0]);
  tab.browser.failing.add('findHint').add('mineOdds');
  await tab.screen.askHint(0);
  tab.screen.toggleOdds();
  await tab.browser.wait();
  expect(tab.screen.run.assisted).toBe(false);
});

test('the first series says that it has ended', async () => {
  const tab = await new Browser().open();

  for (const mode of ['maze', 'mines']) await expect(tab.go(`#/${mode}?daily=today`)).rejects.toThrow('day=');
});

test("the first series' saves resume, its replays open and its wins keep the streak", async () => {
  const tab = await new Browser().open();
  await tab.import(readFileSync('tests/fixtures/version-2/backup-first-series.json', 'utf8'));
  const saves = unfinishedGames(tab.services);
  expect(saves.map(({ label }) => label.kind).sort()).toEqual(['dailyMaze', 'dailyMines']);
  for (const { address, id, moves, label } of saves) {
    await tab.go(`${address}&game=${id}`);
    expect((await tab.reload()).run.saved()).toMatchObject({ moves, label, assisted: false });
  }
  const [{ id, label }] = await tab.services.archive.summaries();
  expect([(await tab.go(`#/replay?id=${id}`)).label, streakOf(tab.services, tab.services.clock)]).toEqual([
    label,
    1,
  ]);
  expect([tab.services.seen.get('descent/1/7'), tab.notices]).toEqual([expect.anything(), []]);
});

test("Play from here is a game of its own: listed, assisted, and not what the level's address opens", async () => {
  const tab = await new Browser().open(SHORT);
  tab.walk('ddd');
  const review = await tab.go(`#/replay?id=${tab.screen.ending.value.summary.id}`);
  expect((await tab.go(review.playOn())).run.assisted).toBe(true);
  expect((await tab.reload()).run.assisted).toBe(true);
  await tab.go('#/');
  expect(unfinishedGames(tab.services)).toHaveLength(1);
  expect((await tab.go(SHORT)).run.fromReplay).toBe(false);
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
  match.undo();
  match.undo();
  expect(tab.said).toContain('not for a best');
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
});

test("only the daily board's first try counts, and a new game leaves it where it was", async () => {
  const tab = await new Browser().open('#/mines?day=today');
  tab.screen.dig(tab.screen.run.setup.start);
  tab.screen.newGame();
  const match = await tab.go('#/mines?day=today');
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
  await tab.browser.wait(0);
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
  expect([tab.said, tab.screen.explanation.value]).toEqual(['', undefined]);
  await tab.screen.askHint(0);
  expect(tab.said).toContain('No move is sure');
});

test("an untouched board's link carries the settings that will shape it", async () => {
  const tab = await new Browser().open();
  tab.services.settings.change({ noGuess: true });
  expect(shareAddress((await tab.go('#/mines?level=beginner')).setup)).toMatch(/seed=\d+&noguess=1$/);
});
