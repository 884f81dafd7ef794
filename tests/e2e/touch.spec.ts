import { DOUBLE_MS } from '../../src/systems/input/spots.ts';
import { PHONE, mazeLink } from './game.ts';
import { expect, expectStatus, test } from './test.ts';

test.use(PHONE);

/** Each step lists where the fingers are. They are lifted at the end. */
async function touch(page, steps: number[][][], beforeLifting = async () => {}) {
  const cdp = await page.context().newCDPSession(page);
  for (const [index, fingers] of steps.entries()) {
    const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
    await cdp.send('Input.dispatchTouchEvent', {
      type: index === 0 ? 'touchStart' : 'touchMove',
      touchPoints,
    });
  }
  await beforeLifting();
  await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
}

test('a maze is won by a swipe, a bonus button and taps', async ({ game, page }) => {
  await game.open(mazeLink('BT#...../..#...../..#.E...', '&seed=1'));
  // The board is turned, so down the screen is along its row.
  await touch(page, [[[200, 300]], [[202, 330]], [[205, 380]]]);
  await expect(game.value('position')).toHaveText('0,1');
  await game.button(/^T ×1/).tap();
  await expect(game.said).toContainText('Choose a lit cell');
  await game.frames();
  await page.touchscreen.tap(...(await game.at(0, 3, 8)));
  await expect(game.value('position')).toHaveText('0,3');
  await game.frames();
  await page.touchscreen.tap(...(await game.at(2, 4, 8)));
  await expectStatus(game, 'won');
});

test('a tap on cells too small for a finger zooms in there, and the next one digs', async ({
  game,
  page,
}) => {
  await game.open('#/mines?level=expert&seed=1');
  await page.touchscreen.tap(...(await game.at(8, 12, 30)));
  await expect.poll(async () => (await game.frame()).height).toBe(30 * 32);
  expect(await game.latestSave()).toBeUndefined();
  // A tap that comes sooner was aimed before the zoom.
  await page.waitForTimeout(DOUBLE_MS);
  const place = await game.at(10, 13, 30);
  await page.touchscreen.tap(...place);
  await expect.poll(async () => (await game.latestSave())?.moves).toEqual(['r10,13']);
  await page.reload();
  await expect.poll(() => game.at(10, 13, 30).catch(() => undefined)).toEqual(place);
});

test('Expert lies on its side; a long press and the switch flag, and a tap reveals', async ({
  newcomer: game,
  page,
}) => {
  await game.returning({ tapZooms: false });
  await game.open('#/mines?level=expert&seed=1');
  expect(await game.frame()).toMatchObject({ turned: true });
  await touch(page, [[await game.at(2, 27, 30)]], () => expect(page.locator('.hold')).toBeVisible());
  await game.button('Flag').tap();
  await page.touchscreen.tap(...(await game.at(3, 3, 30)));
  await game.button('Reveal').tap();
  await page.touchscreen.tap(...(await game.at(10, 20, 30)));
  await expect.poll(async () => (await game.latestSave()).moves).toEqual(['f2,27', 'f3,3', 'r10,20']);
  await game.press('ArrowDown');
  await expect(game.value('position')).toHaveText('10,21');
});

test('pinching and panning move the board and never reveal or flag', async ({ game, page }) => {
  await game.open('#/mines?level=expert&seed=1');
  const before = await game.frame();
  await touch(page, [
    [
      [170, 400],
      [220, 400],
    ],
    [
      [140, 400],
      [250, 400],
    ],
    [
      [120, 400],
      [270, 400],
    ],
  ]);
  await expect.poll(async () => (await game.frame()).width).toBeGreaterThan(before.width * 2);
  const zoomed = await game.frame();
  await touch(page, [[[200, 400]], [[200, 360]], [[200, 300]]]);
  await expect.poll(async () => (await game.frame()).y).toBeLessThan(zoomed.y - 50);
  expect(await game.latestSave()).toBeUndefined();
});

test('after a turn of the phone the board fits again, and taps land on the right cell', async ({
  newcomer: game,
  page,
}) => {
  await game.returning({ tapZooms: false });
  await game.open('#/mines?level=expert&seed=1');
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(async () => (await game.frame()).turned).toBe(false);
  const { x, y, width, height } = await game.frame();
  expect([x >= 0, y >= 0, x + width <= 844, y + height <= 390]).not.toContain(false);
  await page.touchscreen.tap(...(await game.at(15, 29, 30)));
  await expect.poll(async () => (await game.latestSave())?.moves).toEqual(['r15,29']);
});
