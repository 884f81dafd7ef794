import { readFileSync } from 'node:fs';
import chapters from '../../assets/levels/campaign.json' with { type: 'json' };
import { generatePocket } from '../../src/core/maze/generate/pocket.ts';
import { writeMove } from '../../src/core/maze/moves.ts';
import { findPar } from '../../src/core/maze/par/search.ts';
import { MAZE_RULES } from '../../src/core/maze/rules.ts';
import { expect, test } from './test.ts';

const routeOf = (setup) => (findPar(setup) as { moves: [] }).moves.map(writeMove);
const routeThrough = (id: string) =>
  routeOf(MAZE_RULES.parseSetup(readFileSync(`assets/levels/${id}.txt`, 'utf8')));

test('a campaign level won at par shows on the map, and Enter leads on', async ({ game, page }) => {
  await game.open('#/campaign');
  await expect(page.locator('.stop')).toHaveCount(
    chapters.filter(({ track }) => track !== 'caves').flatMap(({ levels }) => levels).length,
  );
  await game.press('Enter');
  await expect(page.locator('h1')).toContainText('1. ');
  const id = /campaign=(.*)/.exec(page.url())![1];
  const route = routeThrough(id);
  await game.walk(route);
  await game.press('Enter');
  await expect(page.locator('h1')).toContainText('2. ');
  await game.press('b');
  await expect(page.locator('.stop').first()).toContainText(`Best ${route.length}`);
  await expect(page.locator('.stop').first().getByRole('img')).toHaveAccessibleName(/par medal/);
  await game.press('ArrowRight');
  await expect(page.locator('.stop').nth(2)).toBeFocused();
  await game.press('Escape');
  await expect(page).toHaveURL(/#\/$/);
});

test('the first level opens bare, and a hint says more at each press', async ({ newcomer: game, page }) => {
  await game.open('#/maze?campaign=01-first-steps');
  await expect(page.locator('.tip')).toBeVisible();
  await expect(page.locator('dialog, .bag, .shuffle-count, .nudge')).toHaveCount(0);
  await game.press('d i');
  await expect(game.value('steps')).toHaveText('1');
  await expect(page.locator('.nudge')).toContainText('Both ways');
  await expect(page.locator('.badge')).toHaveCount(0);
  await game.button('Hint').click();
  await expect(game.said).toContainText('The best finish from here');
  await expect(page.locator('.badge')).toHaveText('With help');
});

test('a pocket maze leads to the next by Enter', async ({ game, page }) => {
  await game.open('#/maze?pocket=easy&seed=4');
  const level = generatePocket({ seed: 4, difficulty: 'easy' });
  await game.walk(routeOf({ level, seed: level.seed }));
  await expect(page.locator('.result')).toContainText('That is par');
  await game.press('Enter');
  await expect(page).toHaveURL(/pocket=easy&seed=5$/);
  await expect(game.value('steps')).toHaveText('0');
});

test('a random maze is a pocket one, a big one has the size that was asked for, and a bad size is explained', async ({
  game,
  page,
}) => {
  await game.open('#/');
  await game.way('maze', 'Pocket maze');
  await expect(page).toHaveURL(/pocket=normal&seed=\d+$/);
  await game.more('Set-up');
  await game.button('Big').click();
  await page.getByLabel('Rows').fill('2');
  await game.press('Enter');
  await expect(game.dialog).toContainText('at least 5');
  await page.getByLabel('Rows').fill('7');
  await game.button('Hard').click();
  await game.button(/^Hidden/).click();
  await game.dialog.getByRole('button', { name: 'Play' }).click();
  await expect
    .poll(() => decodeURIComponent(page.url()))
    .toMatch(/mines: hidden(\n.{15}){7}&random=hard&seed=\d+$/);
  await expect(game.value('par')).toHaveText(/\d/);
});
