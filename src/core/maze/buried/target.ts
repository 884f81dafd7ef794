// The best route found that never takes a risk. Where a walker may step depends on all that it has
// uncovered, so there are far too many states to try each. This is A* that goes on from a cell only
// with the few walkers who come there first or know most. The Descent pays gems by its result, so
// every choice here is fixed for good, and tests/fixtures/descents.json pins it.
import { type Cell, DIRECTIONS, area, beside, distance, pointOf } from '../../grid.ts';
import { type Level, isBonus } from '../level.ts';
import type { MazeMove } from '../moves.ts';
import { H_REFUND } from '../rules.ts';
import { type Bag, EMPTY_BAG } from '../view.ts';
import { Board } from './board.ts';
import { walkCosts } from './steps.ts';

/** A walker is dropped at a cell where this many, who knew as much or more, have been with the same bag. */
const WALKERS_A_CELL = 2;
/** What a wall or a mine adds to the estimate of a walk. An R or an F takes as much off. */
const OBSTACLE = 2;
/** In cells copied or looked at. The Descent turns down a floor that needs more. */
const BUDGET = 60_000_000;

export interface Target {
  readonly steps: number;
  readonly moves: MazeMove[];
}

interface RouteNode {
  readonly cell: Cell;
  /** Its moves so far. Every H is kept until the last move. */
  readonly moves: number;
  readonly bag: Readonly<Bag>;
  readonly board: Board;
  readonly last?: { readonly from: RouteNode; readonly move: MazeMove };
}

/** Nothing if every way takes a risk, or the level is too large to search. */
export function findTarget(level: Level): Target | undefined {
  return search(level, true, Infinity);
}

/** Whether a route is found that takes no risk, no bonus and at most `maxSteps`. */
export function hasSafeWalk(level: Level, maxSteps: number): boolean {
  return search(level, false, maxSteps) !== undefined;
}

function search(level: Level, usesBonuses: boolean, maxSteps: number): Target | undefined {
  const exit = level.signs.indexOf('E');
  const start = level.signs.indexOf('B');
  const range = Math.min(level.teleport === 'anywhere' ? Infinity : level.teleport, level.rows + level.cols);
  const obstacle = usesBonuses ? 1 + OBSTACLE : Infinity;
  const toExit = walkCosts(level, exit, (cell) => ('#!'.includes(level.signs[cell]) ? obstacle : 1));
  const estimate = ({ cell, moves, bag, board: { lying } }: RouteNode): number => {
    if (!usesBonuses) return moves + toExit[cell];
    if (cell === exit) return moves - H_REFUND * bag.H;
    const saved = OBSTACLE * (bag.R + lying.R + bag.F + lying.F + (bag.T + lying.T) * Math.max(range - 1, 0));
    return moves + Math.max(toExit[cell] - saved, 1) - H_REFUND * (bag.H + lying.H);
  };

  const first: RouteNode = { cell: start, moves: 0, bag: EMPTY_BAG, board: Board.of(level).entered(start) };
  const lowest = estimate(first);
  if (lowest === Infinity) return undefined;
  const byRank = [[first]];
  const met = new Map<string, Board[]>();
  for (let rank = 0, work = 0; rank < byRank.length && lowest + rank <= maxSteps && work < BUDGET;) {
    const walker = byRank[rank]?.shift();
    if (!walker) {
      rank++;
      continue;
    }
    const { cell, bag, board } = walker;
    if (cell === exit) return routeOf(walker);
    const key = usesBonuses ? [cell, bag.R, bag.F, bag.T, board.picked].join() : String(cell);
    const earlier = met.get(key) ?? [];
    if (earlier.some((other) => other.isSame(board))) continue;
    if (earlier.filter((other) => other.uncovered >= board.uncovered).length >= WALKERS_A_CELL) continue;
    met.set(key, [...earlier, board]);
    for (const next of safeMoves(level, range, usesBonuses ? walker : { ...walker, bag: EMPTY_BAG })) {
      const nextRank = Math.max(estimate(next) - lowest, 0);
      (byRank[nextRank] ??= []).push(next);
      rank = Math.min(rank, nextRank);
      work += 4 * area(level);
    }
  }
  return undefined;
}

function safeMoves(level: Level, range: number, from: RouteNode): RouteNode[] {
  const { board } = from;
  const walkers: RouteNode[] = [];
  const arrive = (move: MazeMove, cell: Cell, bag: Bag): void => {
    const sign = board.signs[cell];
    if (sign === '#') bag.R--;
    else if (sign === '!') bag.F--;
    else if (isBonus(sign)) bag[sign]++;
    if (bag.R < 0 || bag.F < 0 || !board.isProven(cell)) return;
    walkers.push({ cell, moves: from.moves + 1, bag, board: board.entered(cell), last: { from, move } });
  };
  for (const direction of DIRECTIONS) {
    const cell = beside(level, from.cell, direction);
    if (cell !== undefined) arrive({ kind: 'step', direction }, cell, { ...from.bag });
  }
  for (let cell = 0; from.bag.T > 0 && cell < area(level); cell++) {
    const apart = distance(level, from.cell, cell);
    if (apart < 2 || apart > range || board.signs[cell] === '#') continue;
    arrive({ kind: 'teleport', to: pointOf(level, cell) }, cell, { ...from.bag, T: from.bag.T - 1 });
  }
  return walkers;
}

function routeOf(end: RouteNode): Target {
  const moves: MazeMove[] = [];
  for (let { last } = end; last; last = last.from.last) moves.unshift(last.move);
  moves.splice(-1, 0, ...Array.from({ length: end.bag.H }, () => ({ kind: 'h' }) as const));
  return { steps: Math.max(end.moves - H_REFUND * end.bag.H, 1), moves };
}
