// The board stays where it is, at the size that the player chose.
import { type Game, boardLink, mazeLink } from './game.ts';
import { expect, expectStatus, test } from './test.ts';

const EXPERT = '#/mines?level=expert&seed=1&start=8,25';

async function chooseLanguage(game: Game, name: string) {
  await game.more(/Settings|Ayarlar/);
  await game.button(name).click();
  await expect(game.page.locator('html')).toHaveAttribute('lang', name === 'English' ? 'en' : 'tr');
  await game.press('Escape');
}

/** Each screen, and keys that bring its messages, forms and results. */
const SCREENS = [
  [EXPERT, 'j Space Space i o p p'],
  [boardLink('..*.*...*/........./*.......*'), 'Space w Space'],
  [mazeLink('BT#../..#../....E', '&seed=1'), 'l d t Escape s s d d d'],
  ['#/maze?seed=1', 'l f'],
  ['#/descent?seed=7', 'l i i g Escape s d s s a'],
  ['#/editor', 'l Space s 1 Space w d Space'],
  [`#/analyse?position=${encodeURIComponent('mines: 4\n01---\n02---\n01---\n011--')}`, 'i l'],
];

for (const [width, height] of [
  [360, 640],
  [844, 390],
  [1280, 720],
]) {
  test(`at ${width}×${height} no message, result or language moves a board`, async ({ game, page }) => {
    await page.setViewportSize({ width, height });
    let turkish = false;
    const expectStill = async (keys: string) => {
      await game.frames(2);
      const frame = await game.frame();
      // Each frame's place is noted, so that a board which jumps and comes back is caught too.
      await page.locator('.board').evaluate((board) => {
        const places = new Set<string>();
        const note = () => {
          places.add(JSON.stringify([board.getBoundingClientRect(), board.getAttribute('style')]));
          if (board.isConnected) requestAnimationFrame(note);
        };
        note();
        Object.assign(window, { places });
      });
      for (const key of keys.split(' ')) await game.press(key).then(() => game.frames(1));
      turkish = !turkish;
      await chooseLanguage(game, turkish ? 'Türkçe' : 'English');
      await game.said.evaluate((said) => said.append('A long message. '.repeat(60)));
      await game.frames(2);
      expect([await game.frame(), await page.evaluate('places.size')], keys).toEqual([frame, 1]);
      expect(await page.evaluate('[document.body.scrollWidth, document.body.scrollHeight]')).toEqual([
        width,
        height,
      ]);
    };
    for (const [link, keys] of SCREENS) {
      await game.open(link);
      await expectStill(keys);
      if ((await game.status()) !== 'lost') continue;
      await page.locator('.result .lucide-clapperboard').click();
      await page.locator('.replay .board[style]').waitFor();
      await expectStill('d d j l');
    }
  });
}

test('at 400% zoom the board fills the window, and the page scrolls down to the buttons', async ({
  game,
  page,
}) => {
  for (const [width, height] of [
    [455, 217],
    [320, 256],
  ]) {
    await page.setViewportSize({ width, height });
    for (const link of ['#/maze?seed=1', '#/mines?level=beginner&seed=1']) {
      await game.open(link);
      const frame = await game.frame();
      expect(frame.height).toBeGreaterThan(height * 0.7);
      expect([frame.y >= 0, frame.y + frame.height <= height]).toEqual([true, true]);
      await page.mouse.move(width / 2, height / 2);
      await page.mouse.wheel(0, 2000);
      await expect(game.button('Undo')).toBeInViewport();
    }
    for (const link of ['#/', '#/campaign', '#/stats', '#/editor', EXPERT]) {
      await game.open(link);
      expect(await page.evaluate('document.documentElement.scrollWidth'), link).toBe(width);
    }
  }
});

test('the board and the buttons keep inside the safe area', async ({ game, page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('Emulation.setSafeAreaInsetsOverride', { insets: { left: 59, right: 59, bottom: 21 } });
  await game.open(EXPERT);
  for (const part of await page.locator('.board, .message, .screen :is(a, button):visible').all()) {
    const { x, y, width, height } = (await part.boundingBox())!;
    expect([x >= 59, x + width <= 844 - 59, y + height <= 390 - 21]).toEqual([true, true, true]);
  }
});

test('a cell size outlasts a reload, and the clock, message and buttons keep beside a small board', async ({
  game,
  page,
}) => {
  await page.setViewportSize({ width: 1920, height: 1080 });
  await game.open('#/mines?level=beginner&seed=1');
  await game.press('x x x x x x x x');
  await game.reload();
  const board = await game.frame();
  expect(board.width).toBe(9 * 16);
  const [clock, message, button] = await Promise.all(
    [game.value('timer'), game.said, game.button('Change board')].map(
      async (part) => (await part.boundingBox())!,
    ),
  );
  expect(board.y - clock.y).toBeLessThan(70);
  expect(message.y - board.y - board.height).toBeLessThan(30);
  expect(Math.hypot(button.x - board.x - board.width, button.y - board.y)).toBeLessThan(250);

  await game.button('Fit').click();
  await expect.poll(async () => (await game.frame()).width).toBe(9 * 96);
});

test('a scrollbar pans, and a hint brings the board back, even from afar', async ({ game, page }) => {
  await game.open('#/mines?rows=200&cols=200&mines=6000&seed=1');
  await game.press('Space');
  const middleIsInSight = async () => {
    const [[x, y], { width }] = [await game.at(100, 100, 200), await game.frame()];
    return (
      width >= 200 * 16 &&
      page.evaluate(([x, y]) => document.elementFromPoint(x, y)?.tagName === 'CANVAS', [x, y])
    );
  };
  for (const zoomOut of ['Shift', Array(12).fill('x').join(' ')]) {
    await page.locator('.scrollbar.x').click({ position: { x: 3, y: 3 } });
    await game.press(zoomOut);
    await expect.poll(middleIsInSight).toBe(false);
    await game.press('i');
    await expect.poll(middleIsInSight).toBe(true);
  }
});

test('with the clock set back, the mole is still drawn where it is', async ({ game, page }) => {
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await game.open(mazeLink('B.E'));
  const middle = async () => (await game.cells(1, 3, 1))[1].join();
  const empty = await middle();
  await page.evaluate('Date.now = () => 0');
  await game.press('d');
  await expect.poll(middle).not.toBe(empty);
  await expectStatus(game, 'playing');
});
