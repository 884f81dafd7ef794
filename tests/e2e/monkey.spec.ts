// Seeded random keys and clicks in each mode, with the screen checked against the rules after each round.
import { DESCENT_RULES } from '../../src/core/descent/rules.ts';
import { playThrough } from '../../src/core/formats/recording.ts';
import { pointOf } from '../../src/core/grid.ts';
import { MAZE_RULES } from '../../src/core/maze/rules.ts';
import { isRevealed } from '../../src/core/minesweeper/position.ts';
import { MINES_RULES } from '../../src/core/minesweeper/rules.ts';
import { dice } from '../../src/core/random.ts';
import type { Game } from './game.ts';
import { expect, test } from './test.ts';

const ROUNDS = Number(process.env.RUNS ?? 3);
const SEED = Number(process.env.SEED ?? 2027);
const INPUTS_A_ROUND = 500;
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
const LEFT_RIGHT_MIDDLE = [1, 2, 4];

test.use({ reducedMotion: 'no-preference' });

/** The events are made in the page, some fifty to a frame. Sent from outside, they would take minutes. */
async function hammer(game: Game, round: number, rareKeys = RARE_KEYS) {
  const roll = dice(SEED, round);
  const pick = <T>(list: T[]) => list[roll(list.length)];
  const inputs = Array.from({ length: INPUTS_A_ROUND }, () => ({
    key: roll(5) > 0 && pick(roll(100) === 0 ? rareKeys : KEYS),
    click: { across: roll(1000) / 1000, down: roll(1000) / 1000, buttons: pick(LEFT_RIGHT_MIDDLE) },
    thenFrame: roll(50) === 0,
  }));
  await game.page.evaluate(async (inputs) => {
    for (const { key, click, thenFrame } of inputs) {
      const [board, dialog] = [
        document.querySelector('.board')!,
        document.querySelector<HTMLDialogElement>('dialog[open]'),
      ];
      if (dialog && (!key || key === 'Escape')) {
        dialog.close();
      } else if (key) {
        const code = key === ' ' ? 'Space' : /^\w$/.test(key) ? `Key${key.toUpperCase()}` : key;
        document.activeElement!.dispatchEvent(
          new KeyboardEvent('keydown', { key, code, shiftKey: key === 'U', bubbles: true, cancelable: true }),
        );
      } else {
        const { left, top, width, height } = board.getBoundingClientRect();
        const at = {
          clientX: left + click.across * width,
          clientY: top + click.down * height,
          pointerId: 1,
          pointerType: 'mouse',
          bubbles: true,
        };
        board.dispatchEvent(new PointerEvent('pointerdown', { ...at, buttons: click.buttons }));
        board.dispatchEvent(new PointerEvent('pointerup', at));
      }
      await (thenFrame ? new Promise(requestAnimationFrame) : Promise.resolve());
    }
  }, inputs);
}

/** Calms the screen, and plays its saved moves through the rules afresh. */
async function viewByTheRules(game: Game, rules, touch: string) {
  await game.press(`Escape Escape ${'x '.repeat(8)}${touch}`);
  if ((await game.status()) !== 'playing') await game.press('u');
  const save = await game.latestSave();
  const { history } = playThrough(rules, save);
  history.seek(save.moveIndex);
  return history.game.view() as ReturnType<typeof rules.start>;
}

test('the maze', async ({ game }) => {
  await game.open('#/maze?seed=1');
  for (let round = 0; round < ROUNDS; round++) {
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
  await game.open('#/mines?level=intermediate');
  for (let round = 0; round < ROUNDS; round++) {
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

test('the Descent', async ({ game }) => {
  for (let round = 0; round < ROUNDS; round++) {
    // With no undo, each round gets a run of its own.
    await game.open(`#/descent?seed=${SEED + round}`);
    await hammer(game, round, ['?']);
    const view = await viewByTheRules(game, DESCENT_RULES, 'l');
    for (const name of ['floor', 'lives', 'gems', 'steps'])
      await expect(game.value(name)).toHaveText(String(view[name]));
  }
});
