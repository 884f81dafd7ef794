// What a click, a tap or a key does to a game: when in doubt, nothing is dug.
import { expect, test } from 'vitest';
import { writeMove } from '../../src/core/minesweeper/moves.ts';
import { MazeControls } from '../../src/play/walk/controls.ts';
import { MinesControls } from '../../src/play/minesweeper/controls.ts';
import { LEFT, MIDDLE, RIGHT } from '../../src/systems/input/pointer.ts';
import { Browser, boardLink, mazeLink } from './browser.ts';

async function openMines(link = boardLink('*.../..../...*/*...')) {
  const tab = await new Browser().open(link);
  const input = new MinesControls(tab.screen);
  /** Each number is the buttons that are down next. All are let go at the end. */
  const click = (cell: number, buttons: number[], shift = false) =>
    [...buttons, 0].forEach((now, at) => input.mouse(cell, now, buttons[at - 1] ?? 0, shift));
  const moves = () => tab.screen.run.history.turns.map(({ move }) => writeMove(move)).join(' ');
  return { tab, input, click, moves };
}

test('with the Flag switch on, a click flags a covered cell and still chords on a number', async () => {
  const { tab, click, moves } = await openMines();
  click(1, [LEFT]);
  tab.services.settings.change({ flagging: true });
  click(0, [LEFT]);
  click(1, [LEFT]);
  expect(moves()).toBe('r0,1 f0,0 c0,1');
});

test('Shift with a click is a chord, and never digs', async () => {
  const { click, moves } = await openMines();
  click(1, [LEFT]);
  click(0, [LEFT], true);
  click(0, [RIGHT]);
  click(1, [LEFT], true);
  expect(moves()).toBe('r0,1 f0,0 c0,1');
});

test.each([LEFT, RIGHT])('a chord with both buttons, begun with button %i, is one click', async (first) => {
  const { tab, click, moves } = await openMines();
  click(1, [LEFT]);
  click(0, [RIGHT]);
  click(1, [first, LEFT | RIGHT, first]);
  expect([moves(), tab.screen.run.clicks]).toEqual(['r0,1 f0,0 c0,1', 3]);
});

test('the middle button chords', async () => {
  const { click, moves } = await openMines();
  click(1, [LEFT]);
  click(0, [RIGHT]);
  click(1, [MIDDLE]);
  expect(moves()).toBe('r0,1 f0,0 c0,1');
});

test('a reveal while a no-guess board is being laid is dropped', async () => {
  const { tab, click, moves } = await openMines('#/mines?level=intermediate&seed=1&noguess=1');
  for (const cell of [0, 255, 15, 240]) click(cell, [LEFT]);
  await tab.browser.wait();
  expect([moves(), tab.screen.run.clicks]).toEqual(['r0,0', 1]);
});

test('a retry puts the cursor on the marked start', async () => {
  const { tab, input, click, moves } = await openMines('#/mines?level=beginner&seed=5');
  click(0, [LEFT]);
  click(tab.screen.run.setup.mineCells[0], [LEFT]);
  input.press({ action: 'restart' });
  input.press({ action: 'confirm' });
  expect([moves(), tab.screen.view.status]).toEqual(['r0,0', 'playing']);
});

test('a walk to the exit stops beside it while an H is unspent, and a second tap goes in', async () => {
  const tab = await new Browser().open(mazeLink('BH..E', '&seed=1'));
  const input = new MazeControls(tab.screen, tab.context.leaving);
  input.tap(4);
  await tab.browser.wait();
  expect(tab.screen.view).toMatchObject({ status: 'playing', position: 3 });
  expect(tab.said).toContain('use your heart (H) first');
  input.tap(4);
  expect(tab.screen.view.status).toBe('won');
});
