// A screen shows the board and what the moment needs. The rest is a key or one More away.
import { PHONE, mazeLink } from './game.ts';
import { expect, test } from './test.ts';

const PRESSABLE = 'a[href], button, input, select, summary, [role=button]';

test('on a first visit, no screen has more to press than its budget', async ({ newcomer: game, page }) => {
  for (const [link, budget] of Object.entries({
    '#/': 10,
    '#/maze?campaign=01-first-steps': 6,
    '#/maze?seed=1': 10,
    '#/descent?seed=7': 10,
    '#/mines?level=expert': 10,
  })) {
    await game.open(link);
    // Minesweeper's instructions are in the way at first.
    if (await game.dialog.count()) await game.press('Escape');
    const shown = await page.locator(PRESSABLE).filter({ visible: true }).count();
    expect.soft(shown, link).toBeLessThanOrEqual(budget);
    expect.soft(shown, link).toBeGreaterThan(3);
  }
});

test('More shows the seed and takes another, and the keys that it shows work in it', async ({
  game,
  page,
}) => {
  for (const link of ['#/maze?seed=', '#/maze?pocket=easy&seed=', '#/mines?level=beginner&seed=']) {
    await game.open(`${link}4`);
    await game.more(/Seed4$/);
    await expect(page.getByRole('textbox', { name: 'Seed' })).toBeFocused();
    await game.press('x Enter');
    await expect(game.dialog.getByRole('alert')).not.toBeEmpty();
    await game.press('Backspace 7 Enter');
    await expect(page).toHaveURL(({ hash }) => hash === `${link}7`);
  }
  await game.ready();
  await game.press('Space');
  await game.button('More').click();
  await game.dialog.waitFor();
  await game.press('p');
  await expect(game.button('Resume')).toBeVisible();
});

test.describe('on an upright phone', () => {
  test.use(PHONE);

  test('a wide maze stands upright, and keys, the pad and words go by the screen', async ({ game }) => {
    const rows = ['B............', ...Array(7).fill('.............'), '............E'];
    await game.open(mazeLink(`mines: buried/${rows.join('/')}`));
    const { turned, height } = await game.frame();
    expect([turned, height > PHONE.viewport.height * 0.55]).toEqual([true, true]);
    await game.press('ArrowDown');
    await game.button('Move left').tap();
    await expect(game.value('position')).toHaveText('1,1');
    await game.press('l');
    await expect(game.said).toContainText('The exit is 7 left 11 down');
  });
});
