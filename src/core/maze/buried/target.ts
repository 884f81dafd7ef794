// The best route found that never takes a risk. Where a walker may step depends on all that it has
// uncovered, so there are far too many states to try each. This is A* that goes on from a cell only
// with the few walkers who come there first or know most.
import { DIRECTIONS, area, beside, distance, pointOf } from '../../grid.ts';
import type { Level, Sign } from '../level.ts';
import type { MazeMove } from '../moves.ts';
import { type Arrival, EMPTY_BAG, H_REFUND, type Mole, stepInto, teleportInto } from '../step.ts';
import { Board } from './board.ts';
import { sideTable, walkCosts } from './steps.ts';

/** A walker is dropped at a cell where this many, who knew as much or more, have been with the same bag. */
const WALKERS_A_CELL = 2;
/** What a wall or a mine adds to the estimate of a walk. An R or an F takes as much off. */
const OBSTACLE = 2;
/** In cells copied or looked at. */
const BUDGET = 60_000_000;

export interface Target {
  readonly steps: number;
  readonly moves: MazeMove[];
}

/** Every H is kept until the last move, so its steps are its moves. */
interface RouteNode extends Mole {
  readonly board: Board;
  readonly last?: { readonly from: RouteNode; readonly move: MazeMove };
}

/** Nothing if every way takes a risk, or the level is too large to search. */
export function findTarget(level: Level): Target | undefined {
  const exit = level.signs.indexOf('E');
  const start = level.signs.indexOf('B');
  const range = Math.min(
    level.rules.teleport === 'anywhere' ? Infinity : level.rules.teleport,
    level.rows + level.cols,
  );
  const toExit = walkCosts(sideTable(level), [exit], (cell) =>
    '#!'.includes(level.signs[cell]) ? 1 + OBSTACLE : 1,
  );
  const estimate = ({ position: cell, steps: moves, bag, board: { lying } }: RouteNode): number => {
    if (cell === exit) return moves - H_REFUND * bag.H;
    const saved = OBSTACLE * (bag.R + lying.R + bag.F + lying.F + (bag.T + lying.T) * Math.max(range - 1, 0));
    return moves + Math.max(toExit[cell] - saved, 1) - H_REFUND * (bag.H + lying.H);
  };

  const first: RouteNode = {
    position: start,
    steps: 0,
    bag: EMPTY_BAG,
    board: Board.of(level).entered(start),
  };
  const lowest = estimate(first);
  if (lowest === Infinity) return undefined;
  const byRank = [[first]];
  const met = new Map<string, Board[]>();
  for (let rank = 0, work = 0; rank < byRank.length && work < BUDGET;) {
    const walker = byRank[rank]?.shift();
    if (!walker) {
      rank++;
      continue;
    }
    const { position: cell, bag, board } = walker;
    if (cell === exit) return routeOf(walker);
    const key = [cell, bag.R, bag.F, bag.T, board.picked].join();
    const earlier = met.get(key) ?? [];
    if (earlier.some((other) => other.isSame(board))) continue;
    if (earlier.filter((other) => other.uncovered >= board.uncovered).length >= WALKERS_A_CELL) continue;
    met.set(key, [...earlier, board]);
    for (const next of safeMoves(level, range, walker)) {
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
  const arrive = (move: MazeMove, { position, steps, bag, outcome }: Arrival): void => {
    if (outcome === 'bumped' || outcome === 'exploded' || !board.isProven(position)) return;
    walkers.push({ position, steps, bag, board: board.entered(position), last: { from, move } });
  };
  for (const direction of DIRECTIONS) {
    const cell = beside(level, from.position, direction);
    if (cell !== undefined)
      arrive({ kind: 'step', direction }, stepInto(from, cell, board.signs[cell] as Sign));
  }
  for (let cell = 0; from.bag.T > 0 && cell < area(level); cell++) {
    const apart = distance(level, from.position, cell);
    if (apart < 2 || apart > range || board.signs[cell] === '#') continue;
    arrive(
      { kind: 'teleport', to: pointOf(level, cell) },
      teleportInto(from, cell, board.signs[cell] as Sign),
    );
  }
  return walkers;
}

function routeOf(end: RouteNode): Target {
  const moves: MazeMove[] = [];
  for (let { last } = end; last; last = last.from.last) moves.unshift(last.move);
  moves.splice(-1, 0, ...Array.from({ length: end.bag.H }, () => ({ kind: 'h' }) as const));
  return { steps: Math.max(end.steps - H_REFUND * end.bag.H, 1), moves };
}
