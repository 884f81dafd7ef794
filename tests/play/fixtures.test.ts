// What the second release stored and exported. Every later release must open it whole.
import { readFileSync } from 'node:fs';
import { setMany } from 'idb-keyval';
import { describe, expect, test } from 'vitest';
import { progressOf } from '../../src/core/minesweeper/practice/progress.ts';
import { streakOf } from '../../src/play/daily/days.ts';
import { fieldRecords } from '../../src/play/minesweeper/statistics.ts';
import { completeFigures } from '../../src/play/minesweeper/statistics.ts';
import { unfinishedGames } from '../../src/play/session/unfinished.ts';
import { RECORD } from '../../src/systems/storage/records.ts';
import { Browser, type Tab, mazeLink } from './browser.ts';

const fixture = (name: string) => readFileSync(`tests/fixtures/version-2/${name}.json`, 'utf8');
const HARD_BEGINNER = RECORD.field({ rows: 9, cols: 9, mines: 10 }, { noGuess: true, grade: 'hard' });

const SOURCES = {
  async storage() {
    const { local, archive } = JSON.parse(fixture('storage'));
    const browser = new Browser();
    for (const [key, text] of Object.entries<string>(local)) browser.local.set(key, text);
    await setMany(Object.entries(archive), browser.database);
    return browser.open();
  },
  async backup() {
    const tab = await new Browser().open();
    const { added, settings } = (await tab.import(fixture('backup')))!;
    expect(added).toBe(7);
    tab.services.settings.change(settings!);
    return tab;
  },
};

describe.each(Object.entries(SOURCES))('version 2 of the %s', (source, open) => {
  test('settings', async () => {
    const settings = (await open()).services.settings.current.value;
    expect(settings).toMatchObject({
      volume: 35,
      noGuessGrade: 'hard',
      leftChords: false,
      classicSkin: true,
      cellSizes: { mines: 24 },
      tapZooms: false,
      holdMs: 500,
    });
    if (source === 'backup') return;
    expect(settings).toMatchObject({
      keyLabels: { KeyW: 'z' },
      randomMaze: { difficulty: 'hard', hidden: true, size: { rows: 11, cols: 13 } },
      flagging: true,
      statistics: { group: 'beginner', kind: 'hard' },
      askedToPersist: true,
    });
  });

  test('a maze with its flags, its view and the try before it', async () => {
    const tab = await open();
    const match = await tab.go(mazeLink('mines: hidden/B..!.E/######', '&seed=1'));
    expect([[...match.marks.value.flags], match.run.sight]).toEqual([[4], { centre: [1, 2] }]);
    for (let undos = 0; undos < 3; undos++) match.undo();
    expect(match.run.saved().moves).toEqual(['d']);
    expect(tab.notices).toEqual([]);
  });

  test('a Minesweeper game with its pause, odds, clock, view and the game before it', async () => {
    const tab = await open();
    const match = await tab.go('#/mines?level=beginner');
    expect([match.paused.value, match.showsOdds, match.view.flags]).toEqual([true, true, 1]);
    expect(match.run.saved()).toMatchObject({
      time: 3000,
      helped: true,
      refused: { chord: 1 },
      sight: { cursor: 12, centre: [3, 4] },
    });
    for (let undos = 0; undos < 3; undos++) match.undo();
    expect(match.run.saved()).toMatchObject({ moves: ['r4,4'], time: 2000, assisted: false });
    expect(tab.notices).toEqual([]);
  });

  test("a day's result, and an attempt under way", async () => {
    const tab = await open();
    const { dayLog } = await tab.go('#/maze?day=2027-01-04');
    expect([dayLog.status, streakOf(tab.services, tab.services.clock)]).toEqual(['practice', 1]);
    expect(dayLog.attempt).toMatchObject({
      undos: 1,
      result: { summary: { score: 20, par: 20 }, squares: ['blue', 'blue', 'blue', 'green', 'green'] },
    });
    const board = await tab.go('#/mines?day=2027-01-04');
    expect([board.dayLog.attempt, board.run.saved().moves]).toEqual([
      { onTime: true, tries: 1, undos: 0 },
      ['r7,5'],
    ]);
    board.retry();
    expect(board.run.assisted).toBe(true);
  });

  test('records, and finished games with their replays', async () => {
    const tab = await open();
    const { records, archive } = tab.services;
    expect(records.get(RECORD.overPar(RECORD.classic))).toBe(1);
    expect(fieldRecords(records, HARD_BEGINNER)).toEqual({
      time: 9500,
      noFlag: 9500,
      bbbvPerSecond: expect.closeTo(20 / 9.5),
    });
    const summaries = await archive.summaries();
    expect(summaries).toMatchObject([
      { label: { kind: 'classic' }, score: 42, par: 41 },
      { score: 6, target: 9 },
      { kind: 'hard', won: true, bbbv: 20, boardBbbv: 20, zini: 16, noFlag: true },
      { kind: 'hard', abandoned: true },
      { label: { kind: 'dayMaze' }, kind: 'ordinary' },
      { label: { kind: 'dayMaze' }, kind: 'practice' },
      // The storage has this one in its outbox.
      { score: 3, par: 3 },
    ]);
    for (const { id, won } of summaries) {
      const { playback } = await tab.go(`#/replay?id=${id}`);
      expect(playback.ending.status).toBe(won ? 'won' : 'playing');
    }
    expect([unfinishedGames(tab.services).length, tab.notices]).toEqual([3, []]);
  });
});

async function expectPractice(tab: Tab) {
  const tried = progressOf(tab.services.practice.log.attempts).filter(({ attempts }) => attempts > 0);
  expect(Object.fromEntries(tried.map(({ pattern, form }) => [pattern, form]))).toEqual({
    single: { accuracy: 0 },
    '1-1': { accuracy: 1, time: 4000 },
    '1-2-1': { accuracy: 1, time: 4000 },
  });
  expect((await tab.go('#/practice?pattern=1-2-1')).question.value.from).toBe('earlier');
}

test('version 1 of the practice log', async () => {
  const browser = new Browser();
  browser.local.set('mazesweeper/practice/all', fixture('practice'));
  await expectPractice(await browser.open());
});

test('a backup with practice, and games that have yet to get their figures', async () => {
  const tab = await new Browser().open();
  await tab.import(fixture('backup-coach'));
  await completeFigures(tab.context, await tab.services.archive.summaries(), () => {});
  expect(await tab.services.archive.summaries()).toMatchObject([
    { won: false, zini: 4 },
    { abandoned: true },
    { kind: 'hard', won: true, zini: 11, clicks: 15 },
  ]);
  await expectPractice(tab);
});
