// A press means one thing, whatever it is made with, and every key works.
import { type Game, PHONE, boardLink, mazeLink } from './game.ts';
import { expect, expectStatus, test } from './test.ts';

const moves = async (game: Game) => (await game.latestSave())?.moves ?? [];

/** A double click or tap, stamped 150 ms apart however long the page takes to change in between. */
async function pressTwice(
  game: Game,
  name: string | RegExp,
  changed: () => Promise<unknown>,
  finger: boolean,
) {
  const box = (await game.button(name).first().boundingBox())!;
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const cdp = await game.page.context().newCDPSession(game.page);
  const began = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    const timestamp = began + (clickCount - 1) * 0.15;
    if (finger) {
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }], timestamp });
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    } else {
      for (const type of ['mousePressed', 'mouseReleased'] as const)
        await cdp.send('Input.dispatchMouseEvent', { type, x, y, button: 'left', clickCount, timestamp });
    }
    await changed();
  }
  await game.frames();
}

for (const finger of [false, true]) {
  test.describe(finger ? 'by finger' : 'by mouse', () => {
    test.use(finger ? PHONE : {});
    test('the second half of a double press reaches nothing that the first put under it', async ({
      game,
      page,
    }) => {
      await game.open(boardLink('.*.../.***./.***./.***./.....'));
      await game.press('Shift+W Shift+A Space p');
      await pressTwice(game, 'Resume', () => expect(page.locator('.cover')).toBeHidden(), finger);
      await expectStatus(game, 'playing');
      expect(await moves(game)).toEqual(['r0,0']);

      await game.open('#/');
      await pressTwice(game, /Continue/, () => page.locator('.board[style]').waitFor(), finger);
      expect(await moves(game)).toEqual(['r0,0']);

      // The dialog's backdrop comes under the button, and would close it.
      await pressTwice(game, 'More', () => expect(game.dialog).toBeVisible(), finger);
      await expect(game.dialog).toBeVisible();
    });
  });
}

test('a button that stays in its place takes both halves of a double click', async ({ game }) => {
  await game.open(mazeLink('B...E'));
  await game.press('d d d');
  await game.button('Undo').dblclick();
  await expect(game.value('position')).toHaveText('0,1');
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('a bonus that is picked up moves no button', async ({ game }) => {
    await game.open(mazeLink('BH.....E', '&seed=1'));
    const before = await game.button('Undo').boundingBox();
    await game.button('Move down').tap();
    await expect(game.button(/^H ×1/)).toBeVisible();
    expect(await game.button('Undo').boundingBox()).toEqual(before);
  });

  test('a second finger beside the board cancels a tap', async ({ game, page }) => {
    await game.open(boardLink('.*.../.***./.***./.***./.....'));
    const [[x, y], board] = [await game.at(0, 0, 5), (await page.locator('.board').boundingBox())!];
    const cdp = await page.context().newCDPSession(page);
    const fingers = [
      { x, y },
      { x, y: board.y + board.height + 10 },
    ];
    for (const touchPoints of [fingers.slice(0, 1), fingers])
      await cdp.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints });
    await cdp.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await page.touchscreen.tap(...(await game.at(4, 4, 5)));
    await expect.poll(() => moves(game)).toEqual(['r4,4']);
  });
});

test('with Num Lock on, an arrow from the number pad means Shift, and its 5 waits', async ({
  game,
  page,
}) => {
  await game.open(mazeLink('mines: hidden/B!.E/#...', '&seed=1'));
  for (const init of [
    { key: 'ArrowRight', code: 'Numpad6' },
    { key: '5', code: 'Numpad5' },
  ])
    await page.locator('.board').dispatchEvent('keydown', { ...init, modifierNumLock: true });
  await expect(game.value('steps')).toHaveText('1');
  await expect(game.value('position')).toHaveText('0,0');
  expect((await game.latestSave()).notes.flags).toMatchObject([{ cell: 1 }]);
});

test('a press let go off the canvas is cancelled, and a pen flags with its barrel button', async ({
  game,
  page,
}) => {
  await game.open('#/mines?level=expert&seed=1');
  await game.press('z z z');
  await game.frames();
  const [x, y] = await game.at(8, 15, 30);
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.mouse.move(x, 20);
  await page.mouse.up();
  const cdp = await page.context().newCDPSession(page);
  const barrel = { x, y, pointerType: 'pen', button: 'right', clickCount: 1 } as const;
  await cdp.send('Input.dispatchMouseEvent', { ...barrel, type: 'mousePressed', buttons: 2 });
  await cdp.send('Input.dispatchMouseEvent', { ...barrel, type: 'mouseReleased', buttons: 0 });
  await expect.poll(() => moves(game)).toEqual(['f8,15']);
});

test('a pad with no known mapping does nothing', async ({ game, page }) => {
  await game.open(boardLink('*../.../..*'));
  await page.evaluate(() => {
    const pad = { mapping: '', axes: [0, 0], buttons: [{ pressed: true }] };
    navigator.getGamepads = () => [pad as unknown as Gamepad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  await expect(page.getByText('does not know this gamepad’s layout')).toBeVisible();
  expect(await moves(game)).toEqual([]);
});

/** Tells whether the game took the key from the browser. */
const type = (game: Game, key: string, code: string, shiftKey = false) =>
  game.page.evaluate((init) => !document.activeElement!.dispatchEvent(new KeyboardEvent('keydown', init)), {
    key,
    code,
    shiftKey,
    bubbles: true,
    cancelable: true,
  });

test('the number pad, Hindi, Thai and signs typed with Shift all work, and quick find stays shut', async ({
  newcomer: game,
}) => {
  await game.returning({ keys: { undo: '<' } });
  await game.open(mazeLink('BT../..../...E', '&seed=1'));
  await type(game, '6', 'Numpad6');
  await type(game, 'ArrowDown', 'Numpad2');
  await expect(game.value('position')).toHaveText('1,1');
  await type(game, '<', 'Comma', true);
  await expect(game.value('position')).toHaveText('0,1');
  await game.press('t');
  await type(game, '2', 'Numpad2');
  await expect(game.page.locator('.aim input')).toBeFocused();

  await game.open(boardLink('*../.../..*'));
  await type(game, 'ि', 'KeyF');
  await expect(game.value('mines-left')).toHaveText('1');
  await type(game, 'ด', 'KeyF');
  await expect(game.value('mines-left')).toHaveText('2');
  expect(await type(game, '/', 'Slash')).toBe(true);
});

test('a key bound by its place keeps the label that the keyboard prints', async ({ game, page }) => {
  await page.addInitScript('delete Navigator.prototype.keyboard');
  await game.open('#/maze?seed=1');
  await game.more('Settings');
  await game.button('Change keys').click();
  await game.dialog.getByRole('button', { name: /^Right/ }).click();
  await type(game, 'ş', 'Semicolon');
  await game.reload();
  await game.press('?');
  await expect(game.dialog).toContainText('W A S Ş');
});

test('in a form the arrows leave a field, Enter makes a choice, and a bad number is named', async ({
  game,
  page,
}) => {
  await game.open('#/editor');
  await page.locator('.actions .lucide-sliders-horizontal').click();
  await page.getByLabel('Rows').fill('7');
  await game.press('ArrowRight');
  await expect(page.getByLabel('Columns')).toBeFocused();
  await game.press('ArrowDown ArrowDown ArrowRight Enter');
  await expect(game.button(/^Hidden/)).toHaveAttribute('aria-pressed', 'true');

  for (const [label, text, message] of [
    ['Seed', '12-3', 'not “12-3”'],
    ['Rows', '', '“Rows” is empty'],
  ]) {
    await game.dialog.getByLabel(label).first().fill(text);
    await game.press('Enter');
    await expect(game.dialog.getByRole('alert')).toContainText(message);
  }
});

test('Escape leaves a page, and closes just the dialog if one is open', async ({ game, page }) => {
  await game.open('#/campaign');
  await game.button('Settings').click();
  await game.dialog.waitFor();
  await game.press('Escape');
  await expect(page).toHaveURL(/#\/campaign$/);
  await game.press('Escape');
  await expect(page).toHaveURL(/#\/$/);
});
