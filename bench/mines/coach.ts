import { GRADES } from '../../src/core/deduction/grade.ts';
import { type Cell, centreOf, pointOf } from '../../src/core/grid.ts';
import { LEVELS, layMines, mineMap } from '../../src/core/minesweeper/board.ts';
import { layGraded } from '../../src/core/minesweeper/graded.ts';
import type { MinesMove } from '../../src/core/minesweeper/moves.ts';
import { reviewGame } from '../../src/core/minesweeper/review.ts';
import { MinesGame } from '../../src/core/minesweeper/rules.ts';
import { zini } from '../../src/core/minesweeper/zini.ts';
import { dice, pickToFront } from '../../src/core/random.ts';
import { wasRefused } from '../../src/core/rules.ts';
import { row } from './speed.ts';

const HUGE = { rows: 255, cols: 255, mines: 13_000 };
const MAX_MOVES = 200_000;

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

  const setup = { ...HUGE, ...layMines(HUGE, 0, 0), start: 0 };
  rows['ZiNi of 255×255 (ms)'] = row([cpuTime(() => zini(setup))], 1, 1000);
  const safe = [...mineMap(setup).entries()].flatMap(([cell, mine]) => (mine ? [] : [cell]));
  const shuffled = [...safe];
  pickToFront(shuffled, shuffled.length, dice(0, 0));
  for (const [name, order] of Object.entries({ 'row by row': safe, 'at random': shuffled })) {
    const game = new MinesGame(setup);
    const reveals = order
      .map((cell) => moveAt('reveal', cell))
      .filter((move) => !wasRefused(game.play(move)));
    const marks = Array.from({ length: MAX_MOVES - reveals.length }, (_, index) =>
      moveAt(index % 2 ? 'unmark' : 'flag', setup.mineCells[0]),
    );
    // The three long pauses fall among the reveals.
    const turns = [...marks, ...reveals].map((move, moveIndex) => ({
      move,
      time: 5000 * Math.max(Math.floor((4 * (moveIndex - marks.length)) / reveals.length), 0),
    }));
    rows[`review of 200,000 moves on 255×255, ${name} (ms)`] = row(
      [cpuTime(() => reviewGame(setup, turns))],
      1,
      3000,
    );
  }
  console.log('The coach, in CPU time');
  console.table(rows);
}

function moveAt(kind: MinesMove['kind'], cell: Cell): MinesMove {
  return { kind, at: pointOf(HUGE, cell) };
}

function cpuTime(task: () => unknown): number {
  const before = process.cpuUsage();
  task();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
