import { expect, test } from 'vitest';
import { MazeControls } from '../../../src/play/walk/controls.ts';
import { Browser, mazeLink } from '../browser.ts';

async function open(link: string) {
  const browser = new Browser();
  const tab = await browser.open(link);
  const input = new MazeControls(tab.screen, tab.context.leaving);
  const press = (actions: string) => actions.split(' ').forEach((action) => input.press({ action } as never));
  const wayShown = () => input.picture.value.way?.moves.map(({ steps }) => steps);
  return { browser, tab, input, press, wayShown, match: tab.screen };
}

const level = (text: string) => open(mazeLink(text, '&seed=1'));

test('the ground in reach shrinks towards the shuffle, and is worked out once a move', async () => {
  const { input, press } = await level('B.......!E');
  const lit = () => [...input.picture.value.reachable!.onFoot.keys()].sort();
  expect(lit()).toEqual([1, 2, 3, 4, 5]);
  press('d d d');
  expect(lit()).toEqual([1, 2, 4, 5]);
  const { reachable } = input.picture.value;
  input.mouse(7, 0, 0);
  expect(input.picture.value.reachable).toBe(reachable);
});

test('a level in which nothing moves has no lit ground, no word of a shuffle and no waiting', async () => {
  const { tab, input, press, match } = await level('B......E/########');
  press('d d d d d');
  expect([tab.said, input.picture.value.reachable]).toEqual(['', undefined]);
  press('wait');
  expect([tab.said, match.view.steps]).toEqual([expect.stringContaining('Nothing moves'), 5]);
});

test('the mouse shows the way until a key is pressed, and again once it comes to another cell', async () => {
  const { input, press, wayShown } = await level('B.!..E');
  input.mouse(3, 0, 0);
  expect(wayShown()).toEqual([1, 7, 8]);
  press('d');
  input.mouse(3, 0, 0);
  expect(wayShown()).toBeUndefined();
  input.mouse(4, 0, 0);
  expect(wayShown()).toEqual([7, 8, 9]);
  input.mouse(undefined, 0, 0);
  expect(wayShown()).toBeUndefined();
});

test('an aimed way is told in words, costs nothing, and once confirmed is walked as it was told', async () => {
  const { browser, tab, press, match } = await level('BR#!E/.####');
  press('way d d d d');
  expect(tab.said).toBe(
    '9 steps, and out in 9. At 1: pick up a mallet. At 2: a mallet breaks the wall. At 8: a mine adds 5.',
  );
  expect(match.view.steps).toBe(0);
  press('confirm');
  await browser.wait();
  expect(match.view).toMatchObject({ status: 'won', steps: 9 });
});

test('a lit cell is shown by the short way through a mine, not by a detour past the preview', async () => {
  const { input, wayShown } = await level('B!./.#./.#./.#./.#./.#./.../##E');
  input.mouse(2, 0, 0);
  expect(wayShown()).toEqual([6, 7]);
});

test('a plain tap walks at once, while a long press shows the way and a second tap takes it', async () => {
  const { browser, input, wayShown, match } = await level('B.......!E');
  input.tap(2);
  expect(match.view.steps).toBe(1);
  await browser.wait();
  input.hold(0);
  input.tap(4);
  expect([wayShown(), match.view.steps]).toEqual([[3, 4], 2]);
  input.tap(4);
  await browser.wait();
  expect([wayShown(), match.view.position]).toEqual([undefined, 4]);
});

test('the way to a teleport target tells what lies there', async () => {
  const { tab, press } = await level('BT#H.E');
  press('d T d d');
  expect(tab.said).toBe('1 step, to make 2. At 1: pick up a heart.');
});

test('with the preview off, a way tells nothing of what the shuffle brings', async () => {
  const { tab, input, press } = await open('#/maze?campaign=24-hopscotch');
  press('d d d d way a');
  expect(tab.said).toContain('the spark due on you hops to 0,4');
  press('preview');
  expect(input.picture.value.way!.moves[0].hop).toBeUndefined();
});

test('the wait key bumps a wall, or says why it cannot', async () => {
  const { tab, press, match } = await level('B.R..!E/#.#....');
  press('wait');
  expect(match.view).toMatchObject({ steps: 1, position: 0 });
  press('d wait');
  expect(tab.said).toContain('you need a wall');
  press('d wait');
  expect([tab.said, match.view.steps]).toEqual([expect.stringContaining('would break the wall'), 3]);
});

test('a win has its route, without its bumps, and an undo takes it away', async () => {
  const { tab, input, press } = await level('BT#.E');
  tab.walk('d d t0,3 d');
  expect(input.picture.value.route).toEqual([0, 1, 3, 4]);
  press('undo');
  expect(input.picture.value.route).toBeUndefined();
});

test('an unseen mine halts a burst of presses and keeps its verdict, and then the keys answer again', async () => {
  const { browser, tab, input, press, match } = await level('mines: buried/B!!.E/.....');
  press('d');
  await browser.wait(0);
  const verdict = tab.said;
  for (let count = 0; count < 8; count++) {
    await browser.wait(150);
    press('d wait H');
    input.tap(2);
    input.swipe('d');
  }
  expect([match.view.position, tab.said]).toEqual([1, verdict]);
  await browser.wait(250);
  press('a');
  expect(match.view.position).toBe(0);
});

test('a mine in sight halts nothing, and an undo ends a halt', async () => {
  const seen = await level('B!...E');
  seen.press('d d');
  expect(seen.match.view.position).toBe(2);
  const unseen = await level('mines: buried/B!.E/....');
  unseen.press('d undo s');
  expect(unseen.match.view.position).toBe(4);
});

test('an H is kept at 0 steps, unless it would bring a shuffle', async () => {
  const still = await level('mines: buried/BHH..E');
  still.press('d d H H');
  expect([still.match.view.steps, still.match.view.bag.H]).toEqual([0, 1]);
  expect(still.tab.said).toContain('stays in the bag');
  const moving = await level('BHH..E');
  moving.press('d d H H');
  expect(moving.match.view.bag.H).toBe(0);
});

test('a walk onto the exit with an H in the bag is answered with the reminder', async () => {
  const { tab, press, match } = await level('BHE.');
  press('d way d confirm');
  expect([match.view.status, tab.said]).toEqual([
    'playing',
    expect.stringContaining('use your heart (H) first'),
  ]);
});
