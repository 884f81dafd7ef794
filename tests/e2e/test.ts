import { readFileSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { cellAt, pointOf } from '../../src/core/grid.ts';
import { MinesGame } from '../../src/core/minesweeper/rules.ts';
import { parseSetup } from '../../src/core/minesweeper/setup.ts';
import { Game } from './game.ts';

export { expect };

/** Seeds and ids are the same in every run. A cookie counts the draws, so that no tab or reload repeats one. */
function seedDraws() {
  crypto.getRandomValues = (array) => {
    const draws = Number(/draws=(\d+)/.exec(document.cookie)?.[1] ?? 0) + 1;
    document.cookie = `draws=${draws}; path=/`;
    return Object.assign(
      array,
      array.map((_, index) => Math.imul(draws, 0x9e3779b9) >>> (index * 4)),
    );
  };
}

/** Every test fails on an error in the page, caught or not. */
export const test = base.extend<{ newcomer: Game; game: Game }>({
  async newcomer({ page, context }, use) {
    await context.addInitScript(seedDraws);
    const errors: string[] = [];
    page.on('pageerror', (error) => errors.push(String(error.stack)));
    page.on(
      'console',
      (line) =>
        line.type() === 'error' && !line.text().includes('Failed to load') && errors.push(line.text()),
    );
    await use(new Game(page));
    expect(errors).toEqual([]);
  },
  async game({ newcomer }, use) {
    await newcomer.returning();
    await use(newcomer);
  },
});

export const expectStatus = (game: Game, status: string) =>
  expect(game.body).toHaveAttribute('data-status', status);

/** Wins the Minesweeper game under way by keys, peeking at its save for the mines. */
export async function clearBoard(game: Game) {
  if ((await game.status()) === 'won') return;
  const save = await game.latestSave();
  const setup = parseSetup(save.setup);
  const model = new MinesGame(setup);
  model.play({ kind: 'reveal', at: pointOf(setup, setup.start!) });
  for (let cell = 0; model.status === 'playing'; cell++) {
    const at = pointOf(setup, cell);
    if (
      setup.mineCells!.includes(cellAt(setup, at)) ||
      model.play({ kind: 'reveal', at })[0].kind === 'refused'
    )
      continue;
    await game.cursorTo(...at);
    await game.press('Space');
  }
}

export async function downloaded(game: Game, button: string) {
  const [download] = await Promise.all([game.page.waitForEvent('download'), game.button(button).click()]);
  return readFileSync(await download.path(), 'utf8');
}
