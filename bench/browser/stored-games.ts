import { writeTurns } from '../../src/core/formats/recording.ts';
import { LEVELS } from '../../src/core/minesweeper/board.ts';
import { playOut } from '../../src/core/minesweeper/solver/best-move.ts';
import { MINES_RULES } from '../../src/core/minesweeper/rules.ts';
import type { Game } from '../../tests/e2e/game.ts';
import { type Rows, type Visit, inBrowser, ms, quantile, shownAt, times } from './probe.ts';

const GAMES = 10_000;
const OPENINGS = 11;

export const run = (): Promise<void> => inBrowser(measure);

async function measure(visit: Visit): Promise<Rows> {
  const [empty, full] = [await visit(), await visit()];
  await empty.open('#/stats');
  await fill(full);

  const menus: number[][] = [[], []];
  const pages = [];
  for (let opening = 0; opening < OPENINGS; opening++) {
    for (const [index, game] of [empty, full].entries()) {
      // The statistics go on working in the background, which would slow the other player's menu.
      for (const { page } of [empty, full]) await page.goto('about:blank');
      await game.page.goto('./', { waitUntil: 'networkidle' });
      menus[index].push(await shownAt(game, '.menu'));
      await game.page.waitForTimeout(500);
    }
    const chosenAt = await full.page.evaluate<number>(`location.hash = '#/stats', performance.now()`);
    pages.push((await shownAt(full, '.stats')) - chosenAt);
  }
  const counted = await full.value('games').textContent();
  const [without, withAll] = menus.map((waits) => quantile(waits, 0.5));
  const seeks = await seek(full);
  return {
    'menu, median: no games stored': { measured: ms(without), target: '' },
    [`menu, median: ${counted} games stored`]: { measured: times(withAll, without), target: '1.2×' },
    'statistics page, median and worst': {
      measured: `${ms(quantile(pages, 0.5))}, ${ms(quantile(pages, 1))}`,
      target: '300 ms',
    },
    'seek in an Expert replay, median and worst': {
      measured: `${ms(quantile(seeks, 0.5))}, ${ms(quantile(seeks, 1))}`,
      target: '16 ms',
    },
  };
}

/** Imports a backup of whole, won Expert games. */
async function fill(game: Game): Promise<void> {
  let played = playOut(LEVELS.expert, 0);
  for (let seed = 1; !isWon(played); seed++) played = playOut(LEVELS.expert, seed);
  const turns = writeTurns(
    MINES_RULES,
    played.moves.map((move, index) => ({ move, time: index * 300 })),
  );
  const recording = {
    rules: MINES_RULES.id,
    setup: MINES_RULES.writeSetup(played.setup),
    ...turns,
    time: turns.times.at(-1),
    clicks: played.moves.length,
    assisted: false,
  };

  await game.open('#/');
  await game.page.evaluate(`{
    const recording = ${JSON.stringify(recording)};
    const games = Array.from({ length: ${GAMES} }, (_, index) => ({
      recording,
      summary: { id: (Math.imul(index, 0x9e3779b1) >>> 0).toString(16).padStart(8, '0').repeat(2), date: 17e11 + index * 6e6, mode: 'mines', label: { kind: 'expert' }, kind: 'ordinary',
        again: false, won: index % 3 > 0, score: 60000 + ((index * 7919) % 90000), bbbv: 170, clicks: 250 },
    }));
    const data = { settings: {}, records: {}, saves: {}, levels: {}, games, unreadable: {} };
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([JSON.stringify({ format: 'mazesweeper/backup', version: 1, data })], 'backup.json'));
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }`);
  await game.value('games').waitFor({ timeout: 120_000 });
}

function isWon({ setup, moves }: ReturnType<typeof playOut>): boolean {
  const game = MINES_RULES.start(setup);
  for (const move of moves) game.play(move);
  return game.status === 'won';
}

/** From the scrub bar's input to the page being up to date, for jumps of every length. The board follows in the next frame. */
async function seek(game: Game): Promise<number[]> {
  await game.open(`#/replay?id=${'0'.repeat(16)}`);
  await game.page.waitForTimeout(1500);
  return game.page.evaluate(`(async () => {
    const bar = document.querySelector('input[type=range]');
    const seeks = [];
    for (let jump = 0; jump < 100; jump++) {
      await new Promise((resolve) => setTimeout(resolve, 40));
      bar.value = jump % 10 < 2 ? (jump % 10) * bar.max : (jump * 97) % bar.max;
      const start = performance.now();
      bar.dispatchEvent(new Event('input', { bubbles: true }));
      await new Promise(queueMicrotask);
      seeks.push(performance.now() - start);
      if (!document.querySelector('[data-testid=place]').textContent.includes(' ' + bar.value + ' ')) throw new Error('The seek did not land.');
    }
    return seeks;
  })()`);
}
