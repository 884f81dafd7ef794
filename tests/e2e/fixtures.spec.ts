// What the first release stored, exported and linked to. Every later release must open it whole.
import { readFileSync } from 'node:fs';
import { type Game, mazeLink } from './game.ts';
import { expect, test } from './test.ts';

const fixture = (name: string) => readFileSync(`tests/fixtures/version-1/${name}.json`, 'utf8');

async function expectEverything(game: Game) {
  const { page } = game;
  await game.open('#/maze?seed=1');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await expect(game.value('position')).toHaveText('3,0');
  // Undo is rebound to K. There is a move to redo, and before the first move a game to take back.
  await game.press('Shift+K');
  await expect(game.value('position')).toHaveText('4,0');
  await game.press('k k k k k');
  await expect(game.value('position')).toHaveText('2,0');

  await game.open('#/mines?level=expert&seed=3');
  await expect(game.value('mines-left')).toHaveText('98');
  await game.open('#/mines?rows=3&cols=4&mines=1');
  await expect(game.value('best')).toHaveText(/\d s/);
  await game.open(mazeLink('teleport: 3/BHT#./...#E', '&seed=7'));
  await expect(game.value('best')).toHaveText('1');
  await game.open('#/levels');
  await expect(page.locator('.level')).toContainText('9 × 11');
  await game.open('#/stats');
  await expect(game.value('win-rate')).toHaveText('100%');
  await page.locator('.ranked a').click();
  await expect(game.said).toHaveText('The board was cleared.');
  await expect(page.getByRole('alert')).toBeEmpty();
}

test('version 1 of the storage', async ({ newcomer: game, page }) => {
  const { local, archive } = JSON.parse(fixture('storage'));
  await game.open('#/stats');
  await page.evaluate((entries) => Object.assign(localStorage, entries), local);
  await game.archive(archive);
  await game.reload();
  await expectEverything(game);
});

test('version 1 of the backup', async ({ newcomer: game }) => {
  await game.open('#/');
  await game.drop('backup.json', fixture('backup'));
  await expect(game.page.locator('.guide')).toContainText('2 new games');
  await game.button('Use the backup').click();
  await expectEverything(game);
});
