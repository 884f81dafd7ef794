// Grades a buried level. A walker enters every cell that is proven safe and that it can reach, and
// turns to harder reasoning only when the simpler kinds leave it nowhere to go. Proofs only add up,
// so where it gets does not depend on the order of its steps.
import { prove } from '../../deduction/analyse.ts';
import { type Budget, Knowledge, MINE, SAFE, UNKNOWN } from '../../deduction/knowledge.ts';
import { GRADES, type Grade } from '../../grade.ts';
import { type Cell, area, distance, neighbourTable } from '../../grid.ts';
import { type Level, cellsWith } from '../level.ts';
import { spreadZeros } from './cover.ts';

/** For all the hard reasoning of one crossing. Only a very large level uses it up. */
const BUDGET = 300_000_000;

/** A place where only reasoning of this grade, normal or hard, led on. */
export interface StuckPoint {
  readonly grade: Grade;
  /** How near the exit the walker had come by then, in rows apart plus columns apart. */
  readonly left: number;
}

export interface ProofWalk {
  /** How near the exit the walker came: 0 if it crossed. */
  readonly left: number;
  readonly stuckPoints: readonly StuckPoint[];
  /** The cells that it entered. */
  readonly entered: readonly Cell[];
  /** The unproven cells beside those. */
  readonly doubtful: readonly Cell[];
}

/** Walks as far as reasoning up to `limit` leads, keeping off the cells that hold 1 in `barred`. */
export function walkByProof(
  level: Level,
  limit: Grade,
  barred?: Uint8Array,
  budget: Budget = { left: BUDGET },
): ProofWalk {
  const walker = new ProofWalker(level, barred);
  const stuckPoints: StuckPoint[] = [];
  const harder = GRADES.slice(1, GRADES.indexOf(limit) + 1);
  let compared: number | undefined;
  const leadsOn = (grade: Grade): boolean => {
    const isNew = prove(walker.knowledge, grade, budget, compared);
    if (grade === 'normal') compared = walker.knowledge.trail.length;
    return isNew && walker.walk();
  };
  for (walker.walk(); walker.left > 0;) {
    const { left } = walker;
    const grade = harder.find(leadsOn);
    if (!grade) break;
    stuckPoints.push({ grade, left });
  }
  const doubtful = walker.edge.filter((cell) => walker.knowledge.state[cell] === UNKNOWN);
  return { left: walker.left, stuckPoints, entered: walker.entered, doubtful };
}

class ProofWalker {
  readonly knowledge: Knowledge;
  readonly entered: Cell[] = [];
  /** The cells a step away from those entered. */
  edge: Cell[];
  left = Infinity;
  readonly #level: Level;
  readonly #around: readonly (readonly Cell[])[];
  readonly #exit: Cell;
  readonly #counts: Uint8Array;
  /** 1 for a cell that has been on the edge, or never may be. */
  readonly #met: Uint8Array;

  constructor(level: Level, barred: Uint8Array | undefined) {
    const { signs } = level;
    const mines = cellsWith(level, '!');
    const knowledge = new Knowledge({
      cells: area(level),
      counts: Array<undefined>(area(level)),
      mines: mines.length,
    });
    this.knowledge = knowledge;
    this.#level = level;
    this.#around = neighbourTable(level);
    this.#exit = signs.indexOf('E');
    this.#counts = new Uint8Array(area(level));
    for (const mine of mines) for (const next of this.#around[mine]) this.#counts[next]++;
    this.#met = barred?.slice() ?? new Uint8Array(area(level));
    for (let cell = 0; cell < signs.length; cell++) {
      if (signs[cell] === '.' || signs[cell] === '!') continue;
      knowledge.settle(cell, SAFE);
      if (signs[cell] !== '#') continue;
      knowledge.add({ cells: this.#around[cell], mines: this.#counts[cell] }, cell);
      this.#met[cell] = 1;
    }
    this.edge = [signs.indexOf('B')];
    this.#met[this.edge[0]] = 1;
  }

  /** Goes as far as single numbers lead, and tells whether that is any farther. */
  walk(): boolean {
    const { knowledge, entered } = this;
    const before = entered.length;
    for (let known = -1; known < entered.length && this.left > 0;) {
      known = entered.length;
      knowledge.follow();
      const waiting = this.edge;
      this.edge = [];
      for (const cell of waiting) {
        if (knowledge.state[cell] === UNKNOWN) this.edge.push(cell);
        else if (knowledge.state[cell] !== MINE) this.#enter(cell, waiting);
      }
    }
    return entered.length > before;
  }

  #enter(cell: Cell, waiting: Cell[]): void {
    const level = this.#level;
    const row = Math.floor(cell / level.cols);
    this.entered.push(cell);
    this.left = Math.min(this.left, distance(level, cell, this.#exit));
    this.#uncover(cell);
    for (const next of this.#around[cell]) {
      const isSide = next % level.cols === cell % level.cols || Math.floor(next / level.cols) === row;
      if (this.#met[next] || !isSide) continue;
      this.#met[next] = 1;
      waiting.push(next);
    }
  }

  #uncover(first: Cell): void {
    const { knowledge } = this;
    const uncover = (cell: Cell): boolean => {
      if (knowledge.counts[cell]) return false;
      knowledge.settle(cell, SAFE);
      knowledge.add({ cells: this.#around[cell], mines: this.#counts[cell] }, cell);
      return true;
    };
    if (uncover(first))
      spreadZeros([first], (cell) => (this.#counts[cell] === 0 ? this.#around[cell] : []), uncover);
  }
}
