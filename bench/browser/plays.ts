// The keys that are timed in each mode.
import { readFileSync } from 'node:fs';
import { type Direction, beside } from '../../src/core/grid.ts';
import { parseLevel } from '../../src/core/maze/level.ts';
import { MazeGame } from '../../src/core/maze/rules.ts';
import { isCovered, openDirections } from '../../src/core/maze/view.ts';
import { LEVELS } from '../../src/core/minesweeper/board.ts';
import { writeBoard } from '../../src/core/minesweeper/notation.ts';
import { playOut } from '../../src/core/minesweeper/solver/best-move.ts';
import { READING_PAUSE_MS, TURN_MS } from '../../src/play/walk/turns.ts';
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

const CAVE = 'wheel-4-millrace';
const OPENING_STEPS = 25;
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

/**
 * Round the open ground of a cave with two wheels, on and off them, with a turn at every fifth key.
 * That ground is opened first, since a key into covered ground is dropped while the wheels turn.
 */
export const wheels: Play = async (game) => {
  const level = parseLevel(readFileSync(`assets/levels/${CAVE}.txt`, 'utf8'));
  const cave = new MazeGame({ level, seed: 0 });
  const visits = new Map<number, number>();
  /** To the neighbour that has been stood on least. */
  const step = (mayUncover: boolean): Direction => {
    const view = cave.view();
    const ahead = (direction: Direction): number => beside(view, view.position, direction)!;
    const isHarmless = (direction: Direction): boolean => {
      const events = cave.play({ kind: 'step', direction });
      cave.undo();
      return events.every(({ kind }) => kind !== 'exploded' && kind !== 'won');
    };
    const [direction] = openDirections(view)
      .filter((side) => (mayUncover || !isCovered(view, ahead(side))) && isHarmless(side))
      .sort((a, b) => (visits.get(ahead(a)) ?? 0) - (visits.get(ahead(b)) ?? 0));
    visits.set(ahead(direction), (visits.get(ahead(direction)) ?? 0) + 1);
    cave.play({ kind: 'step', direction });
    return direction;
  };

  await game.open(`#/maze?campaign=${CAVE}`);
  for (let key = 0; key < OPENING_STEPS; key++) {
    await game.press(step(true));
    if (cave.view().cave!.beforeTurn) await game.page.waitForTimeout(READING_PAUSE_MS + TURN_MS + 50);
  }
  return async (count) => {
    if ((await game.value('steps').textContent()) !== String(cave.view().steps))
      throw new Error('A key was dropped in the cave.');
    return Array.from({ length: count }, () => step(false));
  };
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
    const { moves } = playRun({ seed, depth: 'deep', daily: false }, 'hard', undefined, 1);
    const out = moves.slice(0, -1).flatMap((move) => (move.kind === 'step' ? [move.direction] : []));
    await game.open(`#/descent?seed=${seed++}&depth=deep`);
    // As a player reads the floor, and the next doors are made.
    await game.page.waitForTimeout(2000);
    return cycle([...out, ...out.toReversed().map((direction) => BACK[direction])].join(' '), count);
  };
};
