import { openDoor } from '../../src/core/descent/floor.ts';
import { writeDescentMove } from '../../src/core/descent/moves.ts';
import { type Reading, playRun } from '../core/descent/bots.ts';
import { type Game, PHONE, mazeLink } from './game.ts';
import { expect, expectStatus, test } from './test.ts';

const LINK = '#/descent?seed=7';

/** Plays a bot's run by real keys, until its end or the doors of a floor. */
async function descend(game: Game, reading: Reading, door: 0 | 1, floors = Infinity) {
  const { moves, view } = playRun(7, reading, door, openDoor);
  let floor = 1;
  for (const move of moves) {
    if (move.kind === 'door' && floor++ === floors) break;
    await game.press(move.kind === 'door' ? `${door + 1}` : writeDescentMove(move));
    if (move.kind === 'door') await expect(game.value('floor')).toHaveText(`${floor}`);
  }
  return view;
}

test('a whole run is won from the keyboard, shared, reviewed and counted', async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await game.open(LINK);
  const { gems } = await descend(game, 'hard', 0);
  await expectStatus(game, 'won');
  await expect(page.locator('.result')).toContainText(`8/8 floors, ${gems} gems. A new best!`);
  await expect(page.locator('.hoard > :not(.missed)')).toHaveCount(gems);
  await page.locator('.result .primary').press('Enter');
  await game.press('A Enter');
  await expect(game.button('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Mazesweeper · The Descent\n💎 8\/8 floors, \d+ gems\n[🟩🟡]{8}\nCan you beat that\?\nhttp.*#\/challenge\?data=\w+$/u,
  );
  await game.press('Escape');

  await game.button(/Floor 4/).press('Enter');
  await expect(game.value('reading')).toContainText('Floor 4');
  await game.button('Target route').press('Enter');
  await expect(page.locator('h1')).toHaveText('Target route: The Descent');
  await expect(game.value('reading')).toContainText('Floor 4');
  await expect(game.body).toHaveAttribute('data-place', 'cave');
  await game.open('#/stats');
  await game.button('All runs').click();
  await expect(page.locator('.ranked')).toContainText(`8/8 floors, ${gems} gems`);
});

test('at the doors a direction only points, and a reload keeps the choice open', async ({ game, page }) => {
  await game.open(LINK);
  await descend(game, 'hard', 0, 1);
  await game.reload();
  await expectStatus(game, 'playing');
  await game.press('d d');
  await expect(page.locator('.door.chosen')).toContainText('Normal');
  await expect(game.value('message')).toContainText('Door 2: Normal, 9 by 13');
  await game.press('Enter');
  await expect(game.value('floor')).toHaveText('2');
  await expect(game.value('steps')).toHaveText('0');
});

test('a corner is flagged by key and any cell by a right click, and covered ground looks different', async ({
  game,
  page,
}) => {
  await game.open(mazeLink('mines: buried/B..../..!../....E'));
  await game.press('d Shift+C');
  await page.mouse.click(...(await game.at(2, 3, 5)), { button: 'right' });
  await game.press('s d');
  await expect(game.said).toContainText('A flag stands there');
  expect((await game.latestSave()).notes.flags.map(({ cell }) => cell)).toEqual([7, 13]);
  const light = (await game.cells(3, 5, 1)).map(([red, green, blue]) => red + green + blue);
  expect(light[5] - light[3]).toBeGreaterThan(100);
});

test('the editor grades buried mines, and Random makes them', async ({ game, page }) => {
  await game.open('#/editor');
  await game.button('Set-up').press('Enter');
  await game.button(/^Buried/).press('Enter');
  await game.button('Apply').press('Enter');
  await expect(game.value('verdict')).toContainText('No guess is needed. Its grade is easy');
  await game.open('#/');
  await game.button('Random').press('Enter');
  await game.button('Set-up').press('Enter');
  await game.button('Big').press('Enter');
  await game.button(/^Buried/).press('Enter');
  await expect(page.getByLabel('Columns')).toHaveValue('13');
  await game.dialog.locator('.primary').press('Enter');
  await expect(game.value('mines-left')).toHaveText(/^\d\d$/);
  await expect(game.value('par')).toHaveText(/^\d+$/);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the menu leads to the first lesson, which is won by taps', async ({ newcomer: game, page }) => {
    await game.open('#/');
    await game.button('Learn buried mines').tap();
    await game.button(/Open ground/).tap();
    await game.ready();
    await expect(page.locator('.nudge')).toContainText('No mine lies under a bonus');
    await page.touchscreen.tap(...(await game.at(2, 3, 7)));
    await expect(game.value('position')).toHaveText('2,3');
    await page.touchscreen.tap(...(await game.at(4, 6, 7)));
    await expect(game.said).toContainText('use your H first');
    await game.button(/^H ×1/).tap();
    await page.touchscreen.tap(...(await game.at(4, 6, 7)));
    await expectStatus(game, 'won');
  });

  test('a tap on buried cells too small for a finger zooms in, and takes no step', async ({ game, page }) => {
    await game.open(mazeLink(`mines: buried/B!${'.'.repeat(18)}/${'.'.repeat(19)}E`));
    await page.touchscreen.tap(...(await game.at(0, 1, 20)));
    await expect.poll(async () => (await game.frame()).width).toBe(20 * 32);
    await expect(game.value('steps')).toHaveText('0');
  });

  test('a double tap on a door takes no step behind it', async ({ game, page }) => {
    await game.open(LINK);
    await descend(game, 'hard', 0, 1);
    const { x, y, width, height } = (await page.locator('.door').last().boundingBox())!;
    await page.touchscreen.tap(x + width / 2, y + height - 20);
    await page.locator('.pad').waitFor();
    await page.touchscreen.tap(x + width / 2, y + height - 20);
    await expect(game.value('floor')).toHaveText('2');
    await expect(game.value('steps')).toHaveText('0');
  });
});
