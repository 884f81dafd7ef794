import { prove } from '../../deduction/analyse.ts';
import { type Budget, type Clue, SAFE } from '../../deduction/knowledge.ts';
import { LayoutCount } from '../../deduction/layout-count.ts';
import { comparePairs } from '../../deduction/pairs.ts';
import type { Grade } from '../../grade.ts';
import { type Cell, area } from '../../grid.ts';
import type { Field } from '../board.ts';
import { GridKnowledge } from '../solver/grid-knowledge.ts';

/** Far more than any count on a board of the three levels takes, so that seeds do not hinge on it. */
const COUNT_BUDGET = 20_000_000;
/** A count looks at the whole board, so a graded game makes only so many. */
const MAX_COUNTS = 40;
const COUNT_COST_PER_CELL = 10;

/** A board played from its start by proof alone. What proof reaches does not depend on its order. */
export class ProofPlayer {
  readonly knowledge: GridKnowledge;
  /** How often play was stuck until two numbers were compared, and until layouts were counted. */
  readonly moments = { normal: 0, hard: 0 };
  readonly #mines: Uint8Array;
  #safeCellsLeft: number;
  /** How much of the trail has been searched for cells to open, and for pairs to compare. */
  #opened = 0;
  #compared = 0;
  /** Numbers that `toggle` changed, which the trail does not show. */
  readonly #toggled: Clue[] = [];
  #counts = 0;

  /** `mines` holds 1 for a mine. */
  constructor(field: Field, mines: Uint8Array, start: Cell) {
    this.knowledge = new GridKnowledge(field);
    this.#mines = mines;
    this.#safeCellsLeft = area(field) - field.mines;
    this.knowledge.settle(start, SAFE);
  }

  get won(): boolean {
    return this.#safeCellsLeft === 0;
  }

  /** Plays as far as reasoning up to `grade` leads. */
  playUpTo(grade: Grade, budget: Budget): void {
    if (grade === 'easy') return this.#playSingles();
    if (grade === 'normal') return this.#playPairs();
    // Cells left over when all mines are found are too plain to be a moment, so `playSimply` takes them.
    for (this.playSimply(); !this.won && this.#counts++ < MAX_COUNTS; this.playSimply()) {
      budget.left -= COUNT_COST_PER_CELL * area(this.knowledge);
      if (!prove(this.knowledge, 'hard')) return;
      this.moments.hard++;
    }
  }

  /** Plays as far as single numbers, pairs and a used-up total lead. */
  playSimply(): void {
    this.#playPairs();
    if (this.knowledge.minesLeft === 0) this.#safeCellsLeft = 0;
  }

  /** Plays as far as any reasoning leads. */
  playFully(): void {
    const { knowledge } = this;
    for (this.playSimply(); !this.won; this.playSimply()) {
      const layouts = LayoutCount.of(knowledge, knowledge.clues(), { left: COUNT_BUDGET });
      if (!(layouts instanceof LayoutCount)) return;
      const certain = layouts.certain(knowledge);
      if (certain.safe.length === 0) return;
      knowledge.settleAll(certain);
    }
  }

  /** Turns unknown cells from mines to safe or back, and reads the changed numbers again. */
  toggle(cells: readonly Cell[]): void {
    const { knowledge } = this;
    const clues: Clue[] = [];
    for (const cell of cells) {
      this.#mines[cell] ^= 1;
      for (const clue of knowledge.cluesOn[cell]) {
        clue.need += this.#mines[cell] ? 1 : -1;
        clues.push(clue);
      }
    }
    for (const clue of clues) knowledge.apply(clue);
    knowledge.follow();
    this.#toggled.push(...clues);
  }

  #playSingles(): void {
    const { knowledge } = this;
    const { trail, state } = knowledge;
    while (knowledge.follow() && this.#opened < trail.length) {
      const cell = trail[this.#opened++];
      if (typeof cell === 'number' && state[cell] === SAFE) this.#open(cell);
    }
  }

  #playPairs(): void {
    const { knowledge } = this;
    for (this.#playSingles(); !this.won; this.#playSingles()) {
      const changed = knowledge.cluesChangedSince(this.#compared).concat(this.#toggled.splice(0));
      this.#compared = knowledge.trail.length;
      comparePairs(knowledge, changed);
      if (knowledge.trail.length === this.#compared) return;
      this.moments.normal++;
    }
  }

  #open(cell: Cell): void {
    const near = this.knowledge.around[cell];
    let number = 0;
    for (let i = 0; i < near.length; i++) number += this.#mines[near[i]];
    this.knowledge.reveal(cell, number);
    this.#safeCellsLeft--;
  }
}
