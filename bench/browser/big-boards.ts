import { generateMaze } from '../../src/core/maze/generate/generator.ts';
import { writeLevel } from '../../src/core/maze/level.ts';
import { type Game, mazeLink } from '../../tests/e2e/game.ts';
import { type Rows, type Visit, cycle, inBrowser, ms, quantile, sample, times } from './probe.ts';

const LARGEST = '#/mines?rows=255&cols=255';
const FLOODS = 7;
const CHANGES = 200;

export const run = (): Promise<void> => inBrowser(measure);

async function measure(visit: Visit): Promise<Rows> {
  const game = await visit();
  const frame = async (keys: string): Promise<number> => {
    await game.page.waitForTimeout(600);
    return quantile(
      (await sample(game, cycle(keys, 40), 70)).map((each) => each.frame),
      0.5,
    );
  };
  const zoomOut = (steps: number): Promise<void> => game.press(cycle('x', steps).join(' '));

  await game.open('#/mines?level=expert&seed=3');
  await game.press('Space');
  // Telling the game that its canvas was wiped makes it draw all of the next frame.
  await game.page.evaluate(
    `addEventListener('keydown', window.wipe = () => document.querySelector('canvas').dispatchEvent(new Event('contextrestored')))`,
  );
  const expert = await frame('a d');
  await game.page.evaluate(`removeEventListener('keydown', wipe)`);
  const rows: Rows = {
    'frame, median: Expert, drawn in full': { measured: ms(expert), target: '' },
  };
  const compare = async (name: string, keys: string): Promise<void> => {
    rows[`frame, median: ${name}`] = { measured: times(await frame(keys), expert), target: '2×' };
  };

  await game.open(`${LARGEST}&mines=9000&seed=3`);
  await game.press('Space');
  await compare('255×255 Minesweeper', 'a d');
  await game.press('Shift+A Shift+A Shift+A');
  await compare('the same, scrolling', 'a');
  await zoomOut(1);
  await game.press('Shift+W Shift+W Shift+W');
  await compare('the same, scrolling at the smallest tiles', 'w');
  await zoomOut(12);
  await compare('the same, whole board', 'a d');
  await game.open(
    mazeLink(
      writeLevel(generateMaze({ rows: 255, cols: 255, seed: 1, difficulty: 'normal', hidden: false })),
    ),
  );
  await game.page.waitForSelector('[data-testid=par]:not(:has(.lucide-loader-circle))');
  await compare('255×255 maze', 's w');
  const heaps = [await heapOf(game)];

  const floods = [];
  for (let seed = 0; seed < FLOODS; seed++) floods.push(await flood(game, seed));
  heaps.push(await heapOf(game));
  await game.page.context().close();
  rows['first click that floods 255×255, median and worst'] = floodRow(floods);

  // No code of a new page is compiled yet.
  const firsts = [];
  for (let seed = 0; seed < FLOODS; seed++) {
    const newcomer = await visit();
    firsts.push(await flood(newcomer, seed));
    await newcomer.page.context().close();
  }
  for (const won of [false, true])
    rows[`the same as a page's first move, if it ${won ? 'wins' : 'does not win'}`] = floodRow(
      firsts.filter((one) => one.won === won),
    );
  rows['script heap: largest maze, flooded board'] = { measured: heaps.join(', '), target: '100 MB' };
  rows[`script heap after 20, 110 and ${CHANGES} new games and mode changes`] = {
    measured: await churn(await visit()),
    target: 'flat',
  };
  return rows;
}

interface Flood {
  readonly latency: number;
  readonly won: boolean;
}

async function flood(game: Game, seed: number): Promise<Flood> {
  await game.open(`${LARGEST}&mines=60&seed=${seed}`);
  const [{ latency }] = await sample(game, ['Space'], 500);
  return { latency, won: (await game.status()) === 'won' };
}

function floodRow(floods: readonly Flood[]): Rows[string] {
  const waits = floods.map(({ latency }) => latency);
  return {
    measured: `${ms(quantile(waits, 0.5))}, ${ms(quantile(waits, 1))} of ${waits.length}`,
    target: '100 ms',
  };
}

async function churn(game: Game): Promise<string> {
  const heaps = [];
  for (let change = 1; change <= CHANGES; change++) {
    await game.open(change % 2 ? '#/mines?level=expert' : '#/maze');
    await game.press(change % 2 ? 'n Space' : 'n s');
    if ([20, 110, CHANGES].includes(change)) heaps.push(await heapOf(game));
  }
  return heaps.join(', ');
}

/** What the page holds after a collection, its typed arrays included. */
async function heapOf({ page }: Game): Promise<string> {
  const cdp = await page.context().newCDPSession(page);
  await cdp.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize } = await cdp.send('Runtime.getHeapUsage');
  return `${((usedSize + backingStorageSize) / 1e6).toFixed(1)} MB`;
}
