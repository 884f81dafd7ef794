// What a player is told, key by key.
import { expect, test } from 'vitest';
import { MinesControls } from '../../src/play/minesweeper/controls.ts';
import { MazeControls } from '../../src/play/walk/controls.ts';
import { keysToMines } from '../core/descent/bots.ts';
import { Browser, boardLink, mazeLink } from './browser.ts';

/** Gives a function that presses actions, `^` with Shift and `~` held, and returns all that is then seen or heard. */
async function open(link: string) {
  const tab = await new Browser().open(link);
  const match = tab.screen;
  const input = link.startsWith('#/mines')
    ? new MinesControls(match)
    : new MazeControls(match, tab.context.leaving);
  const told = async (actions = '') => {
    for (const name of actions.split(' ').filter(Boolean)) {
      const [action, shift] = [name.replace(/[\^~]/, ''), name.startsWith('^')];
      input.press({ action, shift, held: name.startsWith('~') } as never);
      await tab.browser.wait(0);
    }
    return `${tab.said} ${match.announcer.aside.value.text}`;
  };
  return { tab, match, input, told };
}

const maze = (text: string) => open(mazeLink(text, '&seed=1'));
const mines = (text: string) => open(boardLink(text));

test('every event of a maze is told, and costs what it says', async () => {
  const games = {
    'BRF!./#####/....E': [
      ['w', 'edge', 0],
      ['H', 'no heart', 0],
      ['d', 'pick up a mallet', 1],
      ['R', 'walk into a wall', 1],
      ['d d', 'defuses', 3],
      ['s', 'breaks the wall', 4],
      ['a', /bump.*Shuffle/, 5],
    ],
    'BH!.E': [
      ['d d', 'adds 5', 7],
      ['d', 'use your heart (H) first', 8],
      ['H', 'takes 2 steps off', 6],
      ['d', 'You won in 7 steps', 7],
      ['a', 'over', 7],
    ],
  } as const;
  for (const [level, turns] of Object.entries(games)) {
    const { match, told } = await maze(level);
    for (const [actions, words, steps] of turns) {
      expect(await told(actions)).toMatch(words);
      expect(match.view.steps).toBe(steps);
    }
  }
});

test('a held key stops short of a wall, and a walk to a cell short of a mine', async () => {
  const held = await maze('BR.#.E');
  await held.told('d ~d ~d ~d');
  expect(held.match.view).toMatchObject({ steps: 2, bag: { R: 1 } });
  const { tab, match, input } = await maze('B..!.E');
  input.tap(5);
  await tab.browser.wait();
  expect([tab.said, match.view.steps]).toEqual([expect.stringContaining('stop short'), 2]);
});

test('hidden mines are counted, and can be flagged until the shuffle', async () => {
  const { told } = await maze('mines: hidden/B.!..E/######');
  expect(await told('d')).toMatch(/1 mine around you.*right: floor/);
  expect(await told('^d look')).toContain('right: flag');
  expect(await told('s s s s look')).not.toContain('flag');
});

test('a hint in a maze gives the best move', async () => {
  const { told } = await maze('B#E/...');
  expect(await told('hint')).toContain('step down. The best finish from here is 4');
});

test('an explosion in the Descent costs a life and is explained, and the third ends the run', async () => {
  const { tab, match, told } = await open('#/descent?seed=7');
  const [first, ...others] = keysToMines(7);
  expect(await told(first)).toMatch(/adds 5 steps, and 2 lives are left.*mistake/);
  for (const action of others) {
    await tab.browser.wait();
    await told(action);
  }
  expect(match.view.status).toBe('lost');
});

test('Minesweeper tells each cell, its neighbours and what a move did', async () => {
  const { told } = await mines('*../.../..*');
  expect(await told('confirm')).toContain('1,1: 2.');
  expect(await told('w')).toContain(
    '0,1: covered. Above: edge, edge, edge. Beside: covered, covered. Below: covered, 2, covered.',
  );
  expect(await told('d confirm')).toContain('3 cells opened');
});

test('the cursor leaps with Shift, and jumps to the next unsettled cell', async () => {
  const { told } = await mines('.......*/........');
  expect(await told('^a')).toContain('1,0: ');
  expect(await told('confirm jump')).toContain('1,7: ');
});

test('hints point out a wrong flag, the mine count, and a guess with its odds', async () => {
  const row = await mines('..*..');
  expect(await row.told('a a confirm d d d flag hint')).toMatch(/flag is wrong.*Wrong flag: 0,3/);
  expect(await row.told('flag a flag hint')).toMatch(/Count the mines.*Safe: 0,3; 0,4/);
  const square = await mines('*./..');
  expect(await square.told('confirm hint')).toMatch(/No move is sure.*33\.3%/);
  expect(await square.told('odds w look')).toContain('Chance of a mine: 33.3%');
});

test('a no-guess board is won by following the hints', async () => {
  const { match, input, told } = await open('#/mines?level=beginner&seed=1&noguess=1');
  await told('confirm');
  for (let hints = 0; hints < 81 && !match.over; hints++) {
    const [, kind, row, col] = /(Safe|Mines?): (\d),(\d)/.exec(await told('hint'))!;
    input[kind === 'Safe' ? 'tap' : 'hold'](Number(row) * 9 + Number(col));
  }
  expect(match.view.status).toBe('won');
});

test.each([
  ['*./..', 'confirm w a confirm', /forced guess.*33\.3%/],
  ['..*..', 'a a confirm d d confirm', /A mistake.*Safe: 0,3/],
  ['..*.*', 'a a confirm d d confirm', /A mistake.*50%/],
])('a loss on %s is judged', async (board, actions, verdict) => {
  expect(await (await mines(board)).told(actions)).toMatch(verdict);
});
