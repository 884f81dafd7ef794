// A screen shows the board and what the moment needs. The rest is a key or one More away.
import { PHONE, boardLink, mazeLink } from './game.ts';
import { downloaded, expect, test } from './test.ts';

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

test('the clock hides until the end, and the colour-blind colours reach the board', async ({
  game,
  page,
}) => {
  await game.open(boardLink('.*.../...../....*'));
  await game.press('Space');
  await game.more('Hide the clock');
  await expect(game.value('timer')).toBeHidden();
  await game.frames();
  const usual = await game.cells(3, 5, 4);
  await game.more('Settings');
  await page.getByRole('switch', { name: 'Colour-blind' }).click();
  await game.press('Escape');
  await expect.poll(async () => (await game.cells(3, 5, 4))[7]).not.toEqual(usual[7]);
  await game.press('w a Space');
  await expect(game.value('timer')).toBeVisible();
});

test('statistics are cleared only after a warning, and the backup on offer brings them back', async ({
  game,
}) => {
  await game.open(mazeLink('B.E'));
  await game.press('d d');
  await game.open('#/stats');
  await game.button('Remove 2 steps').click();
  await expect(game.dialog).toContainText('only a backup can bring them back');
  await game.press('Escape');
  await expect(game.value('games')).toHaveText('1');
  await game.button('Clear statistics').click();
  const backup = await downloaded(game, 'Save a backup first');
  await game.dialog.getByRole('button', { name: 'Clear' }).click();
  await expect(game.value('games')).toHaveCount(0);
  await game.drop('backup.json', backup);
  await expect(game.value('games')).toHaveText('1');
});
