import { downloaded, expect, expectStatus, test } from './test.ts';

// By key: at a test's pace, a click where a dialog has just closed is the second half of a double click.
async function setText(game, text) {
  await game.button('Text').press('Enter');
  await game.dialog.getByRole('textbox').fill(text);
  await game.button('Apply').press('Enter');
}

async function textOf(game) {
  await game.button('Text').press('Enter');
  const text = await game.dialog.getByRole('textbox').inputValue();
  await game.press('Escape');
  return text;
}

test('a level is painted by keys and mouse, judged, undone, and survives a reload', async ({
  game,
  page,
}) => {
  await game.open('#/editor');
  await setText(game, 'seed: 1\nB...\n....\n...E');
  await expect(game.value('par')).toHaveText('5');
  await game.press('d Space Shift+S Shift+S');
  await expect(game.value('verdict')).toContainText('walls cut off the exit');
  await game.press('4 a Space');
  await expect(game.value('verdict')).toContainText('par is 5');

  await game.button('mine').click();
  await page.mouse.move(...(await game.at(0, 2, 4)));
  await page.mouse.down();
  await page.mouse.move(...(await game.at(2, 2, 4)));
  await page.mouse.up();
  expect(await textOf(game)).toBe('seed: 1\nB#!.\n.#!.\nR#!E');
  await game.press('u');
  await game.reload();
  expect(await textOf(game)).toBe('seed: 1\nB#..\n.#..\nR#.E');
});

test('headers and size are set, and the level is tested, exported, shared and deleted', async ({
  game,
  page,
}) => {
  await game.open('#/editor');
  await game.button('Set-up').click();
  await page.keyboard.type('was sad dog');
  for (const [label, value] of Object.entries({ Rows: '1', Columns: '3', Seed: '9', 'Teleport range': '' })) {
    await page.getByLabel(label).fill(value);
  }
  await game.press('Enter');
  await game.button('Text').press('Enter');
  expect(await downloaded(game, 'Export')).toBe('name: was sad dog\nseed: 9\nB.E\n');
  await game.press('Escape p');
  await expectStatus(game, 'playing');
  await game.press('d d');
  await expectStatus(game, 'won');
  await game.press('b');
  await expect(game.value('verdict')).toContainText('par is 2');
  await game.press('u');
  await expect(page.locator('h1')).toHaveText('Untitled level');
  await game.press('Shift+U');
  await game.button('Share').click();
  await expect(game.dialog.getByRole('textbox')).toHaveValue(
    /#\/maze\?level=name%3A%20was%20sad%20dog%0AB.E&seed=9$/,
  );

  await game.open('#/levels');
  await expect(page.locator('.level')).toContainText('was sad dog');
  await game.button('Delete').click();
  await game.dialog.getByRole('button', { name: 'Delete' }).click();
  await expect(page.locator('.level')).toHaveCount(0);
});

test('a bad text is explained and leaves the level as it was', async ({ game }) => {
  await game.open('#/editor');
  await setText(game, 'B..\n..E');
  await setText(game, 'B..\n.E');
  await expect(game.dialog).toContainText('Line 2');
  await game.press('Escape');
  expect(await textOf(game)).toBe('B..\n..E');
});
