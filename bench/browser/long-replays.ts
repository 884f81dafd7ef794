import { writeJson } from '../../src/core/formats/envelope.ts';
import { REPLAY, type Recording, writeTurns } from '../../src/core/formats/recording.ts';
import type { Turn } from '../../src/core/history.ts';
import { generateMaze } from '../../src/core/maze/generate/generator.ts';
import { MAZE_RULES } from '../../src/core/maze/rules.ts';
import { MINES_RULES } from '../../src/core/minesweeper/rules.ts';
import { LONG_GAME, MAX_MOVES, longGame } from '../mines/long-game.ts';
import { type Rows, type Visit, inBrowser, ms, quantile, shownAt } from './probe.ts';

const OPENINGS = 3;

export const run = (): Promise<void> => inBrowser(measure);

async function measure(visit: Visit): Promise<Rows> {
  const files = { Minesweeper: minesFile(), maze: mazeFile() };
  const rows: Rows = {};
  for (const [mode, file] of Object.entries(files)) {
    const waits = [];
    for (let opening = 0; opening < OPENINGS; opening++) waits.push(await waitToOpen(visit, file));
    rows[`opening 200,000 moves on 255×255, median and worst: ${mode}`] = {
      measured: `${ms(quantile(waits, 0.5))}, ${ms(quantile(waits, 1))}`,
      target: '3000 ms',
    };
  }
  return rows;
}

/** From a file's drop on the menu until the replay's board is painted. */
async function waitToOpen(visit: Visit, text: string): Promise<number> {
  const game = await visit();
  await game.page.goto('./', { waitUntil: 'networkidle' });
  const droppedAt = await game.page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'replay.json'));
    const now = performance.now();
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
    return now;
  }, text);
  const wait = (await shownAt(game, '.board[style]')) - droppedAt;
  const moves = await game.page.locator('input[type=range]').getAttribute('max');
  if (Number(moves) !== MAX_MOVES) throw new Error(`The replay opened with ${moves} moves.`);
  await game.page.context().close();
  return wait;
}

function minesFile(): string {
  return fileOf(MINES_RULES, MINES_RULES.writeSetup(LONG_GAME), longGame('at random'));
}

/** Every fifth step of it shuffles some 5,000 mines. */
function mazeFile(): string {
  const level = generateMaze({ rows: 255, cols: 255, seed: 1, difficulty: 'normal', hidden: false });
  const turns = Array.from({ length: MAX_MOVES }, (_, index) => ({
    move: { kind: 'step', direction: index % 2 ? 'w' : 's' } as const,
    time: index * 100,
  }));
  return fileOf(MAZE_RULES, MAZE_RULES.writeSetup({ level, seed: 1 }), turns);
}

function fileOf<Move>(
  rules: { id: Recording['rules']; writeMove(move: Move): string },
  setup: string,
  turns: readonly Turn<Move>[],
): string {
  const time = turns.at(-1)!.time;
  return writeJson(REPLAY, {
    rules: rules.id,
    setup,
    ...writeTurns(rules, turns),
    time,
    clicks: turns.length,
    assisted: false,
  });
}
