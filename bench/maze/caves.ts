// How long caves take to make, what they ask of a player who follows the hints, and how long a hint takes.
import { type BuriedOrder, generateBuried } from '../../src/core/maze/cave/generate/generator.ts';
import { buriedHint } from '../../src/core/maze/buried/hint.ts';
import { walkByHints } from '../../src/core/maze/buried/hinted-walk.ts';
import { TWISTS } from '../../src/core/maze/cave/twists.ts';
import { cellAimedAt } from '../../src/core/maze/moves.ts';
import { MazeGame } from '../../src/core/maze/rules.ts';
import { isCovered } from '../../src/core/maze/view.ts';
import { range } from '../../src/core/math.ts';
import { percentile } from './figures.ts';

const ORDERS: Omit<BuriedOrder, 'seed'>[] = [
  { rows: 7, cols: 9, grade: 'easy', twists: ['lanterns'] },
  { rows: 7, cols: 9, grade: 'normal', twists: ['wheels'] },
  { rows: 9, cols: 13, grade: 'normal', twists: ['lanterns', 'veins'] },
  { rows: 11, cols: 15, grade: 'hard', twists: TWISTS },
];

export function run({ long }: { long: boolean }): void {
  const seeds = range(long ? 101 : 21).map((index) => 101 + index);
  console.log(
    `\n${seeds.length} caves of each kind, in CPU time (targets for the last: 1 s to make, 50 ms for a hint)`,
  );
  console.table(
    Object.fromEntries(
      ORDERS.map((order) => [
        `${order.rows}×${order.cols} ${order.grade}, ${order.twists}`,
        measure(order, seeds),
      ]),
    ),
  );
}

function measure(order: Omit<BuriedOrder, 'seed'>, seeds: number[]): object {
  const [making, hinting]: number[][] = [[], []];
  const total = { steps: 0, open: 0, turnsWaited: 0, deductions: 0 };
  for (const seed of seeds) {
    const setup = { level: timed(making, () => generateBuried({ ...order, seed })!), seed };
    const { moves, hints } = walkByHints(setup);
    total.deductions += hints.filter(
      (hint) => 'steps' in hint && hint.steps.some(({ kind }) => kind !== 'single'),
    ).length;
    const game = new MazeGame(setup);
    for (const move of moves) {
      const view = game.view();
      if (move.kind === 'step') timed(hinting, () => buriedHint(view));
      const events = game.play(move);
      if (move.kind === 'wait') total.turnsWaited += Number(events.some(({ kind }) => kind === 'turned'));
      if (move.kind !== 'step') continue;
      total.steps++;
      total.open += Number(!isCovered(view, cellAimedAt(view, view.position, move)));
    }
  }
  return {
    'median ms': percentile(making, 50),
    'slowest ms': percentile(making, 100),
    steps: Math.round(total.steps / seeds.length),
    'steps a deduction': Number((total.steps / total.deductions).toFixed(1)),
    'open ground %': Math.round((100 * total.open) / total.steps),
    'turns waited': Math.round(total.turnsWaited / seeds.length),
    'hint p99 ms': percentile(hinting, 99),
  };
}

function timed<Result>(times: number[], work: () => Result): Result {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  times.push((user + system) / 1000);
  return result;
}
