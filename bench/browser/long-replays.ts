import { writeJson } from '../../src/core/formats/envelope.ts';
import { REPLAY, type Recording, writeTurns } from '../../src/core/formats/recording.ts';
import type { Turn } from '../../src/core/history.ts';
import { generateMaze } from '../../src/core/maze/generate/generator.ts';
import { MAZE_RULES } from '../../src/core/maze/rules.ts';
import { MINES_RULES } from '../../src/core/minesweeper/rules.ts';
import { LONG_GAME, MAX_MOVES, longGame } from '../mines/long-game.ts';
import { type Rows, type Visit, inBrowser, ms, quantile, shownAt } from './probe.ts';

const OPENINGS = 3;
/** The review is sent to its worker, and the first moves are played, after the board is painted. */
const SETTLING_MS = 1000;

/** Each task of 50 ms or more, during which the page can neither draw nor answer a key. */
const STALLS = `
  window.stalls = [];
  new PerformanceObserver((tasks) => stalls.push(...tasks.getEntries().map(({ duration }) => duration)))
    .observe({ type: 'longtask' });
`;

export const run = (): Promise<void> => inBrowser(measure);

async function measure(visit: Visit): Promise<Rows> {
  const files = { Minesweeper: minesFile(), maze: mazeFile() };
  const rows: Rows = {};
  for (const [mode, file] of Object.entries(files)) {
    const openings: Opening[] = [];
    for (let opening = 0; opening < OPENINGS; opening++) openings.push(await open(visit, file));
    const row = (name: string, figure: keyof Opening, target = ''): void => {
      const values = openings.map((opening) => opening[figure]);
      rows[`${mode}, median and worst: ${name}`] = {
        measured: `${ms(quantile(values, 0.5))}, ${ms(quantile(values, 1))}`,
        target,
      };
    };
    row('opening 200,000 moves on 255×255', 'wait', '3000 ms');
    row('the longest stall meanwhile', 'stall');
    row('a seek from the start to the end', 'seek');
  }
  return rows;
}

interface Opening {
  /** From a file's drop on the menu until the replay's board is painted. */
  readonly wait: number;
  readonly stall: number;
  readonly seek: number;
}

async function open(visit: Visit, text: string): Promise<Opening> {
  const game = await visit();
  const { page } = game;
  await page.goto('./', { waitUntil: 'networkidle' });
  await page.evaluate((text) => void Object.assign(window, { file: new File([text], 'replay.json') }), text);
  const droppedAt = await page.evaluate<number>(`{
    ${STALLS}
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(file);
    const now = performance.now();
    dispatchEvent(new DragEvent('drop', { dataTransfer }));
    now;
  }`);
  const wait = (await shownAt(game, '.board[style]')) - droppedAt;
  await page.waitForTimeout(SETTLING_MS);
  const stall = await page.evaluate<number>('Math.max(0, ...stalls)');
  const seek = await page.evaluate<number>(`(async () => {
    const bar = document.querySelector('input[type=range]');
    bar.value = bar.max;
    const start = performance.now();
    bar.dispatchEvent(new Event('input', { bubbles: true }));
    await new Promise(queueMicrotask);
    return performance.now() - start;
  })()`);
  const place = await game.value('place').textContent();
  if (place?.replaceAll(',', '') !== `Move ${MAX_MOVES} of ${MAX_MOVES}`)
    throw new Error(`The replay ends at "${place}".`);
  await page.context().close();
  return { wait, stall, seek };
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
