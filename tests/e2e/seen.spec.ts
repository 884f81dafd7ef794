// The game stays in sight, whatever the browser does to the page and however small the phone.
import { keysToMines } from '../core/descent/bots.ts';
import { type Game, PHONE, boardLink } from './game.ts';
import { expect, test } from './test.ts';

/** A part of the screen, as its mean red, green and blue. */
async function colourOf(game: Game, selector: string) {
  const [red, green, blue] = await game.pixels(game.page.locator(selector).first(), 1);
  return [red, green, blue];
}

test('under forced colours a switch and a choice show their state', async ({ game, page }) => {
  await page.emulateMedia({ forcedColors: 'active' });
  await game.open('#/');
  await game.more('Settings');
  const plain = await colourOf(game, '.choice [aria-pressed=false]');
  const chosen = await colourOf(game, '.choice [aria-pressed=true]');
  expect(plain[0] - chosen[0]).toBeGreaterThan(100);
  // The dark knob lies on the left when off, and the light one on the right when on.
  for (const checked of [true, false]) {
    const shades = await game.pixels(page.getByRole('switch', { name: 'Sound', checked }), 3);
    const [left, right] = [shades[3 * 4], shades[5 * 4]];
    expect(right - left).toBeGreaterThan(50);
    if (checked) await page.getByRole('switch', { name: 'Sound' }).click();
  }
});

test("the browser's forced dark leaves the Day theme alone", async ({ newcomer: game, page }) => {
  await game.returning({ theme: 'light' });
  await page.emulateMedia({ colorScheme: 'dark' });
  await game.open('#/daily');
  const before = await colourOf(game, '.calendar');
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setAutoDarkModeOverride', { enabled: true });
  await game.frames();
  expect(await colourOf(game, '.calendar')).toEqual(before);
});

/** Does to the page what Chrome's translator does, now and after every change. Its language is capitals. */
function translate() {
  const swap = () => {
    const texts = document.evaluate('//*[@id="app"]//text()[not(ancestor::font)]', document, null, 7);
    for (let index = 0; index < texts.snapshotLength; index++) {
      const text = texts.snapshotItem(index) as Text;
      text.replaceWith(
        Object.assign(document.createElement('font'), { textContent: text.data.toUpperCase() }),
      );
    }
  };
  swap();
  new MutationObserver(swap).observe(document.body, { childList: true, subtree: true });
}

test("through a browser's translator, the text follows the game", async ({ newcomer: game, page }) => {
  await page.clock.setFixedTime('2027-03-10T12:00');
  await game.open('#/mines?level=beginner&seed=3');
  await page.evaluate(translate);
  await expect(game.dialog).toContainText('HOW TO PLAY');
  await game.press('Escape f');
  await expect(game.value('mines-left')).toHaveText('9');
  await game.press('f Space');
  await expect(game.value('message')).toContainText('CELLS OPENED');
  await expect.poll(() => game.greens(9, 9)).toContain(false);

  await game.open('#/daily');
  await game.button('March 4,').click();
  await expect(page.locator('.day h2').first()).toHaveText('THURSDAY, MARCH 4, 2027');
});

test('from afar, the grey board is grey', async ({ newcomer: game }) => {
  await game.returning({ classicSkin: true });
  await game.open('#/mines?rows=99&cols=99&mines=900&seed=1');
  await game.press('x x x x x x x x x');
  await expect.poll(async () => (await game.frame()).height).toBeLessThan(720);
  const [[red, green, blue]] = await game.cells(5, 5, 1);
  expect([red, green, blue]).toEqual([192, 192, 192]);
});

test('when a script or the texts fail to load, the page says so', async ({ page }) => {
  for (const file of ['**/index-*.js', '**/app-*.js']) {
    await page.route(file, (route) => route.abort());
    await page.goto('./');
    await expect(page.getByText('The game did not load')).toBeVisible();
    await page.unrouteAll();
  }
});

test.describe('on a small phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('lessons, nudges, verdicts and buttons are whole', async ({ game, page }) => {
    for (const [link, keys, shown] of [
      ['#/maze?campaign=buried-1-open-ground', 'Shift', '.tip'],
      ['#/maze?campaign=42-clean-sweep', 'c', '.nudge'],
      ['#/descent?seed=7', keysToMines(7)[0], '.said:has-text("mistake")'],
      ['#/editor', 'd Space', '.guide'],
      [boardLink('.*.*./...../.....', '&start=2,2'), 's Space w w a Space', '.said:has-text("mistake")'],
    ]) {
      await game.open(link);
      await game.steer(keys);
      await expect(page.locator(shown)).toBeInViewport({ ratio: 1 });
      await expect(page.locator('.actions')).toBeInViewport({ ratio: 1 });
    }
    await game.button('Review').tap();
    for (const name of ['Practise', 'Analyse']) await expect(game.button(name)).toBeInViewport({ ratio: 1 });
  });

  test('the review of Expert lies as the game did, and is large enough to read', async ({ game }) => {
    await game.open('#/mines?level=expert&seed=3');
    expect(await game.frame()).toMatchObject({ turned: true });
    await game.press('Space w w w Space a a a a Space w w Space');
    await game.button('Review').tap();
    await game.page.locator('.replay .board[style]').waitFor();
    expect(await game.frame()).toMatchObject({ turned: true, width: 16 * 24 });
  });
});
