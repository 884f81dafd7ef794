import { mazeLink } from './game.ts';
import { expect, test } from './test.ts';

const OPEN_FIELD = mazeLink(`B${'.'.repeat(24)}/${'.'.repeat(25)}/${'.'.repeat(24)}E`, '&seed=1');

async function strike(page, code: string, key: string, modifiers = 0) {
  const cdp = await page.context().newCDPSession(page);
  for (const type of ['keyDown', 'keyUp'])
    await cdp.send('Input.dispatchKeyEvent', { type, code, key, modifiers });
}

test('W A S D go by their place and other letters by their character', async ({ game, page }) => {
  await game.open(OPEN_FIELD);
  // Turkish F has an e where QWERTY has D, and an i where it has S.
  await strike(page, 'KeyD', 'e');
  await strike(page, 'KeyS', 'i');
  await expect(game.value('position')).toHaveText('1,1');
  // AZERTY: Z alone is in W's place, and with Control it undoes.
  await strike(page, 'KeyW', 'z');
  await expect(game.value('position')).toHaveText('0,1');
  await strike(page, 'KeyW', 'z', 2);
  // Dvorak's U.
  await strike(page, 'KeyF', 'u');
  await expect(game.value('steps')).toHaveText('1');
  await game.press('?');
  await expect(game.dialog).toContainText('Walk with Z A I E');
});

test('twenty taps within one frame make twenty moves', async ({ game, page }) => {
  await game.open(OPEN_FIELD);
  await page.evaluate(() => {
    for (let tap = 0; tap < 20; tap++)
      dispatchEvent(new KeyboardEvent('keydown', { key: 'd', code: 'KeyD' }));
  });
  await expect(game.value('position')).toHaveText('0,20');
});

test('a held key stops short of a mine until pressed afresh', async ({ game, page }) => {
  await game.open(mazeLink('BR.!.E', '&seed=1'));
  for (let repeat = 0; repeat < 6; repeat++) await page.keyboard.down('d');
  await expect(game.value('steps')).toHaveText('2');
  await page.keyboard.up('d');
  await game.press('d');
  await expect(game.value('position')).toHaveText('0,3');
});

test('the key that closes a dialog makes no move, even if it stays down', async ({
  newcomer: game,
  page,
}) => {
  await game.open('#/mines?level=beginner&seed=1');
  for (let repeat = 0; repeat < 4; repeat++) await page.keyboard.down('Enter');
  await expect(game.dialog).toHaveCount(0);
  expect(await game.latestSave()).toBeUndefined();
  await page.keyboard.up('Enter');
  await game.press('Enter');
  expect((await game.latestSave()).moves).toEqual(['r4,4']);
});

test('after a click on a button or a closed dialog, Space reaches the game', async ({ game }) => {
  await game.open('#/mines?level=expert&seed=1');
  await game.more('Settings');
  await game.dialog.waitFor();
  await game.press('Escape');
  await game.button('Undo').click();
  await game.press('Space');
  expect((await game.latestSave()).moves).toEqual(['r8,15']);
});

test("the browser's shortcuts are left to the browser", async ({ game, page }) => {
  await game.open(OPEN_FIELD);
  const taken = await page.evaluate(() =>
    [
      { ctrlKey: true, key: 's' },
      { metaKey: true, key: 'd' },
      { altKey: true, key: 'd' },
      { key: 'F5' },
      { key: 'Tab' },
      { key: 's' },
    ].map(
      (init) =>
        !dispatchEvent(
          new KeyboardEvent('keydown', { ...init, code: `Key${init.key.toUpperCase()}`, cancelable: true }),
        ),
    ),
  );
  expect(taken).toEqual([false, false, false, false, false, true]);
});

test('a key is rebound, taken from the action that had it, and kept', async ({ game }) => {
  await game.open(OPEN_FIELD);
  await game.more('Settings');
  await game.button('Change keys').click();
  await game.dialog.getByRole('button', { name: /^Right/ }).click();
  await game.press('l');
  await expect(game.dialog.getByRole('button', { name: /Read the surroundings/ })).toContainText('no key');
  await game.reload();
  await game.press('l d ArrowRight ?');
  await expect(game.value('position')).toHaveText('0,2');
  await expect(game.dialog).toContainText('Walk with W A S L');
});

test('a gamepad goes through the menu and plays each mode', async ({ game, page }) => {
  await game.open('#/');
  await page.evaluate(() => {
    const pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [pad as unknown as Gamepad];
    dispatchEvent(new Event('gamepadconnected'));
  });
  const push = async (...buttons: number[]) => {
    for (const button of buttons) {
      for (const pressed of [true, false]) {
        await page.evaluate(
          ([button, pressed]) =>
            new Promise((done) => {
              Object.assign(navigator.getGamepads()[0]!.buttons[button], { pressed });
              requestAnimationFrame(done);
            }),
          [button, pressed] as const,
        );
      }
    }
  };
  const [A, B, X, LB, DOWN, RIGHT] = [0, 1, 2, 4, 13, 15];
  await push(DOWN, A);
  await expect(game.value('steps')).toHaveText('0');
  await push(DOWN, DOWN, LB);
  await expect(game.value('position')).toHaveText('1,0');
  await push(X, A);
  await expect(game.said).toContainText('no mallet');
  await game.open('#/mines?level=expert&seed=1');
  await push(X, RIGHT, A);
  expect((await game.latestSave()).moves).toEqual(['f8,15', 'r8,16']);
  await game.open(mazeLink('mines: buried/B..../...../.!!../....E'));
  await push(DOWN, A, DOWN, RIGHT, A, B, RIGHT, DOWN);
  await expect(game.said).toContainText('A flag stands there');
});
