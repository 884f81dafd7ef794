// Most players get WebGL, while a machine with no graphics card gets Canvas unless it is told otherwise.
import { launchOptions } from '../../scripts/chromium.js';
import { Game, boardLink, mazeLink } from './game.ts';
import { expect, expectStatus, test } from './test.ts';

test.use({
  launchOptions: { ...launchOptions, args: ['--enable-unsafe-swiftshader', '--use-angle=swiftshader'] },
  viewport: { width: 800, height: 600 },
  reducedMotion: 'reduce',
});

const claimGraphicsCard = (game: Game) =>
  game.page.addInitScript(() => {
    const { getParameter } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getParameter = function (name) {
      return name === 0x9246 ? 'A graphics card' : getParameter.call(this, name);
    };
  });

/** The board as the screen shows it, in coarse pixels. */
async function seen(game: Game) {
  const png = (await game.page.locator('canvas').screenshot()).toString('base64');
  return game.page.evaluate(async (png) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
    await image.decode();
    const copy = new OffscreenCanvas(96, 96).getContext('2d')!;
    copy.drawImage(image, 0, 0, 96, 96);
    return [...copy.getImageData(0, 0, 96, 96).data];
  }, png);
}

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
