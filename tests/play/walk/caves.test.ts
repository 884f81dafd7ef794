import fc from 'fast-check';
import { expect, test } from 'vitest';
import { writeLevel } from '../../../src/core/maze/level.ts';
import { turned } from '../../../src/core/maze/cave/wheels.ts';
import { MazeControls } from '../../../src/play/walk/controls.ts';
import { MIDDLE, RIGHT } from '../../../src/systems/input/pointer.ts';
import { anyCave } from '../../core/maze/cave/caves.ts';
import { Browser, mazeLink } from '../browser.ts';

const WHEEL = 'wheel: 1,2 3,4/B...../...!.!/!..!../..!..E';

async function open(text: string) {
  const browser = new Browser();
  const tab = await browser.open(mazeLink(text.startsWith('mines') ? text : `mines: buried/${text}`));
  const input = new MazeControls(tab.screen, tab.context.leaving);
  const press = (actions: string, more = {}) =>
    actions.split(' ').forEach((action) => input.press({ action, ...more } as never));
  const marks = (match = tab.screen) => [[...match.marks.value.flags], [...match.marks.value.ticks]];
  return { browser, tab, input, press, marks, match: tab.screen };
}

test('one key waits for the turn, which carries the mole and both marks, over a reload and an undo', async () => {
  const { tab, input, press, marks, match } = await open(WHEEL);
  press('d d s');
  press('d', { shift: true });
  input.mouse(21, MIDDLE, 0);
  expect(marks()).toEqual([[9], [21]]);
  press('wait wait');
  expect([match.view.steps, match.view.position, tab.said]).toEqual([5, 10, 'The ground turns.']);
  expect(marks()).toEqual([[16], [14]]);
  expect(match.announcer.aside.value.text).toMatch(/^Before the turn: 2 mines around 1,2. .*on a wheel/);
  const again = await tab.reload();
  expect(marks(again)).toEqual([[16], [14]]);
  again.undo();
  expect(marks(again)).toEqual([[9], [21]]);
});

test('a key pressed before a turn could be seen enters no covered ground', async () => {
  const { browser, press, match } = await open(WHEEL);
  press('d d s wait');
  await browser.wait(500);
  press('s');
  expect(match.view.steps).toBe(5);
  await browser.wait(200);
  press('s');
  expect(match.view.craters).toEqual([16]);
});

test('a count that a step uncovers stays on the screen before its turn, whatever is pressed', async () => {
  const { browser, press, match } = await open('wheel: 1,1 2,2/B.../!.../...E');
  press('d a d a d');
  // That step brought nothing new, so the next may follow at once.
  press('a');
  expect(match.view.steps).toBe(6);
  await browser.wait();
  press('d a d d a');
  expect([match.view.steps, match.view.position]).toEqual([10, 2]);
  await browser.wait(700);
  press('a');
  expect(match.view.steps).toBe(11);
});

test('a turn by the mole ends a held key, and one far off does not', async () => {
  for (const [wheel, steps] of [
    ['0,4 1,5', 5],
    ['0,8 1,9', 6],
  ] as const) {
    const { browser, press, match } = await open(`wheel: ${wheel}/B........../..........E`);
    press('d');
    for (let repeat = 0; repeat < 4; repeat++) press('d', { held: true });
    await browser.wait();
    press('d', { held: true });
    expect(match.view.steps).toBe(steps);
    press('d');
    expect(match.view.steps).toBe(steps + 1);
  }
});

test('a walk by click ends on the tile that was clicked, and meets no mine, whatever turns on its way', async () => {
  let turns = 0;
  for (const { level } of fc.sample(anyCave(5, 7, '..........!#'), { seed: 1, numRuns: 40 })) {
    const { browser, input, match } = await open(writeLevel(level));
    for (const tile of [0, 34, 6, 28, 17]) {
      const cell = turned(match.view, tile, match.view.cave.turns);
      input.mouse(cell, 0, 0);
      const way = input.aiming.way.value;
      if (!way || !match.view.counts.has(cell)) continue;
      input.tap(cell);
      await browser.wait(20_000);
      expect(match.view.position).toBe(turned(match.view, tile, match.view.cave.turns));
      expect(match.view.craters).toEqual([]);
      turns += way.moves.filter((move) => move.turns).length;
    }
  }
  expect(turns).toBeGreaterThan(10);
});

test('one press flags a count’s cells when they must be mines, and ticks them when it has its flags', async () => {
  const { browser, tab, input, press, marks, match } = await open('B.!../..#../..!../....E');
  input.mouse(7, 0, 0);
  expect(input.picture.value.pointed).toMatchObject({ kind: 'cell', at: 7, mines: 2 });
  input.mouse(7, RIGHT, 0);
  expect([tab.said, marks()]).toEqual(['This 2 needs 2 more mines, in 5 cells.', [[], []]]);
  press('d s settle');
  expect([tab.said, marks()]).toEqual(['2 mines flagged.', [[2, 12], []]]);
  input.hold(7);
  expect([tab.said, marks()]).toEqual([
    '3 cells ticked as safe.',
    [
      [2, 12],
      [3, 8, 13],
    ],
  ]);
  for (const cell of [17, 18]) input.mouse(cell, MIDDLE, 0);
  input.tap(3);
  await browser.wait();
  expect([match.view.position, match.view.craters]).toEqual([3, []]);
});

test('a tap reads a lantern, a cursor reads and settles a vein, and one cursor sets both marks', async () => {
  const { tab, input, press, marks, match } = await open('vein: 0,2 0,3/B.!!./L!..E');
  input.tap(5);
  expect([tab.said, match.view.steps]).toEqual(['The lantern’s 1 needs 1 more mine, in 3 cells.', 0]);
  press('suspect d d');
  expect(tab.said).toBe('The vein’s 2 needs 2 more mines, in 2 cells.');
  expect(match.announcer.aside.value.text).toContain('in the circle vein (showing 2)');
  press('settle d d bonuses');
  expect(marks()).toEqual([[2, 3], [4]]);
  press('confirm cancel tick');
  press('d', { ticking: true });
  expect([marks(), input.aiming.cursor.value]).toEqual([[[2, 3, 4], [1]], undefined]);
});

test('the editor draws a wheel by a drag or by presses, and a vein cell by cell', async () => {
  const tab = await new Browser().open('#/editor');
  const editor = tab.screen;
  const headers = () => writeLevel(editor.level.value).match(/^(mines|wheel|vein).*/gm);
  editor.choose('wheel');
  for (const cell of [36, 24, 12]) editor.drag(cell, cell === 36);
  for (const cell of [5, 5, 7]) editor.tap(cell);
  editor.choose('vein');
  for (const cell of [1, 2, 40, 2]) editor.tap(cell);
  expect(headers()).toEqual(['mines: buried', 'wheel: 1,1 3,3', 'wheel: 0,5 3,8', 'vein: 0,1 3,7']);
  editor.choose('L');
  editor.tap(40);
  editor.choose('wheel');
  editor.tap(0);
  expect([headers()!.length, tab.said]).toEqual([3, 'There is no room for a wheel there.']);
  for (let undos = 0; undos < 8; undos++) editor.press({ action: 'undo' });
  expect(headers()).toBeNull();
});
