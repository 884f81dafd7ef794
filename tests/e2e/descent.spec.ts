import { courseOfDay } from '../../src/core/descent/course.ts';
import { playRun } from '../core/descent/bots.ts';
import { playByKeys, skipTo } from './descent.ts';
import { type Game, PHONE, mazeLink } from './game.ts';
import { expect, expectStatus, test } from './test.ts';

const LINK = '#/descent?seed=7&depth=gentle';

async function clearFirstFloor(game: Game) {
  await game.open(LINK);
  await playByKeys(game, playRun({ seed: 7, depth: 'gentle', daily: false }, 'hard', undefined, 1).moves);
}

test("a day's run ends under its sky, and is shared, reviewed and counted", async ({ game, page }) => {
  await page.clock.setFixedTime('2027-01-04T12:00');
  const { moves, view } = playRun(courseOfDay('2027-01-04'), 'hard');
  await game.open('#/descent?day=today');
  await skipTo(game, moves.slice(0, -1));
  await playByKeys(game, moves.slice(-1));
  await expectStatus(game, 'won');
  await expect(page.locator('.result')).toContainText(`3/3 floors, ${view.gems} gems`);
  await expect(page.locator('.constellation [href="#gem"]')).toHaveCount(view.gems);
  await game.value('challenge').press('Enter');
  await expect(game.value('challenge-text')).toContainText('💎💎💎✨ 💎💎💎✨ 💎💎💎✨');
  await game.press('Escape');

  await game.button(/Floor 2/).press('Enter');
  await expect(game.value('reading')).toContainText('Floor 2');
  await game.open('#/stats');
  await expect(page.locator('.ranked')).toContainText(`3/3 floors, ${view.gems} gems`);
});

test('at the doors a direction only points, and a reload keeps the choice open', async ({ game, page }) => {
  await clearFirstFloor(game);
  await game.reload();
  await expectStatus(game, 'playing');
  await game.press('d d');
  await expect(game.value('message')).toContainText('Door 2: The');
  const place = await page.locator('.stage .door.chosen .arch').getAttribute('data-place');
  await game.press('Enter');
  await expect(game.value('floor')).toHaveText('2');
  await expect(game.value('steps')).toHaveText('0');
  await expect(game.body).toHaveAttribute('data-place', place!);
});

test('a seed is seen, and another is typed in with a depth', async ({ game, page }) => {
  await game.open(LINK);
  await game.button(/^Gentle, Seed 7/).click();
  await game.button('Oath').click();
  await page.getByLabel('Seed', { exact: true }).fill('12');
  await game.press('Enter');
  await expect(game.value('seed')).toHaveText('12');
  await expect(page).toHaveURL(/seed=12&depth=oath$/);
  await game.press('i');
  await expect(game.value('gems')).toHaveText('-1');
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
  await expect(game.value('verdict')).toContainText('No guess is needed. It is easy');
  await game.open('#/');
  await game.way('maze', 'Big maze');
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
    await game.way('descent', 'Lessons');
    await game.button(/Open ground/).tap();
    await game.ready();
    await game.button('Hint').tap();
    await expect(page.locator('.nudge')).toContainText('No mine lies under a bonus');
    await page.touchscreen.tap(...(await game.at(2, 3, 7)));
    await expect(game.value('position')).toHaveText('2,3');
    await page.touchscreen.tap(...(await game.at(4, 6, 7)));
    await expect(game.said).toContainText('use your heart (H) first');
    await game.button(/^H ×1/).tap();
    await page.touchscreen.tap(...(await game.at(4, 6, 7)));
    await expectStatus(game, 'won');
  });

  test('a tap on buried cells too small for a finger zooms in, and takes no step', async ({ game, page }) => {
    await game.open(mazeLink(`mines: buried/B!${'.'.repeat(28)}/${'.'.repeat(29)}E`));
    await page.touchscreen.tap(...(await game.at(0, 1, 30)));
    await expect.poll(async () => (await game.frame()).height).toBe(30 * 32);
    await expect(game.value('steps')).toHaveText('0');
  });

  test('a double tap on a door takes no step behind it', async ({ game, page }) => {
    await clearFirstFloor(game);
    const { x, y, width, height } = (await page.locator('.door').last().boundingBox())!;
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await page.locator('.pad').waitFor();
    await page.touchscreen.tap(x + width / 2, y + height / 2);
    await expect(game.value('floor')).toHaveText('2');
    await expect(game.value('steps')).toHaveText('0');
  });
});
