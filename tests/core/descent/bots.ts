// Walkers that see only the view, and differ in how much of it they read.
import { prove } from '../../../src/core/deduction/analyse.ts';
import { Knowledge, MINE, UNKNOWN } from '../../../src/core/deduction/knowledge.ts';
import { type Door, doorsOf } from '../../../src/core/descent/doors.ts';
import type { DescentMove, DoorMove } from '../../../src/core/descent/moves.ts';
import { DescentGame } from '../../../src/core/descent/rules.ts';
import type { Grade } from '../../../src/core/grade.ts';
import { DIRECTIONS, beside } from '../../../src/core/grid.ts';
import { sideTable, walkCosts } from '../../../src/core/maze/buried/steps.ts';
import { evidenceOf } from '../../../src/core/maze/solver/clues.ts';
import type { MazeMove } from '../../../src/core/maze/moves.ts';
import { type MazeView, isCovered, shouldSpendH } from '../../../src/core/maze/view.ts';
import { wayTo } from '../../../src/core/maze/preview/walk.ts';

export type Reading = Grade | 'nothing';

/** Plays a whole run, always by the easier door (0) or the harder (1). */
export function playRun(seed: number, reading: Reading, choice: 0 | 1, open: (door: Door) => DoorMove) {
  const game = new DescentGame({ seed, first: open(doorsOf(seed, 1)[0]) });
  const moves: DescentMove[] = [];
  while (game.status === 'playing') {
    const view = game.view();
    for (const move of view.doors.length > 0 ? [open(view.doors[choice])] : nextMoves(view, reading)) {
      game.play(move);
      moves.push(move);
    }
  }
  return { view: game.view(), moves };
}

function nextMoves(view: MazeView, reading: Reading): MazeMove[] {
  if (shouldSpendH(view)) return [{ kind: 'h' }];
  if (!view.rules.covered) return [dodge(view)];
  const way = wayTo(view, nextCell(view, reading))!;
  // One step short of the exit, to spend any H.
  return way.length > 1 ? way.slice(0, -1) : way;
}

/** The safe covered cell nearest the way to the exit, or else the unproven one that is. */
function nextCell(view: MazeView, reading: Reading) {
  const knowledge = new Knowledge(evidenceOf(view));
  if (reading !== 'nothing') prove(knowledge, reading);
  const { state } = knowledge;
  const isFloor = (cell: number) => view.signs[cell] !== '#';
  const near = walkCosts(sideTable(view), [view.position], (cell) =>
    isFloor(cell) && !isCovered(view, cell) ? 1 : Infinity,
  );
  const left = walkCosts(sideTable(view), [view.exit], (cell) =>
    !isFloor(cell) ? Infinity : state[cell] === MINE ? 20 : 1,
  );
  const stepsTo = (cell: number) => Math.min(...sideTable(view)[cell].map((side) => near[side]));
  if (stepsTo(view.exit) < Infinity) return view.exit;
  const doubt = (cell: number) => (state[cell] === MINE ? 2 : state[cell] === UNKNOWN ? 1 : 0);
  const cost = (cell: number) => 1000 * doubt(cell) + stepsTo(cell) + 2 * left[cell];
  const edge = [...view.signs.keys()].filter((cell) => isCovered(view, cell) && stepsTo(cell) < Infinity);
  return edge.reduce((best, cell) => (cost(cell) < cost(best) ? cell : best));
}

/** Among visible mines: a step along the shortest way, or another way while a mine blocks it. */
function dodge(view: MazeView): MazeMove {
  const left = walkCosts(sideTable(view), [view.exit], (cell) => (view.signs[cell] === '#' ? Infinity : 1));
  const cost = (cell: number | undefined) =>
    cell === undefined ? Infinity : view.signs[cell] === '!' ? 2000 : Math.min(left[cell], 1000);
  const costs = DIRECTIONS.map((direction) => cost(beside(view, view.position, direction)));
  return { kind: 'step', direction: DIRECTIONS[costs.indexOf(Math.min(...costs))] };
}
