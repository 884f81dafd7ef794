// The keys that are timed in each mode.
import { LEVELS } from '../../src/core/minesweeper/board.ts';
import { writeBoard } from '../../src/core/minesweeper/notation.ts';
import { playOut } from '../../src/core/minesweeper/solver/best-move.ts';
import { playRun } from '../../tests/core/descent/bots.ts';
import { type Game, boardLink } from '../../tests/e2e/game.ts';
import { cycle } from './probe.ts';

/** Opens a game. What it returns readies the game for so many more keys, and gives them. */
export type Play = (game: Game) => Promise<(count: number) => string[] | Promise<string[]>>;

/** The least that a page can do for a key: clear a full-window canvas and move one square. */
const BARE_PAGE = `<body style="margin:0;overflow:hidden"><canvas width="1280" height="720"></canvas><script>
  const context = document.querySelector('canvas').getContext('2d');
  let x = 0;
  addEventListener('keydown', () => requestAnimationFrame(() => {
    context.clearRect(0, 0, 1280, 720);
    context.fillRect((x += 30) % 1200, 300, 30, 30);
  }));
</script>`;

const BACK = { w: 's', a: 'd', s: 'w', d: 'a' };

export const bare: Play = async ({ page }) => {
  await page.route('**/bare', (route) => route.fulfill({ contentType: 'text/html', body: BARE_PAGE }));
  await page.goto('./bare');
  return (count) => cycle('d', count);
};

/** Up and down Classic's first corridor, through every shuffle and into whatever lands there. */
export const classic: Play = async (game) => {
  await game.open('#/maze?seed=1');
  await game.page.waitForSelector('[data-testid=par]:not(:has(button))');
  return (count) => cycle('s s s s w w w w', count);
};

/** The solver's game, by the cursor: moves, digs and floods. */
export const expert: Play = async (game) => {
  const { setup, moves } = playOut(LEVELS.expert, 3);
  const repeat = (count: number, back: string, on: string): string[] =>
    cycle(count < 0 ? back : on, Math.abs(count));
  const keys = moves.slice(1, -1).flatMap(({ at: [row, col] }, index) => {
    const [fromRow, fromCol] = moves[index].at;
    return [...repeat(row - fromRow, 'w', 's'), ...repeat(col - fromCol, 'a', 'd'), 'Space'];
  });
  await game.open(boardLink(writeBoard({ ...setup, mineCells: setup.mineCells! })));
  await game.cursorTo(...moves[0].at);
  await game.press('Space');
  return (count) => {
    if (keys.length < count) throw new Error('The Expert game is too short.');
    return keys.splice(0, count);
  };
};

/** A new first floor each time, from seed 7 on: a bot's way to the stairs, which uncovers it, and back. */
export const descent: Play = async (game) => {
  let seed = 7;
  return async (count) => {
    const { moves } = playRun({ seed, depth: 'deep', daily: false }, 'hard');
    const firstOther = moves.findIndex(({ kind }) => kind !== 'step');
    const out = moves
      .slice(0, firstOther - 1)
      .flatMap((move) => (move.kind === 'step' ? [move.direction] : []));
    await game.open(`#/descent?seed=${seed++}&depth=deep`);
    // As a player reads the floor, and the next doors are made.
    await game.page.waitForTimeout(2000);
    return cycle([...out, ...out.toReversed().map((direction) => BACK[direction])].join(' '), count);
  };
};
