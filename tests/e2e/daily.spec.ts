import type { Locator } from '@playwright/test';
import { mazeOfDay } from '../../src/core/maze/generate/pocket.ts';
import { writeMove } from '../../src/core/maze/moves.ts';
import { findPar } from '../../src/core/maze/par/search.ts';
import { PHONE } from './game.ts';
import { clearBoard, expect, expectStatus, test } from './test.ts';

const routeOf = (date: string) => (findPar(mazeOfDay(date)) as { moves: [] }).moves.map(writeMove);

test("the day's maze is played from the menu, and its result is shared later, whatever practice follows", async ({
  game,
  page,
  context,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.clock.setFixedTime('2027-03-01T12:00');
  await game.open('#/');
  await game.press('4');
  await page.locator('.daily').waitFor();
  await game.press('ArrowDown Enter');
  await game.ready();
  await expect(page).toHaveURL(/maze\?day=2027-03-01/);
  const route = routeOf('2027-03-01');
  await game.walk([route[0], 'u', ...route]);
  await expect(page.locator('.result')).toContainText('1-day streak');
  await game.press('Backspace');
  await expect(page.locator('.badge')).toHaveText('Practice');
  await game.walk(route);
  await expectStatus(game, 'won');

  await game.open('#/daily');
  await game.reload();
  await game.button('Share the day').click();
  await expect(game.button('Copied')).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Mazesweeper · Mar 1, 2027\nMaze: ⭐⭐⭐🏅 (\d+) steps, par \1 · 1 undo\n[🟩🔷💥]+\nhttp\S+#\/daily\?day=2027-03-01$/u,
  );
});

test('at midnight a waiting link opens, the calendar moves on, and a past day says that it will not count', async ({
  game,
  page,
}) => {
  await page.clock.install({ time: '2027-02-28T23:50' });
  await game.open('#/mines?day=2027-03-01');
  await expect(game.value('message')).toContainText('at your own midnight');
  await page.clock.fastForward('11:00');
  await expect(game.value('mines-left')).toHaveText('10');
  await game.ready();
  await game.press('Space');

  await game.open('#/daily');
  await page.clock.fastForward('24:00:00');
  await expect(page.locator('.day h2').first()).toContainText('March 2');
  await expect(game.button('March 3,')).toBeDisabled();
  await game.button('March 1,').click();
  await expect(page.locator('.day .note')).toContainText('still keeps the streak');
  await game.button('The month before').click();
  await game.button('February 28,').click();
  await page.getByRole('article', { name: 'Maze' }).getByRole('link').click();
  await expect(game.said).toContainText('too late for the streak');
  await expect(page.locator('.badge')).toHaveText('No streak');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  const expectWhole = (part: Locator) =>
    expect
      .poll(() =>
        part.evaluate((one) =>
          [one.scrollWidth - one.clientWidth, one.scrollHeight - one.clientHeight].every(
            (hidden) => hidden <= 1,
          ),
        ),
      )
      .toBe(true);

  test("the day's board offers no other level, and its result, date and text are all in sight", async ({
    game,
    page,
  }) => {
    await page.clock.setFixedTime('2027-03-01T12:00');
    await game.open('#/mines?day=today');
    await expect(game.said).toContainText('one attempt');
    await expect(page.getByRole('switch').or(game.button(/^(Change board|New game)/))).toHaveCount(0);
    await game.press('Space');
    await clearBoard(game);
    await expect(page.getByText('1-day streak')).toBeVisible();
    await expectWhole(page.locator('.panel'));

    await game.open('#/mines?day=2027-02-28');
    await expectWhole(page.locator('h1'));
    await game.press('Space');
    while ((await game.status()) === 'playing') await game.press('j Space');
    await expectWhole(page.locator('.panel'));
    await game.button('Dailies').click();
    await expect(page.locator('.squares i')).toHaveCount(8);
    const tops = await page
      .locator('.squares i')
      .evaluateAll((all) => all.map((one) => one.getBoundingClientRect().top));
    expect(new Set(tops).size).toBe(1);
    await game.button('Share the day').press('Enter');
    await expectWhole(game.dialog.getByRole('textbox'));

    await game.open('#/stats');
    await game.button('Beginner').click();
    await game.button('Ordinary').press('Enter');
    await game.button('Daily board').press('Enter');
    await expect(game.value('win-rate')).toBeVisible();
  });
});
