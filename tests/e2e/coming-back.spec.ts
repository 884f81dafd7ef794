// What the player finds on coming back. The states behind it are tested in tests/play; this is what they see and press.
import { Game, boardLink, mazeLink } from './game.ts';
import { downloaded, expect, test } from './test.ts';

test('a result and its verdict come back after a review and a reload', async ({ game, page }) => {
  await game.open(boardLink('..*..'));
  await game.press('a a Space d d Space');
  for (const back of [
    () => game.press('b'),
    () => page.goBack(),
    async () => {
      await page.goBack();
      // The replay rewrites its address as it ends, which Playwright can take for having gone back.
      await page.waitForURL(/#\/mines/);
      await game.reload();
    },
  ]) {
    await expect(game.said).toContainText('A mistake');
    await game.button('Review').press('Enter');
    await expect(game.value('place')).toBeVisible();
    await back();
  }
  await expect(game.said).toContainText('A mistake');
});

test('two tabs opened fresh on one seed each reload to their own game', async ({ game, context }) => {
  const other = new Game(await context.newPage());
  await game.open('#/maze?seed=1');
  await other.open('#/maze?seed=1');
  await game.press('s');
  await game.latestSave();
  await other.press('s s s');
  await other.latestSave();
  await game.reload();
  await expect(game.value('steps')).toHaveText('1');
  await game.press('Backspace Control+z Control+z Control+y');
  await expect(game.value('steps')).toHaveText('1');
});

test('every unfinished game is listed, and can be dismissed, brought back and continued', async ({
  game,
  page,
}) => {
  for (const seed of [1, 2, 3, 4]) {
    await game.open(mazeLink(`name: Seed ${seed}/B..E`, `&seed=${seed}`));
    await game.press('d');
  }
  await game.open('#/');
  await game.more(/Unfinished games.*4 games/);
  await game.button('Dismiss Seed 1').click();
  await game.button('Dismiss Seed 2').click();
  await expect(page.locator('.unfinished a')).toHaveText([/Seed 4/, /Seed 3/]);
  await game.button('Bring back Seed 1').focus();
  await game.press('Enter');
  await page.locator('.unfinished a', { hasText: 'Seed 1' }).click();
  await expect(game.value('steps')).toHaveText('1');
});

test('a button that would cost the record says so, until it has', async ({ game }) => {
  const costly = game.page.getByTitle('not for a best');
  await game.open('#/mines?level=expert');
  await expect(costly).toHaveCount(0);
  await game.press('Space');
  await game.button('More').click();
  await expect(costly).toHaveText([/Undo/, /Hint/, /Odds/, /Retry/]);
  await game.press('Escape i');
  await expect(costly).toHaveCount(0);
});

test('a large paused board comes back paused, where it was left', async ({ game, page }) => {
  await game.open('#/mines?rows=100&cols=100&mines=1500&seed=1');
  await game.press('Space');
  const middle = await game.frame();
  await page.mouse.move(300, 300);
  await page.mouse.wheel(400, 500);
  await expect.poll(() => game.frame()).not.toEqual(middle);
  await game.press('p');
  const left = await game.frame();
  await game.reload();
  await expect(game.button('Resume')).toBeVisible();
  expect(await game.frame()).toEqual(left);
});

test("the random maze's choices and the statistics' filter are kept", async ({ game, page }) => {
  await game.open('#/');
  await game.way('maze', 'Pocket maze');
  await game.more('Set-up');
  await game.button('Easy').click();
  await game.open('#/stats');
  await game.button('Expert').click();
  await game.reload();
  await expect(game.button('Expert')).toHaveAttribute('aria-pressed', 'true');
  await game.open('#/');
  await game.way('maze', 'Pocket maze');
  await game.more('Set-up');
  await expect(page).toHaveURL(/pocket=easy/);
  await game.button('Big').click();
  await expect(page.getByLabel('Rows')).toHaveValue('11');
});

test('a click outside closes a dialog, but never one with typing in it', async ({ game, page }) => {
  await game.open('#/editor');
  await game.button('Text').click();
  await page.mouse.click(5, 400);
  await expect(game.dialog).toHaveCount(0);
  await game.button('Text').focus();
  await game.press('Enter');
  await game.dialog.getByRole('textbox').fill('B.E');
  await page.mouse.click(5, 500);
  await expect(game.dialog.getByRole('textbox')).toHaveValue('B.E');
});

test('the browser is asked to keep the data at each finished game, and a refusal shows beside the backup', async ({
  game,
  page,
}) => {
  await page.addInitScript(
    'navigator.storage.persist = async () => !(window.asked = (window.asked ?? 0) + 1)',
  );
  await game.open(mazeLink('B.E', '&seed=1'));
  expect(await page.evaluate('window.asked')).toBeUndefined();
  await game.press('d d');
  await expect.poll(() => page.evaluate(() => Object.keys(localStorage).join())).not.toContain('/game/');
  await game.press('Backspace d d m');
  await game.open('#/stats');
  await expect(page.locator('.backup')).toContainText('has not promised');
  expect(await page.evaluate('window.asked')).toBe(2);

  const backup = await downloaded(game, 'Export everything');
  await game.button('Settings').click();
  await page.getByRole('switch', { name: 'Sound' }).click();
  await game.press('Escape');
  await game.drop('backup.json', backup);
  await game.button('Keep my settings').click();
  await game.button('Settings').click();
  await expect(page.getByRole('switch', { name: 'Sound' })).toBeChecked();
});

test('a key taken from another mode is noted', async ({ game, page }) => {
  await game.open('#/');
  await game.more('Settings');
  await game.button('Change keys').click();
  await page.locator('.bindings button', { hasText: 'Hint' }).click();
  await game.press('o');
  await expect(game.dialog).toContainText('“Show the odds” (Minesweeper), which now has none');
});
