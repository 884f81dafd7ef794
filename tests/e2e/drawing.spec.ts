import { Game, boardLink } from './game.ts';
import { expect, test } from './test.ts';

test.use({ reducedMotion: 'no-preference' });

test.describe('on a dense screen', () => {
  const ratio = 3;
  test.use({ deviceScaleFactor: ratio, viewport: { width: 700, height: 560 } });
  test('the board is drawn pixel for pixel, from tiles of its own size', async ({ game, page }) => {
    await page.addInitScript(() => {
      const { drawImage } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.drawImage = function (...args) {
        if (this.canvas.isConnected)
          Object.assign(window, { scale: (this.getTransform().a * args[7]) / args[3] });
        Reflect.apply(drawImage, this, args);
      };
    });
    await game.open('#/mines?level=beginner&seed=1');
    await expect.poll(() => page.evaluate('scale')).toBe(1);
    const canvas = await page
      .locator('canvas')
      .evaluate((canvas: HTMLCanvasElement) => canvas.width / canvas.getBoundingClientRect().width);
    expect(canvas).toBeCloseTo(ratio, 2);
  });
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`every kind of cell can be told apart in greyscale, ${colorScheme}`, async ({
    newcomer: game,
    page,
  }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await game.returning({ questionMarks: true, preview: false, cellSizes: { maze: 76, mines: 76 } });
    const expectDistinct = async (rows: number, cols: number, picked: number[]) => {
      await game.frames();
      const cells = await game.cells(rows, cols, 16);
      const grey = (cell: number) =>
        cells[cell].flatMap((red, at, all) =>
          at % 4 ? [] : [0.3 * red + 0.59 * all[at + 1] + 0.11 * all[at + 2]],
        );
      for (const a of picked) {
        for (const b of picked.filter((other) => other > a)) {
          const [first, second] = [grey(a), grey(b)];
          expect(
            first.filter((shade, at) => Math.abs(shade - second[at]) > 30).length,
            `cells ${a} and ${b}`,
          ).toBeGreaterThan(15);
        }
      }
    };
    // All in reach, since an item that cannot be met is meant to recede.
    await game.open(`#/maze?level=${encodeURIComponent('B.!RFHT#E')}`);
    await expectDistinct(1, 9, [0, 1, 2, 3, 4, 5, 6, 7, 8]);
    // Left to right: 0, 1, flag, 2, hit, wrong flag, question mark, covered, mine.
    await game.open(boardLink('..*.*...*'));
    await game.press('Shift+A Space d d f d Space d d f d f f a a Space');
    await expect(game.said).toContainText('mistake');
    await expectDistinct(1, 9, [0, 1, 2, 3, 4, 5, 6, 8]);
    await game.press('u Shift+D');
    await expectDistinct(1, 9, [0, 1, 2, 3, 6, 7]);
  });
}

/** Gives a function that waits until twenty frames have passed in which the page asked for none. */
async function watchFrames({ page }: Game) {
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    let quiet = 0;
    Object.assign(window, {
      requestAnimationFrame: (draw: FrameRequestCallback) => ((quiet = 0), request(draw)),
      async atRest() {
        for (quiet = 0; quiet < 20; quiet++) await new Promise(request);
      },
    });
  });
  return () => page.evaluate('atRest()');
}

async function countDraws(game: Game) {
  const atRest = await watchFrames(game);
  await game.page.addInitScript(() => {
    const { clearRect } = CanvasRenderingContext2D.prototype;
    Object.assign(window, { draws: 0 });
    CanvasRenderingContext2D.prototype.clearRect = function (...args) {
      if (this.canvas.isConnected) (window as unknown as { draws: number }).draws++;
      Reflect.apply(clearRect, this, args);
    };
  });
  return async (act: () => Promise<unknown>) => {
    await game.page.evaluate('draws = 0');
    await act();
    await atRest();
    return game.page.evaluate<number>('draws');
  };
}

test('no frame is drawn while nothing moves, and reduced motion draws a move in one', async ({
  game,
  page,
}) => {
  const drawsOf = await countDraws(game);
  await game.open('#/maze?seed=1');
  await expect(game.value('par')).toHaveText('41');
  expect(await drawsOf(() => game.press('s s'))).toBeGreaterThan(2);
  await expect.poll(() => drawsOf(async () => {})).toBe(0);
  await drawsOf(() => page.emulateMedia({ reducedMotion: 'reduce' }));
  expect(await drawsOf(() => game.press('s'))).toBe(1);
});

test('the end of a game leaves the whole board in sight', async ({ game, page }) => {
  await game.open(boardLink('*..../...../....*'));
  await game.press('Space');
  await expect(page.locator('.result')).toBeVisible();
  for (let cell = 0; cell < 15; cell++) {
    const spot = await game.at(Math.floor(cell / 5), cell % 5, 5);
    expect(await page.evaluate(([x, y]) => document.elementFromPoint(x, y)!.tagName, spot)).toBe('CANVAS');
  }
});

test('on the largest board the camera follows the cursor, and zooms out to the whole', async ({
  game,
  page,
}) => {
  await game.open('#/mines?rows=255&cols=255&mines=9000&seed=1');
  await game.press(Array(26).fill('Shift+D').join(' '));
  await expect(game.value('position')).toHaveText('127,254');
  await game.frames();
  await page.mouse.click(...(await game.at(126, 254, 255)));
  expect((await game.latestSave()).moves).toEqual(['r126,254']);
  await game.press(Array(12).fill('x').join(' '));
  await expect.poll(async () => (await game.frame()).height).toBeLessThan(720);
  const shades = new Set(
    (await game.cells(5, 5, 1)).map(([, green, , alpha]) => alpha === 255 && green > 150),
  );
  expect([...shades]).toEqual([true]);
});

test('after moves and their effects, the patched canvas is the same as one drawn afresh', async ({
  game,
  page,
}) => {
  const atRest = await watchFrames(game);
  const plays = {
    '#/maze?seed=1': 's s s s d d s s s s a a s s u w d',
    '#/mines?level=expert&seed=3': 'Space i s s s f a f f d d Space Space u',
  };
  for (const [link, keys] of Object.entries(plays)) {
    await game.open(link);
    for (const key of keys.split(' ')) await game.press(key).then(() => game.frames(2));
    await atRest();
    const widestGap = await page.locator('canvas').evaluate(async (canvas: HTMLCanvasElement) => {
      const context = canvas.getContext('2d')!;
      const pixels = () => context.getImageData(0, 0, canvas.width, canvas.height).data;
      const patched = pixels();
      context.reset();
      canvas.dispatchEvent(new Event('contextrestored'));
      await window.atRest();
      // Weighted by opacity, since a colour that is all but transparent is stored coarsely.
      const shade = (rgba: Uint8ClampedArray, at: number) =>
        at % 4 === 3 ? rgba[at] : (rgba[at] * rgba[at | 3]) / 255;
      const afresh = pixels();
      return afresh.reduce(
        (gap, _, at) => Math.max(gap, Math.abs(shade(afresh, at) - shade(patched, at))),
        0,
      );
    });
    // A tween's last frame may move a sprite by less than the 1/256 of a pixel that counts as a change.
    expect(widestGap, link).toBeLessThan(2);
  }
});
