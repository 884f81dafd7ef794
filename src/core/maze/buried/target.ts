// The best route found that never takes a risk. Where a walker may step depends on all that it has
// uncovered, so there are far too many states to try each. This is A* that goes on from a cell only
// with the few walkers who come there first or know most. The Descent pays gems by its result, so
// every choice here is fixed for good, and tests/fixtures/descents.json pins it.
import { NO_COUNT } from '../../deduction/clues.ts';
import { GRADES, prove } from '../../deduction/grade.ts';
import { MINE, UNKNOWN } from '../../deduction/knowledge.ts';
import { readNumbers } from '../../deduction/survey.ts';
import {
  type Cell,
  DIRECTIONS,
  area,
  beside,
  countAround,
  distance,
  neighbours,
  pointOf,
} from '../../grid.ts';
import { type Level, cellsWith, isBonus } from '../level.ts';
import type { MazeMove } from '../moves.ts';
import { H_REFUND } from '../rules.ts';
import { type Bag, EMPTY_BAG } from '../view.ts';
import { walkCosts } from './steps.ts';

/** A walker is dropped at a cell where this many, who knew as much or more, have been with the same bag. */
const WALKERS_A_CELL = 2;
/** What a wall or a mine adds to the estimate of a walk. An R or an F takes as much off. */
const OBSTACLE = 2;
/** In cells copied or looked at. A floor of the Descent takes a small part of it. */
const BUDGET = 60_000_000;

export interface Target {
  readonly steps: number;
  readonly moves: MazeMove[];
}

interface Walker {
  readonly cell: Cell;
  /** Its moves so far. Every H is kept until the last move. */
  readonly moves: number;
  readonly bag: Readonly<Bag>;
  readonly board: Board;
  readonly last?: { readonly from: Walker; readonly move: MazeMove };
}

/** Nothing if every way takes a risk or more than `maxSteps`, or the level is too large to search. */
export function findTarget(level: Level, maxSteps = Infinity): Target | undefined {
  const exit = level.signs.indexOf('E');
  const start = level.signs.indexOf('B');
  const range = Math.min(level.teleport === 'anywhere' ? Infinity : level.teleport, level.rows + level.cols);
  const toExit = walkCosts(level, exit, (cell) => ('#!'.includes(level.signs[cell]) ? 1 + OBSTACLE : 1));
  const estimate = ({ cell, moves, bag, board: { lying } }: Walker): number => {
    if (cell === exit) return moves - H_REFUND * bag.H;
    const saved = OBSTACLE * (bag.R + lying.R + bag.F + lying.F + (bag.T + lying.T) * Math.max(range - 1, 0));
    return moves + Math.max(toExit[cell] - saved, 1) - H_REFUND * (bag.H + lying.H);
  };

  const first: Walker = { cell: start, moves: 0, bag: EMPTY_BAG, board: Board.of(level).entered(start) };
  const lowest = estimate(first);
  const byEstimate = [[first]];
  const met = new Map<string, Board[]>();
  let work = 0;
  for (let rank = 0; rank < byEstimate.length && lowest + rank <= maxSteps; rank++) {
    for (const walker of byEstimate[rank] ?? []) {
      const { cell, bag, board } = walker;
      if (cell === exit) return routeOf(walker);
      const key = `${cell} ${bag.R} ${bag.F} ${bag.T} ${board.picked}`;
      const earlier = met.get(key) ?? [];
      if (earlier.some((other) => other.isSame(board))) continue;
      if (earlier.filter((other) => other.uncovered >= board.uncovered).length >= WALKERS_A_CELL) continue;
      met.set(key, [...earlier, board]);
      for (const next of safeMoves(level, range, walker)) {
        (byEstimate[Math.max(estimate(next) - lowest, rank)] ??= []).push(next);
        work += 4 * area(level);
      }
      if (work > BUDGET) return undefined;
    }
  }
  return undefined;
}

function safeMoves(level: Level, range: number, from: Walker): Walker[] {
  const { board } = from;
  const walkers: Walker[] = [];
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

function routeOf(end: Walker): Target {
  const moves: MazeMove[] = [];
  for (let { last } = end; last; last = last.from.last) moves.unshift(last.move);
  moves.splice(-1, 0, ...Array.from({ length: end.bag.H }, () => ({ kind: 'h' }) as const));
  return { steps: Math.max(end.moves - H_REFUND * end.bag.H, 1), moves };
}

/** The level as a walker has left it. Walkers share it until one uncovers or takes something. */
class Board {
  readonly signs: string;
  /** The bonuses still on it. */
  readonly lying: Bag;
  /** The cells of those that are not, in reading order. */
  readonly picked: string;
  uncovered = 0;
  readonly #level: Level;
  readonly #counts: Uint8Array;
  readonly #faces: Uint8Array;
  /** The states of a `Knowledge`. They are handed on, so that nothing is proven twice. */
  #proven: Uint8Array;
  #gradesTried = 0;
  readonly #next = new Map<Cell, Board>();

  static of(level: Level): Board {
    const counts = countAround(level, cellsWith(level, '!'));
    const faces = counts.map((count, cell) => (level.signs[cell] === '#' ? count : NO_COUNT));
    return new Board(level, level.signs, counts, faces, new Uint8Array(area(level)));
  }

  private constructor(
    level: Level,
    signs: string,
    counts: Uint8Array,
    faces: Uint8Array,
    proven: Uint8Array,
    alike?: Board,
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

  isSame(other: Board): boolean {
    if (other === this) return true;
    if (other.uncovered !== this.uncovered || other.signs !== this.signs) return false;
    return other.#faces.every((face, cell) => face === this.#faces[cell]);
  }

  /** Whether the player can know what the cell holds. */
  isProven(cell: Cell): boolean {
    if (!'.!'.includes(this.signs[cell]) || this.#faces[cell] !== NO_COUNT) return true;
    if (this.#proven[cell] !== UNKNOWN || this.#gradesTried === GRADES.length)
      return this.#proven[cell] !== UNKNOWN;
    const knownSafe: Cell[] = [];
    const knownMines: Cell[] = [];
    let mines = 0;
    for (let other = 0; other < this.signs.length; other++) {
      const sign = this.signs[other];
      if (sign === '!') mines++;
      if (this.#faces[other] !== NO_COUNT) continue;
      if (this.#proven[other] === MINE) knownMines.push(other);
      else if (this.#proven[other] !== UNKNOWN || (sign !== '.' && sign !== '!')) knownSafe.push(other);
    }
    const { rows, cols } = this.#level;
    const knowledge = readNumbers({ rows, cols, faces: this.#faces, knownSafe, knownMines, mines });
    while (knowledge.state[cell] === UNKNOWN && this.#gradesTried < GRADES.length)
      prove(knowledge, GRADES[this.#gradesTried++]);
    this.#proven = knowledge.state;
    return this.#proven[cell] !== UNKNOWN;
  }

  entered(cell: Cell): Board {
    if (this.#faces[cell] !== NO_COUNT && '.BE'.includes(this.signs[cell])) return this;
    if (!this.#next.has(cell)) this.#next.set(cell, this.#uncover(cell));
    return this.#next.get(cell)!;
  }

  #uncover(cell: Cell): Board {
    const level = this.#level;
    const sign = this.signs[cell];
    const signs = '.BE'.includes(sign)
      ? this.signs
      : `${this.signs.slice(0, cell)}.${this.signs.slice(cell + 1)}`;
    const counts = sign === '!' ? this.#counts.slice() : this.#counts;
    const faces = this.#faces.slice();
    const board = new Board(level, signs, counts, faces, this.#proven, isBonus(sign) ? undefined : this);
    board.uncovered = this.uncovered + Number(faces[cell] === NO_COUNT);
    faces[cell] = counts[cell];
    const waiting = [cell];
    for (const next of sign === '!' ? neighbours(level, cell) : []) {
      counts[next]--;
      if (faces[next] === NO_COUNT) continue;
      faces[next]--;
      if (signs[next] !== '#') waiting.push(next);
    }
    for (const from of waiting) {
      for (const next of counts[from] === 0 ? neighbours(level, from) : []) {
        if (faces[next] !== NO_COUNT) continue;
        faces[next] = counts[next];
        board.uncovered++;
        waiting.push(next);
      }
    }
    return board;
  }
}
