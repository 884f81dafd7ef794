import { GRADES } from '../../src/core/grade.ts';
import { centreOf } from '../../src/core/grid.ts';
import { LEVELS } from '../../src/core/minesweeper/board.ts';
import { layGraded } from '../../src/core/minesweeper/generate/no-guess.ts';
import { reviewGame } from '../../src/core/minesweeper/review/review.ts';
import { zini } from '../../src/core/minesweeper/stats/zini.ts';
import type { Cost } from '../../src/core/minesweeper/review/costs.ts';
import { timedGame } from '../../tests/core/minesweeper/games.ts';
import { LONG_GAME, ORDERS, longGame } from './long-game.ts';
import { row } from './speed.ts';

export function run({ long }: { long: boolean }): void {
  const rows: Record<string, object> = {};
  const { expert } = LEVELS;
  for (const grade of GRADES) {
    const times = Array.from({ length: long ? 1000 : 100 }, (_, seed) =>
      cpuTime(() => {
        if (!layGraded(expert, centreOf(expert), seed, grade)) throw new Error(`No ${grade} board: ${seed}.`);
      }),
    );
    rows[`${grade} Expert board, median (ms)`] = row(times, 0.5, 100);
    rows[`${grade} Expert board, worst (ms)`] = row(times, 1, 1000);
  }

  rows['ZiNi of 255×255 (ms)'] = row([cpuTime(() => zini(LONG_GAME))], 1, 1000);
  for (const order of ORDERS) {
    const turns = longGame(order);
    rows[`review of 200,000 moves on 255×255, ${order} (ms)`] = row(
      [cpuTime(() => reviewGame(LONG_GAME, turns))],
      1,
      3000,
    );
  }

  const games = Array.from({ length: long ? 1000 : 100 }, (_, seed) => priceGame(seed));
  rows['review of an Expert win, median (ms)'] = row(
    games.map(({ cpu }) => cpu),
    0.5,
    50,
  );
  console.log('The coach, in CPU time');
  console.table(rows);
  const sum = (name: 'planted' | 'found' | 'misplaced'): number =>
    games.reduce((total, game) => total + game[name], 0);
  const share = (name: 'found' | 'misplaced'): string =>
    `${((100 * sum(name)) / sum('planted')).toFixed(1)}%`;
  console.log(`Of a simulated player's time on patterns, ${share('found')} is charged to the right one.`);
  console.log(`${share('misplaced')} is charged to another.`);
}

/** The player thinks for a second over each pattern. */
function priceGame(seed: number): { cpu: number; planted: number; found: number; misplaced: number } {
  const thoughts: string[] = [];
  const { setup, turns } = timedGame(LEVELS.expert, seed, ({ name }) => thoughts.push(name) && 1000);
  const slow = turns.flatMap(({ time }, index) =>
    index > 0 && time - turns[index - 1].time > 1000 ? index : [],
  );
  let costs: Cost[] = [];
  const cpu = cpuTime(() => (costs = reviewGame(setup, turns).costs.filter(({ pattern }) => pattern)));
  const found = costs.filter(
    ({ moveIndex, pattern }) => thoughts[slow.indexOf(moveIndex)] === pattern,
  ).length;
  return { cpu, planted: thoughts.length, found, misplaced: costs.length - found };
}

function cpuTime(task: () => unknown): number {
  const before = process.cpuUsage();
  task();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
