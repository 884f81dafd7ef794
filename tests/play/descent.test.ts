import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { type Door, dailyDescent } from '../../src/core/descent/doors.ts';
import { openDoor } from '../../src/core/descent/floor.ts';
import { type DoorMove, parseDoorMove } from '../../src/core/descent/moves.ts';
import { streakOf } from '../../src/play/daily/days.ts';
import { bestScore } from '../../src/play/descent/best.ts';
import { reviewTarget } from '../../src/play/descent/review.ts';
import { DESCENT_COUNTING, giveUpDescent } from '../../src/play/descent/statistics.ts';
import { MazeControls } from '../../src/play/walk/controls.ts';
import { countedGames, totalsOf } from '../../src/play/statistics.ts';
import { unfinishedGames } from '../../src/play/session/unfinished.ts';
import { writeBackup } from '../../src/systems/storage/backup.ts';
import { JOBS } from '../../src/systems/worker/jobs.ts';
import { Browser, type Tab } from './browser.ts';

/** Every floor is this one: `d d` clears it within its target, and `s s s` explodes three times. */
const ROWS = 'BHE/!../!../!..';
const floorOf = ({ index, grade }: Door) => parseDoorMove(`door:${index}:${grade}:2:mines:_buried/${ROWS}`);
const made = vi.spyOn(JOBS, 'openDoor').mockImplementation(floorOf);

async function open(link = '#/descent?seed=5') {
  const browser = new Browser();
  return { browser, tab: await browser.open(link) };
}

async function clear(tab: Tab, floors: number, door = 0) {
  for (let floor = 0; floor < floors; floor++) {
    tab.walk('d d');
    await tab.screen.descend(door);
  }
  await tab.browser.wait();
}

test('the next doors are made while the floor is played, and a double tap takes one', async () => {
  made.mockClear();
  const { tab } = await open();
  expect(made.mock.calls.map(([door]) => door.floor)).toEqual([1, 2, 2]);
  tab.walk('d d');
  expect(tab.said).toMatch(/within its target, for 2 gems.*Choose a door/);
  await Promise.all([tab.screen.descend(1), tab.screen.descend(0)]);
  expect(tab.screen.view).toMatchObject({ floor: 2, floors: [{}, { door: 1 }] });
  expect(tab.said).toMatch(/^Floor 2/);
});

test('between floors the board takes nothing, and never is there an undo', async () => {
  const { tab } = await open();
  const input = new MazeControls(tab.screen, tab.context.leaving);
  tab.walk('d d');
  for (const action of ['s', 'H', 'hint', 'suspect', 'wait'] as const) {
    tab.screen.announcer.show();
    input.press({ action });
    expect(tab.said, action).toContain('Choose a door');
  }
  for (const action of ['undo', 'restart'] as const) input.press({ action });
  expect([tab.said, tab.screen.run.history.moveIndex]).toEqual([expect.stringContaining('no undo'), 2]);
});

test('an H is kept for later floors, and the last one reminds of it', async () => {
  const { tab } = await open();
  tab.walk('d');
  expect(tab.said).not.toContain('use your H');
  tab.walk('d');
  await tab.screen.descend(0);
  await clear(tab, 6);
  tab.walk('d');
  expect([tab.screen.view.bag.H, tab.said]).toEqual([8, expect.stringContaining('use your H')]);
});

test('P has nothing to switch where nothing shuffles', async () => {
  const { tab } = await open();
  new MazeControls(tab.screen, tab.context.leaving).press({ action: 'preview' });
  expect([tab.said, tab.services.settings.current.value.preview]).toEqual([
    expect.stringContaining('no shuffle'),
    true,
  ]);
});

test('a run goes on after a closed tab, at its doors or on its floor, and flags stay on their floor', async () => {
  const { browser, tab } = await open();
  tab.screen.toggleMark(3, 'flag');
  tab.walk('d d');
  await tab.reload();
  expect([tab.screen.view.doors.length, tab.screen.closed()]).toEqual([2, 'Choose a door.']);
  await tab.screen.descend(1);
  tab.screen.toggleMark(6, 'flag');
  await tab.go('#/');
  const { screen, hash } = await browser.open('#/descent');
  expect([hash, screen.view.floor, [...screen.marks.value.flags]]).toEqual(['#/descent?seed=5', 2, [6]]);
  expect(screen.run.assisted).toBe(false);
});

test('a tab does not ask for a door that another has taken', async () => {
  const { browser, tab } = await open();
  const other = await browser.open('#/descent?seed=5');
  tab.walk('d d');
  await browser.wait();
  expect(other.said).toContain('Choose a door');
  await tab.screen.descend(0);
  await browser.wait();
  expect([other.screen.view.floor, other.said]).toEqual([2, '']);
});

test('two tabs on one seed are one run, so a life lost in one is lost in both', async () => {
  const { browser, tab } = await open();
  const other = await browser.open('#/descent?seed=5');
  other.walk('s');
  await browser.wait();
  expect([tab.screen.view.lives, tab.said]).toEqual([2, expect.stringContaining('2 lives are left')]);
});

test('a new run leaves the last one among the unfinished', async () => {
  const { tab } = await open();
  tab.walk('d');
  await tab.go('#/descent?seed=6');
  expect([tab.said, unfinishedGames(tab.services).length]).toEqual([expect.stringContaining('waits'), 1]);
});

test('a lost run has a result and a record, and its seed is then known', async () => {
  const { browser, tab } = await open();
  await clear(tab, 1, 1);
  tab.walk('s w d d');
  await tab.screen.descend(0);
  tab.walk('s s');
  await browser.wait();
  expect(tab.screen.ending.value).toMatchObject({ newBest: true, summary: { won: false, score: 204 } });
  expect(tab.screen.squares().slice(0, 4)).toEqual(['green', 'orange', 'red', 'blank']);
  expect((await tab.reload()).ending.value.newBest).toBe(true);

  await tab.go('#/descent?seed=5');
  expect(tab.said).toContain('assisted');
  await clear(tab, 8);
  expect(tab.screen.ending.value).toMatchObject({ newBest: false, summary: { won: true, kind: 'assisted' } });
  expect(bestScore(tab.services.records)).toBe(204);
});

test('keys and taps that come after the last blast leave its verdict standing', async () => {
  const { browser, tab } = await open();
  tab.walk('s s s');
  await browser.wait();
  const verdict = tab.said;
  const controls = new MazeControls(tab.screen, new AbortController().signal);
  for (const action of ['d', 'hint', 'H'] as const) controls.press({ action });
  controls.tap(2);
  expect([verdict, tab.said]).toEqual([expect.stringMatching(/last life.*before the blast/), verdict]);
});

test('a hint is remembered even if its run is dismissed', async () => {
  const { tab } = await open();
  await tab.screen.askHint();
  const { id } = tab.screen.run;
  await tab.go('#/');
  tab.services.saves.remove(id);
  expect((await tab.go('#/descent?seed=5')).run.assisted).toBe(true);
});

test("the day's run counts across midnight, and the next one is practice", async () => {
  const { browser, tab } = await open('#/descent?day=today');
  const date = browser.today;
  tab.walk('s');
  await browser.wait(13 * 3_600_000);
  await tab.reload();
  tab.walk('s s');
  await browser.wait();
  expect(tab.services.attempts.at({ date, mode: 'descent' })).toMatchObject({
    onTime: true,
    result: { summary: { kind: 'ordinary', score: 0 } },
  });
  expect(streakOf(tab.services, tab.services.clock)).toBe(1);
  await tab.go(`#/descent?day=${date}`);
  await clear(tab, 8);
  expect([tab.screen.ending.value.summary.kind, bestScore(tab.services.records)]).toEqual([
    'practice',
    undefined,
  ]);
});

test('the review marks each floor and each risk, and plays on as an assisted run', async () => {
  const { browser, tab } = await open();
  await clear(tab, 1);
  tab.walk('s s s');
  await browser.wait();
  const review = await tab.go(`#/replay?id=${tab.screen.ending.value.summary.id}`);
  expect(review.remarks.value.map(({ moveIndex, kind }) => `${kind} ${moveIndex}`)).toEqual([
    'floor 0',
    'floor 3',
    'needless 3',
    'needless 4',
    'needless 5',
  ]);
  review.seekFloor(2);
  expect([review.floor, review.picture.value.lights.has(3)]).toEqual([2, true]);
  const target = await reviewTarget(review.recording, 9, tab.context);
  expect([target.reading.value, target.recording.moves]).toEqual(['Floor 2 · 0 steps', ['d', 'h', 'd']]);
  const match = await tab.go(review.playOn());
  expect([match.view.floor, match.view.lives, match.run.assisted]).toEqual([2, 3, true]);
});

async function counted({ services }: Tab) {
  return countedGames(await services.archive.summaries(), () => DESCENT_COUNTING, unfinishedGames(services));
}

test.each(['#/descent?seed=5', '#/descent?day=today'])(
  'a backup brings a run of its own, which counts unless it is a daily, to %s',
  async (link) => {
    const [{ tab: here }, { tab: there }] = [await open(link), await open(link)];
    await clear(here, 2);
    for (const tab of [here, there]) {
      tab.walk('s s s');
      await tab.browser.wait();
    }
    await here.import((await writeBackup(there.services)).text);
    expect((await counted(here)).map(({ score }) => score).sort()).toEqual(
      link.includes('day=') ? [0] : [0, 204],
    );
  },
);

test("a day's run that was seen beforehand is shared as one with help", async () => {
  const { tab } = await open(`#/descent?seed=${dailyDescent('2027-01-04')}`);
  tab.walk('d');
  await tab.go('#/descent?day=today');
  tab.walk('d');
  expect(tab.screen.run.assisted).toBe(true);
});

test('whatever a player does in two tabs, no life or help is forgotten, and every run begun is counted or waits', async () => {
  const acts = fc.constantFrom('s', 'd', 'd', 'door', 'door', 'hint', 'reload', 'swap', 'leave', 'dismiss');
  await fc.assert(
    fc.asyncProperty(fc.array(acts, { minLength: 15, maxLength: 40 }), async (script) => {
      const browser = new Browser();
      const link = '#/descent?seed=5';
      const tabs = [await browser.open(link), await browser.open(link)];
      const begun = new Map<string, { lives: number; assisted: boolean }>();
      for (const act of script) {
        const [tab] = tabs;
        if (act === 'door') await tab.screen.descend(0);
        else if (act === 'hint') await tab.screen.askHint();
        else if (act === 'reload') await tab.reload();
        else if (act === 'swap') tabs.reverse();
        else if (act === 'leave') await tab.go('#/').then(() => tab.go(link));
        else if (act === 'dismiss') {
          for (const each of tabs) await each.go('#/');
          for (const save of unfinishedGames(tab.services)) {
            giveUpDescent(tab.services, save);
            tab.services.saves.remove(save.id);
          }
          await browser.wait();
          for (const each of tabs) await each.go(link);
        } else tab.walk(act);
        await browser.wait();
        const { run, view } = tabs[0].screen;
        const before = begun.get(run.id);
        expect(view.lives).toBeLessThanOrEqual(before?.lives ?? 3);
        if (before ? before.assisted : begun.size > 0) expect(run.assisted).toBe(true);
        if (run.hasMoves) begun.set(run.id, { lives: view.lives, assisted: run.assisted });
      }
      const waiting = unfinishedGames(tabs[0].services).filter(({ moves }) => moves.length > 0);
      const found = [...(await counted(tabs[0])).map(({ run }) => run), ...waiting.map(({ id }) => id)];
      expect(found.sort()).toEqual([...begun.keys()].sort());
    }),
    { seed: 1, numRuns: 40 },
  );
});

test('the statistics rank lost runs too, by floors and then by gems', () => {
  const games = [305, 812, 309, 0].map((score) => ({ score, won: score > 800 }));
  expect(totalsOf(games as never, DESCENT_COUNTING).topTen.map(({ score }) => score)).toEqual([
    812, 309, 305, 0,
  ]);
});

test('on a floor whose mines shuffle, hints cross it without an explosion', async () => {
  const door = {
    floor: 1,
    index: 0,
    kind: 'shuffling',
    grade: 'easy',
    rows: 7,
    cols: 9,
    bonuses: 'RFH',
    seed: 3,
  };
  made.mockImplementationOnce((): DoorMove => openDoor(door as Door));
  const { screen } = (await open()).tab;
  while (!screen.closed) {
    await screen.askHint();
    screen.play(screen.advice.value.hint);
  }
  expect(screen.view).toMatchObject({ lives: 3, cleared: 1, rules: { mines: 'visible' } });
});

test.each([
  ['replay-descent', 'descent/1', { status: 'lost', cleared: 3, gems: 5 }],
  ['replay-buried', 'buried/1', { status: 'won', steps: 8 }],
])('the stored %s opens', async (name, rules, ending) => {
  const tab = await new Browser().open();
  await tab.import(readFileSync(`tests/fixtures/version-2/${name}.json`, 'utf8'), `${name}.json`);
  expect([tab.screen.recording.rules, tab.screen.playback.ending]).toMatchObject([rules, ending]);
});

test('the stored run goes on, with its flags and records', async () => {
  const browser = new Browser();
  const local = JSON.parse(readFileSync('tests/fixtures/version-2/storage-descent.json', 'utf8'));
  for (const [key, text] of Object.entries<string>(local)) browser.local.set(key, text);
  const { screen, services } = await browser.open('#/descent');
  expect([screen.view.floor, screen.marks.value.flags.size, screen.run.assisted]).toEqual([2, 1, false]);
  expect([bestScore(services.records), services.settings.current.value.randomMaze.buried]).toEqual([
    305,
    true,
  ]);
});

test('a door whose floor is not ready says so, and no other can be lit or taken meanwhile', async () => {
  const { browser, tab } = await open();
  browser.stalled.add('openDoor');
  await clear(tab, 1);
  tab.walk('d d');
  void tab.screen.descend(0);
  void tab.screen.descend(1);
  tab.screen.point(1);
  expect([tab.said, tab.screen.chosen.value]).toEqual(['The door is opening…', 0]);
});

test('a run that was given up counts for the best, as it does in the top ten', async () => {
  const { tab } = await open();
  await clear(tab, 2);
  giveUpDescent(tab.services, tab.screen.run.saved());
  await tab.go('#/descent?seed=6');
  await clear(tab, 1);
  tab.walk('s s s');
  expect(tab.screen.ending.value.newBest).toBe(false);
});
