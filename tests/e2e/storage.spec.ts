// What only a real browser's storage, tabs and address bar can show.
import { Game, mazeLink, stored } from './game.ts';
import { downloaded, expect, test } from './test.ts';

const MAZE = mazeLink('B....E', '&seed=1');

test('a full local storage moves to the shelf, and two tabs play on through it', async ({
  game,
  page,
  context,
}) => {
  await game.open(MAZE);
  await game.press('d');
  await expect.poll(() => game.latestSave()).toMatchObject({ moves: ['d'] });
  await page.evaluate(
    (text) => {
      try {
        for (let seed = 0; ; seed++) localStorage[`mazesweeper/record/${seed}`.padEnd(2000, 'x')] = text;
      } catch {}
    },
    stored('record', 1),
  );
  const other = new Game(await context.newPage());
  await other.open(MAZE);
  await expect.poll(() => page.evaluate(() => localStorage.length)).toBeLessThan(10);
  await other.press('d');
  await expect(game.value('steps')).toHaveText('2');
  await game.open('#/stats');
  await game.reload();
  const { records, saves } = JSON.parse(await downloaded(game, 'Export everything')).data;
  expect(Object.keys(records).length).toBeGreaterThan(2000);
  expect(Object.values(saves)).toMatchObject([{ data: { moves: ['d', 'd'] } }]);
});

test("a friend's replay of the day's maze asks first, and watching it is help", async ({ game, page }) => {
  await game.open('#/maze?day=today');
  await game.press('s d');
  await expect.poll(() => game.latestSave()).toBeDefined();
  const replay = stored('replay', { ...(await game.latestSave()), label: undefined });
  await game.drop('friend.json', replay);
  await expect(game.value('message')).toContainText('yet to finish: Daily maze');
  await game.button('Watch anyway').click();
  await expect(game.value('place')).toBeVisible();
  await game.open('#/maze?day=today');
  await expect(page.locator('.badge')).toHaveText('With help');
});
