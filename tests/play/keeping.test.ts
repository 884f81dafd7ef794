// Nothing that the player did is dropped in silence, and coming back shows what they left.
import { expect, test } from 'vitest';
import { writeLevel } from '../../src/core/maze/level.ts';
import { streakOf } from '../../src/play/daily/days.ts';
import { latestLevels } from '../../src/play/editor/my-levels.ts';
import { awardOf, provePars } from '../../src/play/maze/statistics.ts';
import { MinesControls } from '../../src/play/minesweeper/controls.ts';
import { unfinishedGames } from '../../src/play/session/unfinished.ts';
import { Browser, boardLink, mazeLink } from './browser.ts';

const SHORT = mazeLink('B..E', '&seed=1');

test('a game that is won as the page dies is in the statistics, once', async () => {
  const tab = await new Browser().open(SHORT);
  tab.walk('ddd');
  await tab.reload();
  expect(tab.screen.ending.value).toMatchObject({ newBest: true, summary: { score: 3 } });
  tab.screen.undo();
  tab.screen.redo();
  tab.screen.newSeed();
  tab.screen.undo();
  await tab.browser.wait();
  expect(await tab.services.archive.summaries()).toMatchObject([{ won: true, score: 3 }]);
  expect(tab.services.outbox.ids()).toEqual([]);
});

test('a win that is left before its par is proven gets its stars later', async () => {
  const browser = new Browser();
  browser.stalled.add('par');
  const tab = await browser.open(SHORT);
  tab.walk('ddd');
  await tab.go('#/stats');
  const stars = async () => awardOf((await tab.services.archive.summaries())[0]).stars;
  expect(await stars()).toBe(1);
  browser.stalled.clear();
  await provePars(tab.context, await tab.services.archive.summaries(), () => {});
  expect(await stars()).toBe(3);
});

test('flags on hidden mines outlast a reload before the first move, and an undo over a shuffle', async () => {
  const tab = await new Browser().open(mazeLink('mines: hidden/B..!.E/######', '&seed=1'));
  tab.screen.toggleMark(3, 'flag');
  await tab.reload();
  tab.walk('sssss');
  expect([...tab.screen.marks.value.flags]).toEqual([]);
  tab.screen.undo();
  expect([...tab.screen.marks.value.flags]).toEqual([3]);
});

test('undo and redo, and taking back a restart or a new seed, outlast a reload', async () => {
  const tab = await new Browser().open('#/maze?seed=1');
  tab.walk('ssssdd');
  tab.screen.undo();
  tab.screen.newSeed();
  tab.screen.newSeed();
  await tab.reload();
  tab.screen.undo();
  expect([tab.hash, tab.screen.view.steps]).toEqual(['#/maze?seed=1', 5]);
  tab.screen.redo();
  expect(tab.screen.view.steps).toBe(6);
});

test('a held undo stops at the first move, and a game that is left by undo stays unfinished', async () => {
  const tab = await new Browser().open('#/maze?seed=1');
  tab.walk('sss');
  tab.screen.newSeed();
  tab.walk('ss');
  for (let repeat = 0; repeat < 5; repeat++) tab.screen.undo(true);
  expect(tab.screen.view.steps).toBe(0);
  tab.screen.undo();
  expect(tab.screen.view.steps).toBe(3);
  expect(
    unfinishedGames(tab.services)
      .map(({ moves }) => moves.length)
      .sort(),
  ).toEqual([2, 3]);
});

test('no unfinished game makes room, however many or large they are, and one that is dismissed stays away', async () => {
  const browser = Object.assign(new Browser(), { quota: 2_500_000 });
  browser.stalled.add('par');
  const tab = await browser.open();
  const huge = `B${'#'.repeat(254)}/${`${'#'.repeat(255)}/`.repeat(253)}${'.'.repeat(254)}E`;
  for (let seed = 0; seed < 114; seed++) {
    await tab.go(mazeLink(seed < 102 ? 'B..E' : huge, `&seed=${seed}`));
    tab.walk('d');
    await browser.wait();
  }
  await tab.go('#/');
  tab.services.saves.remove(unfinishedGames(tab.services).at(-1)!.id);
  await tab.reload();
  expect([unfinishedGames(tab.services).length, tab.notices]).toEqual([113, []]);
}, 60_000);

test('a write that failed is tried again once there is room', async () => {
  const browser = new Browser();
  const tab = await browser.open('#/mines?day=today');
  browser.quota = 0;
  tab.screen.dig(tab.screen.run.setup.start);
  tab.screen.dig(tab.screen.run.setup.mineCells[0]);
  await browser.wait();
  expect(tab.notices).toEqual(['cannotSave']);
  browser.quota = Infinity;
  await tab.reload();
  expect(streakOf(tab.services, tab.services.clock)).toBe(1);
});

test('a test in the editor is no unfinished game', async () => {
  const tab = await new Browser().open('#/editor');
  await tab.go(tab.screen.test());
  tab.walk('d');
  expect((await tab.reload()).view.steps).toBe(1);
  expect(unfinishedGames(tab.services)).toEqual([]);
});

test("neither an undo after a test nor a text from before wipes another tab's drawing", async () => {
  const browser = new Browser();
  const tab = await browser.open('#/editor');
  tab.screen.tap(1);
  const other = await browser.open(tab.hash);
  await tab.go(tab.screen.test());
  other.screen.tap(2);
  const editor = await tab.go(other.hash);
  editor.press({ action: 'undo' });
  const base = editor.level.value;
  other.screen.tap(3);
  await browser.wait();
  expect(() => editor.editFrom(base, base)).toThrow('Another tab');
  expect(latestLevels(tab.services)[0].level.signs).toMatch(/^B###\./);
});

test('No guessing leaves the running game waiting, and a level then opens as it was asked for', async () => {
  const tab = await new Browser().open('#/mines?level=expert');
  await tab.dig([8, 15]);
  await tab.go('#/mines?level=intermediate');
  await tab.dig([8, 8]);
  tab.screen.setGuessing({ noGuess: true });
  tab.screen.setGuessing({ noGuess: true, noGuessGrade: 'hard' });
  const match = await tab.go('#/mines?level=expert&asked=1');
  expect([match.run.hasMoves, match.setup.grade, tab.hash]).toEqual([false, 'hard', '#/mines?level=expert']);
  expect([unfinishedGames(tab.services).length, await tab.services.archive.summaries()]).toEqual([2, []]);
  match.setGuessing({ noGuess: false });
  expect((await tab.go('#/mines?level=expert&asked=1')).run.hasMoves).toBe(true);
});

test('an analysis outlasts a reload straight after an edit, and takes no count that it could not keep', async () => {
  const tab = await new Browser().open('#/analyse');
  tab.screen.paint(0, 2);
  expect(() => tab.screen.setField({ rows: 9, cols: 9, mines: -1 })).toThrow('0 or more');
  expect((await tab.reload()).position.value).toMatchObject({ mines: 10, faces: { 0: 2 } });
});

test('a pause, the clock, the cursor and the view come back; a reload alone does not pause', async () => {
  const browser = new Browser();
  const tab = await browser.open('#/mines?level=expert');
  const controls = new MinesControls(tab.screen);
  controls.press({ action: 'confirm' });
  controls.press({ action: 'w' });
  tab.screen.remember({ centre: [3, 4] });
  await browser.wait(5000);
  expect((await tab.reload()).paused.value).toBe(false);
  tab.screen.pause(true);
  await tab.go('#/');
  await browser.wait(60_000);
  const match = await tab.go('#/mines?level=expert');
  await browser.wait(60_000);
  expect([match.paused.value, match.run.stopwatch.elapsed]).toEqual([true, 5000]);
  expect([new MinesControls(match).cursor.value, match.run.sight.centre]).toEqual([7 * 30 + 15, [3, 4]]);
});

test('a hidden tab pauses the game and its clock', async () => {
  const tab = await new Browser().open(boardLink('..*..'));
  await tab.dig([0, 0]);
  tab.hide();
  await tab.browser.wait(9000);
  tab.hidden.value = false;
  expect([tab.screen.paused.value, tab.screen.run.stopwatch.elapsed]).toEqual([true, 0]);
});

test('one level in two editors keeps the edits of both', async () => {
  const browser = new Browser();
  const tab = await browser.open('#/editor');
  tab.screen.tap(1);
  const other = await browser.open(tab.hash);
  other.screen.tap(2);
  await browser.wait();
  tab.screen.tap(3);
  expect(latestLevels(tab.services)[0].level.signs).toMatch(/^B###\./);
});

test('a stroke is one step of undo, and what follows it another', async () => {
  const { screen: editor } = await new Browser().open('#/editor');
  editor.drag(1, true);
  editor.drag(3, false);
  editor.edit({ ...editor.level.value, name: 'Mine' });
  editor.press({ action: 'undo' });
  expect(writeLevel(editor.level.value)).toMatch(/^seed.*\n.*\nB###\./);
  editor.press({ action: 'undo' });
  expect(editor.level.value.signs).not.toContain('#');
});
