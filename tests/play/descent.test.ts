import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { type Door, courseOfDay } from '../../src/core/descent/course.ts';
import { parseDoorMove } from '../../src/core/descent/moves.ts';
import { readScore } from '../../src/core/descent/score.ts';
import { resultLines } from '../../src/play/daily/share.ts';
import { followHints } from '../../src/core/maze/buried/hinted-walk.ts';
import { streakOf } from '../../src/play/daily/days.ts';
import { bestScore } from '../../src/play/descent/statistics.ts';
import { reviewGems } from '../../src/play/descent/review.ts';
import { DESCENT_COUNTING, giveUpDescent } from '../../src/play/descent/statistics.ts';
import { MazeControls } from '../../src/play/walk/controls.ts';
import { countedGames, totalsOf } from '../../src/play/statistics.ts';
import { unfinishedGames } from '../../src/play/session/unfinished.ts';
import { writeBackup } from '../../src/systems/storage/backup.ts';
import { JOBS } from '../../src/systems/worker/jobs.ts';
import { Browser, type Tab, played } from './browser.ts';

/** Every floor is this one: `d d` clears it with one of its two gems, and `s s s` explodes three times. */
const ROWS = 'BGE/!../!../!G.';
const floorOf = ({ index, grade, old }: Door) =>
  parseDoorMove(`door:${index}:${old ? `${grade}:2:` : ''}mines:_buried/${ROWS}`);
const GENTLE = { depth: 'gentle', daily: false } as const;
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
  expect(tab.said).toMatch(/Floor 1 is clean.*Choose a door/);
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

test('a depth travels in the link, is remembered for a bare address, and has its own best', async () => {
  const { tab } = await open('#/descent?seed=5&depth=Deep');
  await clear(tab, 7);
  expect(tab.screen.ending.value).toMatchObject({ newBest: true, summary: { label: { name: 'deep' } } });
  expect(bestScore(tab.services.records, GENTLE)).toBeUndefined();
  expect((await tab.go('#/descent')).view.depth).toBe('deep');
  expect((await tab.go('#/descent?seed=6')).view.depth).toBe('gentle');
  expect((await tab.go('#/descent?seed=5&depth=oath')).run.assisted).toBe(true);
  expect((await tab.go('#/descent?seed=5&depth=gentle')).run.assisted).toBe(false);
});

test('a gem buys where to look and then why, once, even across a reload, and the run stays clean', async () => {
  const { browser, tab } = await open();
  made.mockImplementationOnce(() => parseDoorMove('door:0:mines:_buried/B..../...!./...!E'));
  await tab.go('#/descent?seed=6');
  const asked = async () => {
    await tab.screen.askHint();
    return [tab.screen.view.gems, [...new Set(tab.screen.advice.value.lights.values())]];
  };
  expect(await asked()).toEqual([-1, ['clue']]);
  expect(tab.said).toMatch(/^A gem for a hint. Look at/);
  expect(await asked()).toEqual([-1, expect.arrayContaining(['is-mine'])]);
  await browser.wait();
  await tab.reload();
  expect(await asked()).toEqual([-1, ['clue']]);
  expect([tab.screen.run.assisted, tab.screen.run.saved().moves]).toEqual([false, ['i']]);
});

test('a lucky gamble is told, and under the Oath it is judged like a blast', async () => {
  const { browser, tab } = await open();
  const gambleAt = async (depth: string) => {
    made.mockImplementationOnce(() => parseDoorMove('door:0:mines:_buried/B.E/!#!'));
    await tab.go(`#/descent?seed=6&depth=${depth}`);
    tab.walk('d');
    await browser.wait();
    return [tab.said, tab.screen.advice.value.lights !== undefined];
  };
  expect(await gambleAt('gentle')).toEqual([expect.stringContaining('no longer clean'), false]);
  expect(await gambleAt('oath')).toEqual([expect.stringMatching(/broke the oath, and 2 lives.*%/), true]);
});

test('one key walks to the nearest tick or gem, and never onto other covered ground', async () => {
  const { browser, tab } = await open();
  const input = new MazeControls(tab.screen, tab.context.leaving);
  const onward = async () => {
    input.press({ action: 'onward' });
    await browser.wait();
    return tab.screen.view.position;
  };
  expect([await onward(), await onward(), tab.said]).toEqual([1, 1, expect.stringContaining('No tick')]);
  tab.screen.setMarks([4], 'tick');
  expect(await onward()).toBe(4);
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
  expect([hash, screen.view.floor, [...screen.marks.value.flags]]).toEqual([
    '#/descent?seed=5&depth=gentle',
    2,
    [6],
  ]);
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
  await tab.screen.askHint();
  tab.walk('s w d d');
  await tab.screen.descend(0);
  tab.walk('s s');
  await browser.wait();
  const { summary, newBest } = tab.screen.ending.value;
  expect([newBest, readScore(summary.score)]).toEqual([true, { length: 7, cleared: 2, gems: 2, steps: 23 }]);
  expect(resultLines('', '', { summary, squares: [] }).at(-1)).toBe('💎▫️▫️✨ 💎▫️▫️💥💡 ▫️▫️▫️🪦');
  expect((await tab.reload()).ending.value.newBest).toBe(true);

  await tab.go('#/descent?seed=5');
  expect(tab.said).toContain('not for a best');
  await clear(tab, 7);
  expect(tab.screen.ending.value).toMatchObject({ newBest: false, summary: { won: true, kind: 'assisted' } });
  expect(bestScore(tab.services.records, GENTLE)).toBe(summary.score);
});

test('keys and taps that come after the last blast leave its verdict standing', async () => {
  const { browser, tab } = await open();
  tab.walk('s s s');
  await browser.wait();
  const verdict = tab.said;
  const controls = new MazeControls(tab.screen, new AbortController().signal);
  for (const action of ['d', 'hint', 'H'] as const) controls.press({ action });
  controls.tap(2);
  expect([verdict, tab.said]).toEqual([expect.stringMatching(/last life/), verdict]);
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
    result: { summary: { kind: 'ordinary', won: false } },
  });
  expect(streakOf(tab.services, tab.services.clock)).toBe(1);
  await tab.go(`#/descent?day=${date}`);
  await clear(tab, 3);
  expect(tab.screen.ending.value.summary).toMatchObject({ kind: 'practice', won: true });
});

test('the review marks each floor, risk and gem left behind, and plays on as an assisted run', async () => {
  const { browser, tab } = await open();
  await clear(tab, 1);
  tab.walk('s s s');
  await browser.wait();
  const review = await tab.go(`#/replay?id=${tab.screen.ending.value.summary.id}`);
  expect(review.remarks.value.map(({ moveIndex, kind }) => `${kind} ${moveIndex}`).join()).toBe(
    'floor 0,lostGround 1,floor 3,needless 3,needless 4,lostGround 5,needless 5',
  );
  expect(review.remarks.value[1].href).toMatch(/floor=1&route=gems$/);
  review.seekFloor(2);
  expect(review.picture.value.lights.has(3)).toBe(true);
  const match = await tab.go(review.playOn());
  expect([match.view.floor, match.view.lives, match.run.assisted]).toEqual([2, 3, true]);
});

test('the review goes on to a gem that was left, and proves each step', async () => {
  const { tab } = await open();
  made.mockImplementationOnce(() => parseDoorMove('door:0:mines:_buried/#..../#!!.G/#..!./...!./EB...'));
  await tab.go('#/descent?seed=6');
  tab.walk('a');
  const { playback, picture, announcer } = await reviewGems(
    played(tab.screen.run.recording()),
    1,
    tab.context,
  );
  const told = playback.turns.map((_, moveIndex) => {
    playback.seek(moveIndex);
    return picture.value.lights && announcer.message.value.text;
  });
  expect(playback.ending).toMatchObject({ gems: 1, floors: [{ gambles: 0, cleared: false }] });
  expect(told.filter(Boolean).length).toBeGreaterThan(1);
  expect(told.join()).not.toContain('Ask again');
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
    expect((await counted(here)).map(({ score }) => readScore(score).cleared).sort()).toEqual(
      link.includes('day=') ? [0] : [0, 2],
    );
  },
);

test("a day's seed gives nothing of the day's run away", async () => {
  const { seed, depth } = courseOfDay('2027-01-04');
  const { tab } = await open(`#/descent?seed=${seed}&depth=${depth}`);
  tab.walk('d');
  await tab.go('#/descent?day=today');
  tab.walk('d');
  expect([tab.screen.run.assisted, tab.screen.view.length]).toEqual([false, 3]);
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

test('the statistics rank lost runs too, and keep depths, dailies and old runs apart', () => {
  const games = [305, 812, 309, 0].map((score) => ({ score, won: score > 800 }));
  expect(totalsOf(games as never, DESCENT_COUNTING).topTen.map(({ score }) => score)).toEqual([
    812, 309, 305, 0,
  ]);
  const { groupOf } = DESCENT_COUNTING;
  const day = { kind: 'dayDescent', name: '2027-01-04' } as const;
  expect([groupOf({ kind: 'descent', name: 'oath' }, 7e9), groupOf(day, 3e9), groupOf(day, 812)]).toEqual([
    { kind: 'descent', name: 'oath' },
    { kind: 'dayDescent' },
    { kind: 'descent' },
  ]);
});

test.each([
  ['replay-descent', 'descent/1', { status: 'lost', cleared: 3, gems: 5 }],
  ['replay-buried', 'buried/1', { status: 'won', steps: 8 }],
])('the stored %s opens', async (name, rules, ending) => {
  const tab = await new Browser().open();
  await tab.import(readFileSync(`tests/fixtures/version-2/${name}.json`, 'utf8'), `${name}.json`);
  expect([tab.screen.recording.rules, tab.screen.playback.ending]).toMatchObject([rules, ending]);
});

test.each(['#/descent', '#/descent?seed=2026'])('the stored run goes on to its end from %s', async (link) => {
  const browser = new Browser();
  const local = JSON.parse(readFileSync('tests/fixtures/version-2/storage-descent.json', 'utf8'));
  for (const [key, text] of Object.entries<string>(local)) browser.local.set(key, text);
  const tab = await browser.open(link);
  const { screen, services } = tab;
  const old = { depth: 'old', daily: false } as const;
  expect([screen.view.floor, screen.marks.value.flags.size, screen.run.assisted]).toEqual([2, 1, false]);
  expect([bestScore(services.records, old), services.settings.current.value.randomMaze.buried]).toEqual([
    305,
    true,
  ]);
  for (const { move } of followHints({ view: () => screen.view })) if (move) screen.play(move);
  await screen.descend(0);
  await clear(tab, 6);
  const { summary, recording } = screen.ending.value;
  expect([recording.rules, readScore(summary.score).cleared]).toEqual(['descent/1', 8]);
  expect(bestScore(services.records, old)).toBe(summary.score);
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
