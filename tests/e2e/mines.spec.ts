import { LEVELS, layMines } from '../../src/core/minesweeper/board.ts';
import { parseSetup } from '../../src/core/minesweeper/setup.ts';
import { boardLink } from './game.ts';
import { clearBoard, expect, expectStatus, test } from './test.ts';

const TWO_MINES = boardLink('*..../...../....*');

test('a newcomer goes from the menu to a won game and a record by keyboard alone', async ({
  newcomer: game,
  page,
}) => {
  await game.open('#/');
  await game.press('ArrowDown ArrowRight Enter');
  await expect(game.dialog).toContainText('How to play Minesweeper');
  await game.press('Escape');
  await expect(game.value('position')).toHaveText('4,4');
  await game.press('Space');
  await clearBoard(game);
  await expectStatus(game, 'won');
  await expect(game.said).toHaveText(/You won in \d+\.\d{3} s/);
  await expect(game.value('mines-left')).toHaveText('0');
  await expect(page.locator('.result')).toContainText(/3BV\/s.*Clicks.*Efficiency.*A new best/);
  await game.reload();
  await game.press('F2');
  await expect(game.value('best')).toHaveText(/\d s/);
});

test('a flag goes down on the press, and a cell sinks until the release', async ({ game, page }) => {
  await game.open(TWO_MINES);
  await page.mouse.move(...(await game.at(0, 0, 5)));
  await page.mouse.down({ button: 'right' });
  await expect(game.value('mines-left')).toHaveText('1');
  await page.mouse.up({ button: 'right' });

  await page.mouse.move(...(await game.at(2, 4, 5)));
  await game.frames();
  const raised = (await game.cells(3, 5, 4))[14];
  await page.mouse.down();
  await expect(page.locator('.face use')).toHaveAttribute('href', '#mole-tense');
  await expect.poll(async () => (await game.cells(3, 5, 4))[14]).not.toEqual(raised);
  await page.mouse.move(...(await game.at(1, 1, 5)));
  await page.mouse.up();
  await expect(game.value('message')).toContainText('1,1: 1.');
  await expectStatus(game, 'playing');
});

test('both buttons chord, once', async ({ game, page }) => {
  await game.open(boardLink('*.../..../...*/.*..'));
  await page.mouse.click(...(await game.at(0, 0, 4)), { button: 'right' });
  await page.mouse.click(...(await game.at(0, 1, 4)));
  await page.mouse.down({ button: 'right' });
  await page.mouse.down();
  await page.mouse.up({ button: 'right' });
  // A second firing would now hit a mine.
  await page.mouse.move(...(await game.at(2, 3, 4)));
  await page.mouse.up();
  expect((await game.latestSave()).moves).toEqual(['f0,0', 'r0,1', 'c0,1']);
});

test('keys act on the cell under the mouse; flags are capped; question marks are a setting', async ({
  newcomer: game,
  page,
}) => {
  await game.returning({ questionMarks: true });
  await game.open(TWO_MINES);
  await page.mouse.move(...(await game.at(0, 3, 5)));
  await game.press('f a f a f');
  await expect(game.said).toContainText('No flags left');
  await game.press('d f');
  expect((await game.latestSave()).moves).toEqual(['f0,3', 'f0,2', 'q0,2']);
});

test('a pause and a hidden tab cover the board and hold the clock', async ({ game, page }) => {
  await page.clock.install();
  await game.open('#/mines?level=beginner&seed=3');
  await game.press('Space');
  await page.clock.fastForward(30_000);
  await expect(game.value('timer')).toHaveText(/^3\d$/);
  for (const pause of [() => game.press('p'), () => game.setHidden(true).then(() => game.setHidden(false))]) {
    await pause();
    await expect.poll(() => game.greens(9, 9)).not.toContain(false);
    await page.clock.fastForward(600_000);
    await game.press('p');
    await expect.poll(() => game.greens(9, 9)).toContain(false);
    await expect(game.value('timer')).toHaveText(/^[34]\d$/);
  }
});

test('the face opens the choice of level on an untouched board, and otherwise starts anew', async ({
  game,
  page,
}) => {
  await game.open('#/mines?level=beginner');
  await game.press('f');
  await page.locator('.face').click();
  await expect(game.value('mines-left')).toHaveText('10');
  await page.locator('.face').click();
  await game.dialog.getByRole('button', { name: 'Custom' }).click();
  await page.getByLabel('Mines', { exact: true }).fill('81');
  await game.press('Enter');
  await expect(game.dialog).toContainText('takes 0 to 80 mines');
  await page.getByLabel('Mines', { exact: true }).fill('80');
  await game.press('Enter');
  await expect(game.value('mines-left')).toHaveText('80');
  await game.press('Space');
  await expectStatus(game, 'won');
});

test("a seed gives one board whatever the settings, and Share's link gives it again", async ({
  newcomer: game,
}) => {
  await game.returning({ safeArea: false, noGuess: true });
  await game.open('#/mines?level=expert&seed=7');
  await game.press('Space');
  const { mineCells } = layMines(LEVELS.expert, 8 * 30 + 15, 7);
  expect(parseSetup((await game.latestSave()).setup).mineCells).toEqual(mineCells);
  await game.more('Share');
  await expect(game.dialog.getByRole('textbox')).toHaveValue(/#\/mines\?level=expert&seed=7&start=8,15$/);
  await game.open('#/mines?level=expert&seed=7&start=8,15');
  await game.press('w f');
  expect(parseSetup((await game.latestSave()).setup).mineCells).toEqual(mineCells);
});
