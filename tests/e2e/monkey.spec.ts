// Ten thousand seeded random keys and clicks in each mode, with the screen checked against the rules on the way.
import { readTurns } from '../../src/core/formats/recording.ts';
import { pointOf } from '../../src/core/grid.ts';
import { History } from '../../src/core/history.ts';
import { MAZE_RULES } from '../../src/core/maze/rules.ts';
import { isRevealed } from '../../src/core/minesweeper/position.ts';
import { MINES_RULES } from '../../src/core/minesweeper/rules.ts';
import { dice } from '../../src/core/random.ts';
import type { Game } from './game.ts';
import { expect, test } from './test.ts';

const INPUTS = 10_000;
const BETWEEN_CHECKS = 1000;
/** Every key of the games but the one that leaves them. Moving is the likeliest, so that games get somewhere. */
const KEYS = [
  ...'wasd'.repeat(9),
  ...'sd'.repeat(4),
  ...'  fffhtrgjuuUipolm+zx3,',
  'Enter',
  'Escape',
  'Escape',
];
const RARE_KEYS = ['n', 'Backspace', '?'];
const BUTTONS = { left: 1, right: 2, middle: 4 };

async function hammer(game: Game, round: number) {
  const roll = dice(2027, round);
  const cdp = await game.page.context().newCDPSession(game.page);
  const { x, y, width, height } = (await game.page.locator('.board').boundingBox())!;
  const sent: Promise<unknown>[] = [];
  for (let input = 0; input < BETWEEN_CHECKS; input++) {
    if (roll(5) > 0) {
      const key = roll(100) === 0 ? RARE_KEYS[roll(RARE_KEYS.length)] : KEYS[roll(KEYS.length)];
      const code = key === ' ' ? 'Space' : /^\w$/.test(key) ? `Key${key.toUpperCase()}` : key;
      const event = {
        key,
        code,
        modifiers: key === 'U' ? 8 : 0,
        windowsVirtualKeyCode: key === 'Escape' ? 27 : undefined,
      };
      for (const type of ['keyDown', 'keyUp'] as const)
        sent.push(cdp.send('Input.dispatchKeyEvent', { type, ...event }));
    } else {
      const [button, buttons] = Object.entries(BUTTONS)[roll(3)] as ['left', number];
      const click = {
        x: x + roll(Math.floor(width)),
        y: y + roll(Math.floor(height)),
        button,
        clickCount: 1,
      };
      sent.push(cdp.send('Input.dispatchMouseEvent', { type: 'mousePressed', buttons, ...click }));
      sent.push(cdp.send('Input.dispatchMouseEvent', { type: 'mouseReleased', buttons: 0, ...click }));
    }
    if (sent.length >= 50) await Promise.all(sent.splice(0));
  }
  await Promise.all(sent);
}

/** Calms the screen, and plays its saved moves through the rules afresh. */
async function viewByTheRules(game: Game, rules, touch: string) {
  await game.press(`Escape Escape ${'x '.repeat(8)}${touch}`);
  if ((await game.status()) !== 'playing') await game.press('u');
  const save = await game.latestSave();
  const history = new History(rules.start(rules.parseSetup(save.setup)), readTurns(rules, save));
  history.seek(save.place);
  return history.game.view() as ReturnType<typeof rules.start>;
}

test('the maze', async ({ game }) => {
  test.slow();
  await game.open('#/maze?seed=1');
  for (let round = 0; round < INPUTS / BETWEEN_CHECKS; round++) {
    await hammer(game, round);
    const view = await viewByTheRules(game, MAZE_RULES, 'd');
    await expect(game.value('steps')).toHaveText(String(view.steps));
    await expect(game.value('position')).toHaveText(pointOf(view, view.position).join(','));
    for (const [bonus, count] of Object.entries(view.bag))
      await expect(game.value(`bag-${bonus}`)).toHaveText(String(count));
    await expect.poll(() => game.greens(15, 15)).toEqual(view.signs.map((sign) => sign === '#'));
  }
});

test('Minesweeper', async ({ game, page }) => {
  test.slow();
  await game.open('#/mines?level=intermediate');
  for (let round = 0; round < INPUTS / BETWEEN_CHECKS; round++) {
    await hammer(game, round);
    // Redoing a move clears any hint from the board. The odds must go too, and the cursor hides its cell.
    const view = await viewByTheRules(game, MINES_RULES, 'f u Shift+U');
    if (await page.locator('[aria-pressed=true]:has(.lucide-percent)').count()) await game.press('o');
    await expect(game.value('mines-left')).toHaveText(String(view.mines - view.flags));
    const [row, col] = (await game.value('position').textContent())!.split(',').map(Number);
    const butCursor = (cells: boolean[]) => cells.toSpliced(row * 16 + col, 1);
    await expect
      .poll(async () => butCursor(await game.greens(16, 16)))
      .toEqual(butCursor([...view.faces].map((face) => !isRevealed(face))));
  }
});
