import { CLASSIC } from '../../src/core/maze/classic.ts';
import { writeMove } from '../../src/core/maze/moves.ts';
import { findPar } from '../../src/core/maze/par/search.ts';
import { mazeLink } from './game.ts';
import { expect, expectStatus, test } from './test.ts';

test('a newcomer goes from the menu to a won Classic maze by keyboard alone', async ({
  newcomer: game,
  page,
}) => {
  await game.open('#/');
  await game.way('maze', 'Classic maze');
  await expect(page.locator('.tip')).toContainText('Reach the glowing exit');
  await expect(game.dialog).toHaveCount(0);
  const seed = Number(/seed=(\d+)/.exec(page.url())![1]);
  const route = findPar({ level: CLASSIC, seed });
  if (route.kind !== 'route') throw new Error(`No route for seed ${seed}`);
  await game.walk(route.moves.map(writeMove));
  await expectStatus(game, 'won');
  await expect(game.said).toContainText(`You won in ${route.steps} steps`);
  await expect(game.value('best')).toHaveText('+0');
  await expect(page.getByRole('img', { name: '3 stars and the par medal' })).toBeVisible();
  await game.press('n');
  await expect(game.dialog).toHaveCount(0);
  await expect(game.value('best')).toHaveText('+0');
});

test('a teleport is aimed by keys, by typing or by a click, and Escape costs nothing', async ({
  game,
  page,
}) => {
  await game.open(mazeLink('teleport: 3/BT#../..#.E', '&seed=1'));
  await game.press('d t d Escape');
  await expect(game.value('steps')).toHaveText('1');
  await game.press('t d Enter');
  await expect(game.said).toContainText('into a wall');
  await game.press('d Enter');
  await expect(game.value('position')).toHaveText('0,3');
  await game.press('u t 1 Enter 4 Enter');
  await expect(game.said).toContainText('too far');
  await game.press('1 Space 3 Enter');
  await expect(game.value('position')).toHaveText('1,3');
  await game.press('u = t');
  await page.mouse.click(...(await game.at(0, 4, 5)));
  await expect(game.value('position')).toHaveText('0,4');
  await expect(game.value('steps')).toHaveText('2');
});

test('the preview can be turned off, and Free teleport is a game of its own', async ({ game, page }) => {
  await game.open('#/maze?seed=5');
  const marked = await game.cells(15, 15, 4);
  await game.press('p');
  await expect.poll(() => game.cells(15, 15, 4)).not.toEqual(marked);
  await game.more('Set-up');
  await page.getByRole('switch', { name: 'Free teleport' }).click();
  await expect(page).toHaveURL(/teleport=anywhere&seed=\d+/);
  await expect(page.locator('h1')).toHaveText('Classic, free teleport');
});

test('the way to a cell is drawn and priced, by the mouse or by keys, and E waits', async ({
  game,
  page,
}) => {
  await game.open(mazeLink('B.!...E/#######', '&seed=1'));
  const firstStep = async () => (await game.cells(2, 7, 4))[1];
  const bare = await firstStep();
  await page.mouse.move(...(await game.at(0, 3, 7)));
  await expect(page.locator('.pointed-way')).toHaveText('8 steps, to make 8. At 7: a mine adds 5.');
  await expect(game.value('steps')).toHaveText('0');
  await expect.poll(firstStep).not.toEqual(bare);
  await game.press('v');
  await expect.poll(firstStep).toEqual(bare);
  await game.press('d d d');
  await expect(game.said).toHaveText('8 steps, to make 8. At 7: a mine adds 5.');
  await game.press('Enter');
  await expect(game.value('position')).toHaveText('0,3');
  await game.press('e');
  await expect(game.value('steps')).toHaveText('9');
  await expect(game.value('position')).toHaveText('0,3');
});

test('an unwinnable level says so, and a long search for par can be cancelled', async ({ game }) => {
  await game.open(mazeLink('B.#E'));
  await expect(game.said).toContainText('cannot be won');
  const row = '.!R.H#T.!F'.repeat(8);
  await game.open(mazeLink(`teleport: 2/B${row}/${`.${row}/${row}./`.repeat(30)}${row}E`, '&seed=1'));
  await game.press('s');
  await expect(game.value('steps')).toHaveText('1');
  await game.button('Press to cancel').click();
  await expect(game.button('Find the par')).toBeVisible();
});
