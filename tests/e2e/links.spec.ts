import { mazeLink } from './game.ts';
import { expect, test } from './test.ts';

test('a bad link names its cause and offers a way on', async ({ game, page }) => {
  for (const [link, cause] of Object.entries({
    '#/nowhere': 'no page “nowhere”',
    '#/replay?id=abc': 'not stored',
    [mazeLink('B../.X./..E')]: 'Line 2: “X”',
  })) {
    await game.open(link);
    await expect(game.value('message'), link).toContainText(cause);
  }
  await game.press('ArrowDown Enter');
  await expect(page.locator('h1')).toHaveText('Mazesweeper');
});

test('a level reads the same as people save it, and its name stays text', async ({ game, page }) => {
  const name = '<img src=x onerror=alert(1)> {{name}} $t(app.close)';
  await game.open(
    `#/maze?level=${encodeURIComponent(`\ufeffMy best level\r\n\r\nName: ${name}\r\nb, ., #\r\n.\tr\te\r\n`)}`,
  );
  await expect(page.locator('h1')).toHaveText(name);
  await game.press('s d');
  await expect(game.value('bag-R')).toHaveText('1');
  await game.open('#/');
  await expect(page.locator('.mode .label').first()).toHaveText(`Continue: ${name}`);
  await expect(page.locator('img')).toHaveCount(0);
});

test.describe('in Turkish', () => {
  test.use({ locale: 'tr-TR' });
  test('the language follows the browser, and a setting overrides it', async ({ game, page }) => {
    await game.open(mazeLink('B#/.E'));
    await game.press('d');
    await expect(game.said).toContainText('Duvara çarptın');
    await expect(page.locator('html')).toHaveAttribute('lang', 'tr');
    await game.more('Ayarlar');
    await game.button('English').click();
    await expect(game.dialog).toContainText('Settings');
    await game.press('Escape d');
    await expect(game.said).toContainText('bump');
    await expect(game.value('steps')).toHaveText('2');
  });
});
