// The best route found that never takes a risk. Where a walker may step depends on all that it has
// uncovered, so there are far too many states to try each. This is A* that goes on from a cell only
// with the few walkers who come there first or know most.
import { prove } from '../../deduction/analyse.ts';
import { type Count, Knowledge, MINE, UNKNOWN } from '../../deduction/knowledge.ts';
import { GRADES } from '../../grade.ts';
import {
  type Cell,
  DIRECTIONS,
  area,
  beside,
  countAround,
  distance,
  neighbourTable,
  neighbours,
  pointOf,
} from '../../grid.ts';
import { type Bonus, type Level, type Sign, cellsWith, isBonus, withSign } from '../level.ts';
import type { MazeMove } from '../moves.ts';
import { type Arrival, EMPTY_BAG, H_REFUND, type Mole, stepInto, teleportInto } from '../step.ts';
import { spreadZeros } from './cover.ts';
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
  readonly board: SearchBoard;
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
    board: SearchBoard.of(level).entered(start),
  };
  const lowest = estimate(first);
  if (lowest === Infinity) return undefined;
  const byRank = [[first]];
  const met = new Map<string, SearchBoard[]>();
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

const NO_COUNT = 9;

/** A buried level as a walker of the target's search has left it. Entering a cell gives a new one. */
class SearchBoard {
  readonly signs: string;
  /** The bonuses still on it. */
  readonly lying: Record<Bonus, number>;
  /** The cells of those that are not, in reading order. */
  readonly picked: string;
  uncovered = 0;
  readonly #level: Level;
  readonly #counts: Uint8Array;
  readonly #faces: Uint8Array;
  /** The states of a `Knowledge`. They are handed on, so that nothing is proven twice. */
  #proven: Uint8Array;
  #gradesTried = 0;
  readonly #next = new Map<Cell, SearchBoard>();

  static of(level: Level): SearchBoard {
    const counts = countAround(level, cellsWith(level, '!'));
    const faces = counts.map((count, cell) => (level.signs[cell] === '#' ? count : NO_COUNT));
    return new SearchBoard(level, level.signs, counts, faces, new Uint8Array(area(level)));
  }

  private constructor(
    level: Level,
    signs: string,
    counts: Uint8Array,
    faces: Uint8Array,
    proven: Uint8Array,
    alike?: SearchBoard,
  ) {
    this.signs = signs;
    this.#level = level;
    this.#counts = counts;
    this.#faces = faces;
    this.#proven = proven;
    this.lying = alike?.lying ?? { ...EMPTY_BAG };
    this.picked = alike?.picked ?? '';
    for (let cell = 0; !alike && cell < signs.length; cell++) {
      const sign = signs[cell];
      if (isBonus(sign)) this.lying[sign]++;
      else if (isBonus(level.signs[cell])) this.picked += ` ${cell}`;
    }
  }

  isSame(other: SearchBoard): boolean {
    if (other === this) return true;
    if (other.uncovered !== this.uncovered || other.signs !== this.signs) return false;
    return other.#faces.every((face, cell) => face === this.#faces[cell]);
  }

  /** Whether the player can know what the cell holds. */
  isProven(cell: Cell): boolean {
    if (!'.!'.includes(this.signs[cell]) || this.#faces[cell] !== NO_COUNT) return true;
    if (this.#proven[cell] !== UNKNOWN || this.#gradesTried === GRADES.length)
      return this.#proven[cell] !== UNKNOWN;
    const around = neighbourTable(this.#level);
    const counts: Count[] = [];
    const knownSafe: Cell[] = [];
    const knownMines: Cell[] = [];
    let mines = 0;
    for (let other = 0; other < this.signs.length; other++) {
      const sign = this.signs[other];
      if (sign === '!') mines++;
      if (this.#faces[other] !== NO_COUNT) {
        counts.push({ cells: around[other], mines: this.#faces[other] });
        knownSafe.push(other);
      } else if (this.#proven[other] === MINE) knownMines.push(other);
      else if (this.#proven[other] !== UNKNOWN || (sign !== '.' && sign !== '!')) knownSafe.push(other);
    }
    const knowledge = new Knowledge({ cells: around.length, counts, knownSafe, knownMines, mines });
    while (knowledge.state[cell] === UNKNOWN && this.#gradesTried < GRADES.length)
      prove(knowledge, GRADES[this.#gradesTried++]);
    this.#proven = knowledge.state;
    return this.#proven[cell] !== UNKNOWN;
  }

  entered(cell: Cell): SearchBoard {
    if (this.#faces[cell] !== NO_COUNT && '.BE'.includes(this.signs[cell])) return this;
    if (!this.#next.has(cell)) this.#next.set(cell, this.#uncover(cell));
    return this.#next.get(cell)!;
  }

  #uncover(cell: Cell): SearchBoard {
    const level = this.#level;
    const sign = this.signs[cell];
    const signs = '.BE'.includes(sign) ? this.signs : withSign(this.signs, cell, '.');
    const counts = sign === '!' ? this.#counts.slice() : this.#counts;
    const faces = this.#faces.slice();
    const board = new SearchBoard(
      level,
      signs,
      counts,
      faces,
      this.#proven,
      isBonus(sign) ? undefined : this,
    );
    board.uncovered = this.uncovered + Number(faces[cell] === NO_COUNT);
    faces[cell] = counts[cell];
    const waiting = [cell];
    for (const next of sign === '!' ? neighbours(level, cell) : []) {
      counts[next]--;
      if (faces[next] === NO_COUNT) continue;
      faces[next]--;
      if (signs[next] !== '#') waiting.push(next);
    }
    spreadZeros(
      waiting,
      (from) => (counts[from] === 0 ? neighbours(level, from) : []),
      (next) => {
        if (faces[next] !== NO_COUNT) return false;
        faces[next] = counts[next];
        board.uncovered++;
        return true;
      },
    );
    return board;
  }
}
