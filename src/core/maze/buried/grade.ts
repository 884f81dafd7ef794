// Grades a buried level. A walker enters every tile that is proven safe and that it can reach, and turns to
// harder reasoning only when the simpler kinds leave it nowhere to go. Proofs only add up, so where it gets
// does not depend on the order of its steps.
import { SAFE, UNKNOWN } from '../../deduction/knowledge.ts';
import { GRADES, type Grade } from '../../grade.ts';
import type { Cell } from '../../grid.ts';
import { type Twist, isWall } from '../cave/twists.ts';
import { type Level, cellsWith } from '../level.ts';
import { Prover } from './prover.ts';
import { sideTable, walkCosts } from './steps.ts';

/** The hardest reasoning without which a tile cannot be reached, or why there is none. */
export type Grading = Grade | 'needsGuess' | 'noWay' | 'tooLarge';

export interface LevelGrades {
  readonly exit: Grading;
  /** In reading order. */
  readonly gems: readonly { readonly cell: Cell; readonly grade: Grading }[];
}

export function gradesOf(level: Level): LevelGrades {
  const walker = new ProofWalker(level);
  const [exit, gems] = [level.signs.indexOf('E'), cellsWith(level, 'G')];
  walker.walk('hard', [exit, ...gems]);
  const open = walkCosts(sideTable(level), [level.signs.indexOf('B')], (cell) =>
    isWall(level.signs[cell]) || level.signs[cell] === '!' || cell === exit ? Infinity : 1,
  );
  const gradingOf = (cell: Cell): Grading => {
    const grade = walker.gradeAt(cell);
    if (grade) return grade;
    if (walker.prover.sides[cell].every((side) => open[side] === Infinity)) return 'noWay';
    return walker.prover.budget.left < 0 ? 'tooLarge' : 'needsGuess';
  };
  return { exit: gradingOf(exit), gems: gems.map((cell) => ({ cell, grade: gradingOf(cell) })) };
}

/** Whether a level cannot be crossed at this grade with its lanterns dark, its veins plain or its wheels still. */
export function needsTwist(level: Level, twist: Twist, grade: Grade): boolean {
  return !new ProofWalker(level, twist).walk(grade, [level.signs.indexOf('E')]);
}

export class ProofWalker {
  readonly prover: Prover;
  /** In order. The exit is among them once it is in reach, but leads nowhere. */
  readonly entered: Cell[] = [];
  /** For each place where single counts were not enough, the grade that led on. */
  readonly gates: Grade[] = [];
  /** The unproven tiles a step away from those entered. */
  edge: Cell[];
  readonly #signs: string;
  readonly #met: Uint8Array;
  /** By tile, the index of the grade with which it was entered, or -1. */
  readonly #grades: Int8Array;
  #hardest = 0;

  constructor(level: Level, ignored?: Twist) {
    const { signs } = level;
    this.prover = new Prover(level, ignored);
    this.edge = [signs.indexOf('B')];
    this.#signs = signs;
    this.#met = new Uint8Array(signs.length);
    this.#met[this.edge[0]] = 1;
    this.#grades = new Int8Array(signs.length).fill(-1);
  }

  /** Walks on by reasoning up to `limit` until it has reached all `goals`, or without them as far as it can. */
  walk(limit: Grade, goals?: readonly Cell[]): boolean {
    const harder = GRADES.slice(1, GRADES.indexOf(limit) + 1);
    const leadsOn = (grade: Grade): boolean => {
      this.#hardest = Math.max(this.#hardest, GRADES.indexOf(grade));
      return this.prover.reason(grade, () => this.#walkBySingles());
    };
    for (this.#walkBySingles(); !goals?.every((goal) => this.#grades[goal] >= 0);) {
      const grade = this.edge.length > 0 && harder.find(leadsOn);
      if (!grade) return false;
      this.gates.push(grade);
    }
    return true;
  }

  gradeAt(tile: Cell): Grade | undefined {
    return this.#grades[tile] < 0 ? undefined : GRADES[this.#grades[tile]];
  }

  /** Returns whether the walker gets any farther. */
  #walkBySingles(): boolean {
    const {
      prover: { knowledge },
      entered,
    } = this;
    const before = entered.length;
    for (let known = -1; known < entered.length;) {
      known = entered.length;
      knowledge.follow();
      const waiting = this.edge;
      this.edge = [];
      for (const tile of waiting) {
        if (knowledge.state[tile] === UNKNOWN) this.edge.push(tile);
        else if (knowledge.state[tile] === SAFE) this.#enter(tile, waiting);
      }
    }
    return entered.length > before;
  }

  #enter(tile: Cell, waiting: Cell[]): void {
    this.entered.push(tile);
    this.#grades[tile] = this.#hardest;
    if (this.#signs[tile] === 'E') return;
    this.prover.enter(tile);
    for (const next of this.prover.sides[tile]) {
      if (!this.#met[next] && !isWall(this.#signs[next])) waiting.push(next);
      this.#met[next] = 1;
    }
  }
}
