// Most players get WebGL, while a machine with no graphics card gets Canvas unless it is told otherwise.
import { launchOptions } from '../../scripts/chromium.js';
import { Game, boardLink, mazeLink } from './game.ts';
import { expect, expectStatus, test } from './test.ts';

/** A graphics process in software, which also holds the 2D canvases and may crash any number of times. */
const GRAPHICS = [
  '--enable-unsafe-swiftshader',
  '--use-angle=swiftshader',
  '--use-gl=angle',
  '--ignore-gpu-blocklist',
  '--enable-gpu-rasterization',
  '--enable-accelerated-2d-canvas',
  '--disable-gpu-process-crash-limit',
  '--disable-domain-blocking-for-3d-apis',
];

test.use({ launchOptions: { ...launchOptions, args: GRAPHICS }, viewport: { width: 640, height: 400 } });

const claimGraphicsCard = (game: Game) =>
  game.page.addInitScript(() => {
    const { getParameter } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getParameter = function (name) {
      return name === 0x9246 ? 'A graphics card' : getParameter.call(this, name);
    };
  });

const seen = (game: Game) => game.pixels(game.page.locator('canvas'), 96);

const differences = (a: number[], b: number[]) =>
  a.filter((value, at) => Math.abs(value - b[at]) > 40).length;
const usesWebGl = (game: Game) =>
  game.page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => canvas.getContext('2d') === null);

test('WebGL draws both games, and the map from afar, as Canvas does', async ({ game, browser }) => {
  const withCard = new Game(await browser.newPage());
  await withCard.returning();
  await claimGraphicsCard(withCard);
  for (const [link, keys] of [
    [mazeLink('B.#!R/..FHT/#...E', '&seed=1'), 's'],
    [boardLink('*..../...../..*../....*'), 'w Space a a f'],
    ['#/mines?rows=90&cols=90&mines=300&seed=1', 'Space x x x x x x x x x'],
  ]) {
    for (const player of [game, withCard]) {
      await player.open(link);
      await player.press(keys);
    }
    expect([await usesWebGl(game), await usesWebGl(withCard)]).toEqual([false, true]);
    await expect.poll(async () => differences(await seen(game), await seen(withCard))).toBeLessThan(30);
  }
  await withCard.page.close();
});

test('a lost context takes no moves, and the board comes back', async ({ game, page }) => {
  await claimGraphicsCard(game);
  await game.open(boardLink('*../.*./...'));
  const before = await seen(game);
  const loss = await page
    .locator('canvas')
    .evaluateHandle((canvas: HTMLCanvasElement) =>
      canvas.getContext('webgl')!.getExtension('WEBGL_lose_context')!,
    );
  await loss.evaluate((loss) => loss.loseContext());
  // The page hears of the loss a moment later, and a key before that would still count.
  await expect(game.button('Reload')).toBeVisible();
  await game.press('Space');
  await page.mouse.click(...(await game.at(0, 0, 3)));
  await loss.evaluate((loss) => loss.restoreContext());
  await page.locator('.board').focus();
  await expect.poll(async () => differences(await seen(game), before)).toBeLessThan(30);
  await expectStatus(game, 'playing');
  await game.press('Space');
  await expectStatus(game, 'lost');
});

test('after a real graphics reset the board is drawn again', async ({ game, page, browser }) => {
  await claimGraphicsCard(game);
  await game.open(mazeLink('B.#!R/..FHT/#...E', '&seed=1'));
  const before = await seen(game);
  const reset = await page.locator('canvas').evaluateHandle((canvas) => ({
    over: new Promise((done) => canvas.addEventListener('webglcontextrestored', () => done(true))),
  }));
  await (await browser.newBrowserCDPSession()).send('Browser.crashGpuProcess');
  await reset.evaluate(({ over }) => over);
  await expect.poll(async () => differences(await seen(game), before)).toBeLessThan(30);
});
