import { GRADES } from '../../src/core/grade.ts';
import { centreOf } from '../../src/core/grid.ts';
import { LEVELS } from '../../src/core/minesweeper/board.ts';
import { layGraded } from '../../src/core/minesweeper/generate/graded.ts';
import { reviewGame } from '../../src/core/minesweeper/review/review.ts';
import { zini } from '../../src/core/minesweeper/stats/zini.ts';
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
  console.log('The coach, in CPU time');
  console.table(rows);
}

function cpuTime(task: () => unknown): number {
  const before = process.cpuUsage();
  task();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
