// One attempt a date, and the streak across midnight, time zones, summer time and devices.
import { afterEach, expect, test, vi } from 'vitest';
import { mazeOfDay } from '../../src/core/maze/generate/pocket.ts';
import { writeMove } from '../../src/core/maze/moves.ts';
import { findPar } from '../../src/core/maze/par/search.ts';
import { bestStreak, streakOf } from '../../src/play/daily/days.ts';
import { dayLines } from '../../src/play/daily/share.ts';
import { MAZE_COUNTING } from '../../src/play/maze/statistics.ts';
import { countedGames } from '../../src/play/statistics.ts';
import { isDayAttempt, unfinishedGames } from '../../src/play/session/unfinished.ts';
import { addDays } from '../../src/core/date.ts';
import { localDay } from '../../src/systems/clock.ts';
import { writeBackup } from '../../src/systems/storage/backup.ts';
import { RECORD } from '../../src/systems/storage/records.ts';
import { Browser, type Tab } from './browser.ts';

const MONDAY = '2027-01-04';
const MAZE = '#/maze?day=today';
const BOARD = '#/mines?day=today';
const HOUR = 3_600_000;

const routeOf = (date = MONDAY) => (findPar(mazeOfDay(date)) as { moves: [] }).moves.map(writeMove);
const ROUTE = routeOf();
const attemptOf = (tab: Tab, mode = 'maze', date = MONDAY) => tab.services.attempts.at({ date, mode });
const streak = (tab: Tab) => streakOf(tab.services, tab.services.clock);

async function lose(tab: Tab, link = BOARD) {
  const match = await tab.go(link);
  match.dig(match.run.setup.start);
  match.dig(match.run.setup.mineCells[0]);
  await tab.browser.wait();
}

afterEach(() => vi.unstubAllEnvs());

test('an attempt runs through undos, restarts, help and reloads, and its first ending stands', async () => {
  const tab = await new Browser().open(MAZE);
  expect(attemptOf(tab)).toBeUndefined();
  tab.walk(ROUTE[0]);
  tab.screen.undo();
  await tab.screen.askHint();
  tab.screen.restart();
  expect((await tab.reload()).run.assisted).toBe(true);
  tab.walk(ROUTE.join(' '));
  const attempt = attemptOf(tab);
  expect(attempt).toMatchObject({
    onTime: true,
    tries: 2,
    undos: 1,
    result: { summary: { kind: 'assisted' } },
  });
  expect(attempt!.result!.squares).toHaveLength(tab.screen.view.shuffles + 1);
  expect((await tab.reload()).ending.value.summary.kind).toBe('assisted');

  tab.screen.restart();
  expect(tab.said).toContain('practice');
  tab.walk(ROUTE.join(' '));
  expect([tab.screen.ending.value.summary.kind, tab.screen.best.value, attemptOf(tab)]).toEqual([
    'practice',
    undefined,
    attempt,
  ]);
  expect(countedGames(await tab.services.archive.summaries(), () => MAZE_COUNTING)).toHaveLength(1);
});

test('a lost board is the result, though it is undone and won, and it keeps the streak', async () => {
  const tab = await new Browser().open();
  await lose(tab);
  const match = tab.screen;
  match.undo();
  for (let cell = 0; !match.over; cell++) if (!match.run.setup.mineCells.includes(cell)) match.dig(cell);
  expect(match.ending.value.summary).toMatchObject({ won: true, kind: 'practice' });
  expect(attemptOf(tab, 'mines')).toMatchObject({
    undos: 0,
    result: { summary: { won: false } },
  });
  expect(streak(tab)).toBe(1);
});

test('two tabs that were both opened fresh share the one attempt', async () => {
  const browser = new Browser();
  const [tab, other] = [await browser.open(MAZE), await browser.open(MAZE)];
  tab.walk(ROUTE[0]);
  await browser.wait();
  other.walk(ROUTE.slice(1).join(' '));
  await browser.wait();
  expect([tab.screen.over, attemptOf(tab)!.tries]).toEqual([true, 1]);
});

test('an attempt cannot be dismissed while its day lasts, and losing its save gives no fresh one', async () => {
  const tab = await new Browser().open(BOARD);
  tab.screen.dig(tab.screen.run.setup.start);
  await tab.go('#/');
  const [save] = unfinishedGames(tab.services);
  expect([MONDAY, '2027-01-05'].map((today) => isDayAttempt(tab.services, save, today))).toEqual([
    true,
    false,
  ]);
  tab.services.saves.remove(save.id);
  await lose(tab);
  expect(attemptOf(tab, 'mines')).toMatchObject({
    tries: 2,
    result: { summary: { kind: 'assisted' } },
  });
});

test('a run begun before midnight counts; one that is only open says at midnight that it will not', async () => {
  const browser = new Browser();
  const [begun, open] = [await browser.open(MAZE), await browser.open(BOARD)];
  begun.walk(ROUTE[0]);
  await browser.wait(13 * HOUR);
  expect([begun.screen.dayLog.status, open.screen.dayLog.status]).toEqual(['onTime', 'late']);
  expect(open.said).toContain('too late for the streak');
  await lose(open, open.hash);
  expect(streak(open)).toBe(0);
  begun.walk(ROUTE.slice(1).join(' '));
  expect(streak(begun)).toBe(1);
  await browser.wait(24 * HOUR);
  expect(streak(begun)).toBe(0);
});

test('a date waits until it has begun, and a flight west takes nothing back', async () => {
  const browser = new Browser();
  const tab = await browser.open();
  const tuesday = '#/mines?day=2027-01-05';
  await lose(tab);
  await expect(tab.go(tuesday)).rejects.toMatchObject({ code: 'dayWaits' });
  browser.zone.value = 13;
  await lose(tab, tuesday);
  browser.zone.value = -8;
  expect([browser.today, streak(tab)]).toEqual([MONDAY, 2]);
  expect((await tab.go(tuesday)).dayLog.status).toBe('practice');
});

test.each([
  [11, 18, [2, 3], 3],
  [-8, 36, [0, 1], 2],
])(
  'from Los Angeles to zone %i in %i hours: only the date line bridges a date',
  async (zone, hours, streaks, best) => {
    const browser = new Browser();
    const tab = await browser.open();
    browser.zone.value = -8;
    await browser.wait(16 * HOUR);
    await lose(tab);
    await browser.wait(24 * HOUR);
    await lose(tab);
    await browser.wait(hours * HOUR);
    browser.zone.value = zone;
    const onArrival = streak(tab);
    await lose(tab);
    expect([browser.today, [onArrival, streak(tab)]]).toEqual(['2027-01-07', streaks]);
    await browser.wait(72 * HOUR);
    expect([streak(tab), bestStreak(tab.services)]).toEqual([0, best]);
  },
);

test("the first series' days count toward the streak", async () => {
  const tab = await new Browser().open();
  tab.services.records.put(RECORD.onTheDay('maze', '2027-01-02'), 30);
  tab.services.records.put(RECORD.onTheDay('mines', '2027-01-03'), 30);
  await lose(tab);
  expect(streak(tab)).toBe(3);
});

test.each([
  ['Europe/Berlin', '2027-03-27T23:00Z', 23, '2027-03-28'],
  ['America/New_York', '2027-11-07T04:00Z', 25, '2027-11-07'],
  ['America/Santiago', '2027-09-05T04:00Z', 23, '2027-09-05'],
])(
  'in %s the day on which summer time changes is one date from end to end',
  (zone, midnight, hours, date) => {
    vi.stubEnv('TZ', zone);
    const at = (milliseconds: number) => localDay(new Date(Date.parse(midnight) + milliseconds));
    expect([-1, 0, hours * HOUR - 1, hours * HOUR].map(at)).toEqual([
      addDays(date, -1),
      date,
      date,
      addDays(date, 1),
    ]);
  },
);

test('the same day played on two devices has one result on both: the earlier', async () => {
  const [early, late] = [await new Browser().open(MAZE), await new Browser().open(MAZE)];
  early.walk(ROUTE[0]);
  early.screen.undo();
  early.walk(ROUTE.join(' '));
  await late.browser.wait(HOUR);
  await late.screen.askHint();
  late.walk(ROUTE.join(' '));
  await lose(late);
  const [fromEarly, fromLate] = [await writeBackup(early.services), await writeBackup(late.services)];
  await early.import(fromLate.text);
  await late.import(fromEarly.text);
  for (const tab of [early, late]) {
    expect(attemptOf(tab)).toMatchObject({ undos: 1 });
    expect([attemptOf(tab, 'mines')!.result!.summary.won, streak(tab)]).toEqual([false, 1]);
  }
});

test('a backup of a finished day turns an attempt under way into practice', async () => {
  const [done, begun] = [await new Browser().open(MAZE), await new Browser().open(MAZE)];
  done.walk(ROUTE.join(' '));
  begun.walk(ROUTE[0]);
  await begun.import((await writeBackup(done.services)).text);
  expect((await begun.go(MAZE)).dayLog.status).toBe('practice');
});

test('what is shared has the score, its cost, the squares and a link', () => {
  const attempt = {
    onTime: true,
    tries: 2,
    undos: 3,
    result: { summary: { kind: 'assisted' }, squares: ['green', 'red'] },
  };
  expect(dayLines(MONDAY, [{ title: 'Maze', score: '9 steps', attempt }], 2).join('\n')).toBe(
    'Mazesweeper · Jan 4, 2027 · 🔥 2-day streak\nMaze: 9 steps · 3 undos · 1 restart · with help\n🟩💥',
  );
});
