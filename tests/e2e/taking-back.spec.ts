import { boardLink, mazeLink } from './game.ts';
import { expect, expectStatus, test } from './test.ts';

test('a held undo stops at the first move, and a game that is left by undo can still be continued', async ({
  game,
  page,
}) => {
  await game.open('#/maze?seed=1');
  await game.press('s s s n s s');
  const second = page.url();
  for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down('u');
  await page.keyboard.up('u');
  expect(page.url()).toBe(second);
  await game.press('u');
  await expect(game.value('position')).toHaveText('3,0');
  await game.open('#/');
  await expect(page.locator('.resumes a')).toHaveCount(2);
  await page.locator('.resumes a', { hasText: '0 moves' }).click();
  await game.ready();
  await game.press('Shift+U Shift+U');
  await expect(game.value('position')).toHaveText('2,0');
});

test('a result comes back after a new game, a review or a redo, and is stored once', async ({
  game,
  page,
}) => {
  await game.open(mazeLink('B.E', '&seed=1'));
  await game.press('d d n u');
  await expect(page.locator('.result')).toContainText('Out in 2 steps');
  await game.press('u Shift+U u Shift+U');
  for (const back of [() => game.press('b'), () => page.goBack()]) {
    await game.button('Review').click();
    await expect(game.value('place')).toBeVisible();
    await back();
    await expect(page.locator('.result')).toContainText('Out in 2 steps');
  }
  await game.open('#/stats');
  await expect(page.locator('.ranked li')).toHaveCount(1);
});

test("the daily's first try, taken back after a retry and a reload, is assisted", async ({ game, page }) => {
  await game.open('#/mines?daily=2027-01-01');
  await game.press('Space Backspace');
  await game.reload();
  await game.press('u');
  await expect(game.said).toContainText('last game is back');
  await expect(page.locator('.badge')).toHaveText('Assisted');
});

test('a new game leaves the unfinished daily where it was', async ({ game, page }) => {
  await game.open('#/mines?daily=2027-01-01');
  await game.press('Space n');
  await game.open('#/mines?daily=2027-01-01');
  await expect(game.said).toContainText('goes on');
  await expect(page.locator('.badge')).toHaveCount(0);
});

test('a backup does not bring back a game that has ended since', async ({ game }) => {
  await game.open(boardLink('..*..'));
  await game.press('a a Space');
  const save = await game.latestSave();
  await game.press('d d Space');
  await expectStatus(game, 'lost');
  const data = {
    settings: {},
    records: {},
    saves: { [save.id]: { ...save, savedAt: 9e12 } },
    levels: {},
    games: [],
    unreadable: {},
  };
  await game.drop('backup.json', JSON.stringify({ format: 'mazesweeper/backup', version: 1, data }));
  await expect(game.value('games')).toHaveText('1');
  await game.open('#/');
  await expect(game.button('Continue')).toHaveCount(0);
});

test("an untouched board's link carries the settings that will shape it, and the odds cost nothing yet", async ({
  newcomer: game,
  page,
}) => {
  await game.returning({ noGuess: true });
  await game.open('#/mines?level=beginner');
  await game.press('o');
  await game.button('Share').click();
  await expect(game.dialog.getByRole('textbox')).toHaveValue(/seed=\d+&noguess=1$/);
  await expect(page.locator('.badge')).toHaveCount(0);
});
