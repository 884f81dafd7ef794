// Backups between devices whose clocks disagree: nothing is lost, nothing counts twice, and all end the same.
import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { writeMove } from '../../src/core/maze/moves.ts';
import { findPar } from '../../src/core/maze/par/search.ts';
import { addCards, afterAnswer } from '../../src/core/minesweeper/practice/schedule.ts';
import { dice } from '../../src/core/random.ts';
import { bestStreak, streakOf } from '../../src/play/daily/days.ts';
import { latestLevels } from '../../src/play/editor/my-levels.ts';
import { MINES_COUNTING } from '../../src/play/minesweeper/statistics.ts';
import { unfinishedGames } from '../../src/play/session/unfinished.ts';
import { countedGames } from '../../src/play/statistics.ts';
import { addDays } from '../../src/core/date.ts';
import { writeBackup } from '../../src/systems/storage/backup.ts';
import { originOf } from '../../src/systems/storage/saves.ts';
import { Browser, type Tab, boardLink, mazeLink } from '../play/browser.ts';

const HOUR = 3_600_000;
const MAZE = mazeLink('B..../...../....E', '&seed=1');
const BOARD = boardLink('.*.*./*.*.*');
const DAILY = '#/mines?day=2027-01-04';

async function device(hoursAhead = 0) {
  const browser = new Browser();
  browser.time.value += hoursAhead * HOUR;
  return browser.open();
}

async function exported(tab: Tab) {
  await tab.go('#/');
  return (await writeBackup(tab.services)).text;
}

const send = async (from: Tab, to: Tab) => to.import(await exported(from));

async function bothWays(a: Tab, b: Tab) {
  await send(b, a);
  await send(a, b);
}

async function walk(tab: Tab, moves: string) {
  await tab.go(MAZE);
  if (moves) tab.walk(moves);
  await tab.go('#/');
}

const movesOf = (tab: Tab) =>
  unfinishedGames(tab.services)
    .map(({ moves }) => moves.join(''))
    .sort();
const wallsOf = (tab: Tab) =>
  latestLevels(tab.services).map(({ level }) => [...level.signs.matchAll(/#/g)].map(({ index }) => index));
const counted = async ({ services }: Tab) =>
  countedGames(await services.archive.summaries(), () => MINES_COUNTING, unfinishedGames(services));

afterEach(() => vi.restoreAllMocks());

test('looking at a copied game erases nothing, and copies that diverge both stay', async () => {
  const [a, b] = [await device(), await device(5)];
  await walk(a, 'd');
  await send(a, b);
  await walk(a, 'dd');
  await b.go(MAZE);
  b.screen.remember({ centre: [1, 1] });
  await bothWays(a, b);
  expect([movesOf(a), movesOf(b)]).toEqual([['ddd'], ['ddd']]);

  await walk(a, 'd');
  await walk(b, 's');
  await bothWays(a, b);
  for (const tab of [a, b]) expect(movesOf(tab)).toEqual(['dddd', 'ddds']);
});

test('a run that ended on one device is unfinished on neither, even once its save has gone', async () => {
  const [a, b] = [await device(), await device(5)];
  await walk(a, 'd');
  await send(a, b);
  await walk(a, 'dddss');
  for (const id of a.services.saves.ids()) a.services.saves.remove(id);
  await bothWays(a, b);
  for (const tab of [a, b]) expect([movesOf(tab), (await counted(tab)).length]).toEqual([[], 1]);
});

test('a copy that plays on after the other has seen the mines is assisted', async () => {
  const [a, b] = [await device(), await device()];
  await a.go(BOARD);
  await a.dig([0, 0]);
  await send(a, b);
  await a.go(BOARD);
  await a.dig([0, 1]);
  await b.go(BOARD);
  await b.dig([0, 2], [0, 4]);
  await send(a, b);
  expect((await b.go(BOARD)).run.saved()).toMatchObject({ moves: ['r0,0', 'r0,2', 'r0,4'], assisted: true });
});

test('a daily played on both devices is one unfinished game, and then one finished one', async () => {
  const [a, b] = [await device(), await device(1)];
  for (const tab of [a, b]) (await tab.go(DAILY)).dig(tab.screen.run.setup.start);
  await bothWays(a, b);
  expect(movesOf(a)).toHaveLength(1);
  const [c, d] = [await device(), await device(1)];
  for (const tab of [c, d]) {
    await tab.go('#/maze?day=today');
    tab.walk((findPar(tab.screen.run.setup) as { moves: [] }).moves.map(writeMove).join(' '));
  }
  await bothWays(c, d);
  for (const tab of [c, d])
    expect(await counted(tab)).toEqual([
      tab.services.attempts.at({ date: '2027-01-04', mode: 'maze' })!.result!.summary,
    ]);
});

test('an edited level replaces its copy, even when an edit is undone, and two edited apart both stay', async () => {
  const [a, b] = [await device(), await device(5)];
  (await a.go('#/editor')).tap(1);
  const editor = a.hash;
  await send(a, b);
  (await a.go(editor)).tap(2);
  await bothWays(a, b);
  expect([wallsOf(a), wallsOf(b)]).toEqual([[[1, 2]], [[1, 2]]]);
  (await a.go(editor)).press({ action: 'undo' });
  await bothWays(a, b);
  expect([wallsOf(a), wallsOf(b)]).toEqual([[[1]], [[1]]]);

  (await a.go(editor)).tap(3);
  (await b.go(editor)).tap(4);
  await bothWays(a, b);
  for (const tab of [a, b])
    expect(wallsOf(tab).sort()).toEqual([
      [1, 3],
      [1, 4],
    ]);
});

test("the backup's settings are taken whole, with a grade that it lacks and its lessons", async () => {
  const [a, b] = [await device(), await device()];
  a.services.settings.change({ seen: ['maze'] });
  b.services.settings.change({ noGuessGrade: 'hard' });
  b.services.settings.change((await send(a, b))!.settings!);
  const { noGuessGrade, seen } = b.services.settings.current.value;
  expect([noGuessGrade, seen]).toEqual([undefined, ['maze']]);
});

test('two full decks of drills merge whole', async () => {
  const [a, b] = [await device(), await device()];
  for (const [side, tab] of [a, b].entries())
    tab.services.practice.update(() => ({
      cards: addCards(
        [],
        Array.from({ length: 200 }, (_, n) => `${side} ${n}`),
        0,
      ),
    }));
  await send(a, b);
  expect(afterAnswer(b.services.practice.log.cards, '0 0', true, 1)).toHaveLength(400);
});

test('twenty years of dailies fit, through a backup, a reload and a second tab', async () => {
  const first = await device();
  (await first.go(DAILY)).dig(first.screen.run.setup.start);
  first.screen.dig(first.screen.run.setup.mineCells[0]);
  const backup = JSON.parse(await exported(first));
  const [[attempt], [seen]] = [Object.values(backup.data.attempts), Object.values(backup.data.seen)];
  const days = 7305;
  for (let day = 0; day < days; day++) {
    for (const mode of ['maze', 'mines', 'descent']) {
      const key = `${addDays('2027-01-04', -day)}/${mode}`;
      backup.data.attempts[key] = attempt;
      backup.data.seen[key] = seen;
    }
  }
  const browser = Object.assign(new Browser(), { quota: 2_500_000 });
  const [tab, other] = [await browser.open(), await browser.open()];
  expect(await tab.import(JSON.stringify(backup))).toMatchObject({ missing: { entries: 0 } });
  await walk(tab, 'dd');
  await tab.reload();
  for (const each of [tab, other])
    expect([streakOf(each.services, each.services.clock), movesOf(each), each.notices]).toEqual([
      days,
      ['dd'],
      [],
    ]);
  expect([bestStreak(tab.services), browser.used < 10_000]).toEqual([days, true]);
}, 120_000);

test("this release's backup opens whole", async () => {
  const text = readFileSync('tests/fixtures/version-3/backup.json', 'utf8');
  const tab = await device();
  await tab.import(text);
  expect([movesOf(tab), wallsOf(tab).sort(), tab.notices]).toEqual([
    ['dd', 'ds'],
    [
      [1, 2],
      [1, 3],
    ],
    [],
  ]);
  expect(tab.services.attempts.at({ date: '2027-01-04', mode: 'mines' })).toMatchObject({
    zone: 0,
    result: { summary: { firstTry: true } },
  });
  expect((await tab.go(DAILY)).run.assisted).toBe(true);
});

type Act = (tab: Tab, number: number, serial: number) => unknown;

/** Goes on with one of the unfinished games at this address, or else begins one. */
async function resume(tab: Tab, link: string, number: number) {
  const saves = unfinishedGames(tab.services).filter(({ address }) => address === link);
  return tab.go(saves.length > 0 ? `${link}&game=${saves[number % saves.length].id}` : link);
}

const ACTS: Record<string, Act> = {
  async walk(tab, number) {
    await resume(tab, MAZE, number);
    tab.walk(['d', 's', 'ds', 'dddd', 'ddddss'][number % 5]);
  },
  dig: async (tab, number) => (await resume(tab, BOARD, number)).dig(number % 10),
  async daily(tab, number) {
    const match = await tab.go(DAILY);
    match.dig(match.view.revealed > 0 ? number : match.run.setup.start);
  },
  look: async (tab, number) => (await resume(tab, MAZE, number)).remember({ centre: [1, number] }),
  undo: async (tab, number) => (await resume(tab, number % 2 ? MAZE : BOARD, number >> 1)).undo(true),
  restart: async (tab, number) => (await resume(tab, BOARD, number)).retry(),
  // Each edit adds a wall of its own, so a version has all the walls of those that it came from.
  async paint(tab, number, serial) {
    const ids = tab.services.levels.ids().sort();
    (await tab.go(ids.length > 0 ? `#/editor?id=${ids[number % ids.length]}` : '#/editor')).tap(1 + serial);
  },
  drill: ({ services: { practice, clock } }, number) =>
    practice.update(({ cards, attempts }) => ({
      cards: afterAnswer(cards, `drill ${number % 5}`, false, clock.now()),
      attempts: [...attempts, { pattern: 'single', right: false, time: number, date: clock.now() }],
    })),
};

async function holdings(tab: Tab) {
  const { saves, archive, practice, records, attempts } = tab.services;
  const { games } = await archive.everything();
  const line = (run: string, moves: string[]) => [originOf(run), ...moves, ''].join(' ');
  const held = saves.entries().map(([id, { moves }]) => line(id, moves));
  return {
    held,
    lines: [
      ...held,
      ...games
        .map(({ summary, recording }) => (summary.abandoned ? [] : line(summary.run!, recording.moves)))
        .flat(),
    ],
    games: games.map(({ summary }) => summary),
    walls: wallsOf(tab),
    drills: [
      ...practice.log.cards.map(({ drill }) => drill),
      ...practice.log.attempts.map((one) => JSON.stringify(one)),
    ],
    records: records.entries(),
    decided: attempts.entries().flatMap(([id, { result }]) => (result ? [id] : [])),
  };
}

type Holdings = Awaited<ReturnType<typeof holdings>>;
const within = (walls: number[], others: number[]) => walls.every((wall) => others.includes(wall));

async function expectMerged(tab: Tab, sides: Holdings[]) {
  const now = await holdings(tab);
  for (const side of sides) {
    for (const line of side.lines)
      expect(
        now.lines.some((other) => other.startsWith(line)),
        line,
      ).toBe(true);
    for (const walls of side.walls) expect(now.walls.some((other) => within(walls, other))).toBe(true);
    for (const [key, best] of side.records) expect(tab.services.records.get(key)).toBeLessThanOrEqual(best);
    expect(now.games.map(({ id }) => id)).toEqual(expect.arrayContaining(side.games.map(({ id }) => id)));
    expect([now.drills, now.decided]).toEqual([
      expect.arrayContaining(side.drills),
      expect.arrayContaining(side.decided),
    ]);
  }
  for (const line of now.held) expect(now.held.filter((other) => other.startsWith(line))).toHaveLength(1);
  for (const walls of now.walls) expect(now.walls.filter((other) => within(walls, other))).toHaveLength(1);
  expect(new Set(now.drills).size).toBe(now.drills.length);
  const games = (await counted(tab)).map(({ label, run }) =>
    label.kind === 'dayMines' ? 'daily' : originOf(run!),
  );
  expect(new Set(games).size).toBe(games.length);
}

test('any play on two or three devices, and any exports and imports, lose nothing and end the same', async () => {
  const step = fc.tuple(
    fc.constantFrom(...Object.keys(ACTS), 'walk', 'dig', 'export', 'import', 'send', 'send'),
    fc.nat(2),
    fc.nat(80),
  );
  const skews = fc.array(fc.integer({ min: -11, max: 11 }), { minLength: 2, maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(skews, fc.array(step, { maxLength: 40, size: 'max' }), async (hours, steps) => {
      const roll = dice(1, 0);
      vi.spyOn(crypto, 'getRandomValues').mockImplementation((array) => array.map(() => roll(2 ** 32)));
      const tabs: Tab[] = [];
      for (const ahead of hours) tabs.push(await device(ahead));
      const pack = async (tab: Tab) => ({ text: await exported(tab), holds: await holdings(tab) });
      const take = async (tab: Tab, file: Awaited<ReturnType<typeof pack>>) => {
        const before = await holdings(tab);
        await tab.import(file.text);
        await expectMerged(tab, [before, file.holds]);
      };
      const files = [await pack(tabs[0])];
      for (const [serial, [name, at, number]] of steps.entries()) {
        const tab = tabs[at % tabs.length];
        if (name === 'export') files.push(await pack(tab));
        else if (name === 'import') await take(tab, files[number % files.length]);
        else if (name === 'send')
          await take(tab, await pack(tabs[(at + 1 + (number % (tabs.length - 1))) % tabs.length]));
        else await ACTS[name](tab, number, serial);
        await tab.go('#/');
        await tab.browser.wait();
      }

      // Each takes the others' files in an order of its own, once.
      const last = await Promise.all(tabs.map(pack));
      for (const [at, tab] of tabs.entries())
        for (let turn = 1; turn < tabs.length; turn++) await take(tab, last[(at + turn) % tabs.length]);
      const stateOf = async (tab: Tab) => ({
        ...JSON.parse(await exported(tab)).data,
        settings: 'their own',
        counted: await counted(tab),
      });
      const [first, ...others] = await Promise.all(tabs.map(stateOf));
      for (const other of others) expect(other).toEqual(first);
      await take(tabs[0], last[1]);
      expect(await stateOf(tabs[0])).toEqual(first);
    }),
    { seed: Number(process.env.SEED ?? 1), numRuns: Number(process.env.RUNS ?? 60) },
  );
}, 600_000);
