import { LEVELS } from '../../src/core/minesweeper/board.ts';
import { timedGame } from '../core/minesweeper/games.ts';
import { type Game, boardLink, stored } from './game.ts';
import { expect, expectStatus, test } from './test.ts';

const row = (game: Game, pattern: string) =>
  game.page.getByRole('row').filter({ has: game.page.getByRole('link', { name: pattern, exact: true }) });

test('a loss leads through its review to the analysis board and back, and on to a drill of it', async ({
  game,
  page,
}) => {
  await game.open(boardLink('.*.*./...../.....', '&start=2,2'));
  await game.press('s Space w w a Space');
  await expect(game.said).toContainText('The key was a 1-2-1');
  await game.value('challenge').click();
  await game.dialog.getByText('Share the replay').click();
  await expect(game.dialog.getByRole('textbox', { name: 'ZiNi' })).toHaveValue(/\?b=53&m=a00$/);
  await game.press('Escape');
  await game.button('More figures').click();
  await expect(game.value('zini')).toHaveText('4');
  await game.press('Escape');

  await game.button('Review').click();
  // While the replay runs its panel is redrawn, and a click can fall between two layouts.
  await expect(game.value('place')).toHaveText('Move 2 of 2');
  await game.button('Show me').press('Enter');
  await expect(game.value('coach')).toContainText('the mines face the 1s');
  await expect(game.button('Sprint')).toHaveAttribute('href', '#/practice?sprint&pattern=1-2-1');
  await expect(page).toHaveURL(/&move=1$/);
  await game.reload();
  await expect(game.value('place')).toHaveText('Move 1 of 2');
  await game.button('Analyse').click();
  await expect(game.said).toContainText('exact chance');
  await game.press('4');
  await expect(game.said).toContainText('impossible');
  await game.press('u');
  await expect(game.said).toContainText('exact chance');
  await page.locator('.back').click();
  await expect(game.value('place')).toHaveText('Move 1 of 2');

  await game.press('d');
  await game.button('Practise').click();
  await expect(game.value('task')).toHaveText('5 cells to find');
  await game.ready();
  await game.press('w Space a f a Space d d d f d Space');
  await expect(game.said).toContainText('Right, in');
  await expect(row(game, '1-2-1')).toContainText('100%');
});

test('replays opened together are added up, and lead to a sprint on their boards', async ({ game, page }) => {
  await game.open('#/stats');
  const files = [7, 8].map((seed) => ({
    name: `${seed}.json`,
    mimeType: 'application/json',
    buffer: Buffer.from(stored('replay', timedGame(LEVELS.intermediate, seed, () => 2000).recording)),
  }));
  await page.locator('input[type=file]').setInputFiles(files);
  await expect(game.value('costs-batch')).toContainText(/The 2 replays.*cost you [\d.]+ s a game/);
  await game.button('Sprint').click();
  await expect(game.value('timer')).toHaveText('60');
  await game.ready();
  await game.press('Enter');
  await expect(game.said).toContainText('from one of your games');
  await expect(game.value('timer')).not.toHaveText('60');
  await game.press('i');
  await expect(game.said).not.toContainText('Find the next move');
});

test('a graded board, F2 and the grey skin', async ({ game }) => {
  await game.open('#/mines?level=beginner');
  await game.button('Change board').click();
  await game.page.getByRole('switch', { name: 'No guessing' }).click();
  await game.button('Hard').click();
  await game.press('Escape');
  await expect(game.page.locator('h1')).toHaveText('Beginner · Hard');
  await game.press('Space');
  await expect.poll(async () => (await game.latestSave())?.setup).toContain('grade: hard');
  await game.press('F2');
  await expect(game.said).toContainText('A new game');
  await expectStatus(game, 'playing');
  await game.more('Settings');
  await game.dialog.locator('summary', { hasText: 'Minesweeper' }).click();
  await game.page.getByRole('switch', { name: 'Plain grey board' }).click();
  for (const link of ['#/practice', '#/analyse', '#/replay?bot&level=beginner&seed=1']) {
    await game.open(link);
    await expect(game.body).toHaveAttribute('data-place', 'classic');
  }
});

test('dismissing a begun game counts it as given up, and bringing it back does not', async ({
  game,
  page,
}) => {
  await game.open('#/mines?level=expert');
  await game.press('Space');
  await game.open('#/unfinished');
  await game.button('Dismiss').click();
  await game.button('Bring back').click();
  await game.open('#/stats');
  await expect(page.locator('.invitation')).toBeVisible();
  await game.open('#/unfinished');
  await game.button('Dismiss').press('Enter');
  await expect(game.button('Bring back')).toBeVisible();
  await game.open('#/stats');
  await expect(game.value('win-rate')).toHaveText('0%');
  await expect(page.locator('.games')).toContainText('given up');
});

test('a game that is given up and reviewed comes back as an assisted one', async ({ game, page }) => {
  await game.open('#/mines?level=expert');
  await game.press('Space n');
  await game.open('#/stats');
  await page.locator('.games a').click();
  await page.locator('.timeline').waitFor();
  await page.goBack();
  await page.goBack();
  await game.value('timer').waitFor();
  await game.press('u');
  await expect(page.locator('.badge')).toHaveText('With help');
});
