import { type Cell, area } from '../grid.ts';
import type { Field } from './board.ts';
import { certainInCount, settleAll } from '../deduction/certain.ts';
import { Knowledge, OPEN, SAFE } from '../deduction/knowledge.ts';
import { comparePairs } from '../deduction/pairs.ts';
import { LayoutCount } from '../deduction/layout-count.ts';

/** Far more than any count on a board of the three levels takes, so that seeds do not hinge on it. */
const COUNT_BUDGET = 20_000_000;

/** A board played from its start by proof alone. What proof reaches does not depend on its order. */
export class Rehearsal {
  readonly knowledge: Knowledge;
  readonly #mines: Uint8Array;
  #safeCellsLeft: number;
  /** How much of the trail has been searched for cells to open, and for pairs to compare. */
  #opened = 0;
  #compared = 0;

  /** `mines` holds 1 for a mine. */
  constructor(field: Field, mines: Uint8Array, start: Cell) {
    this.knowledge = new Knowledge(field);
    this.#mines = mines;
    this.#safeCellsLeft = area(field) - field.mines;
    this.knowledge.settle(start, SAFE);
  }

  get won(): boolean {
    return this.#safeCellsLeft === 0;
  }

  /** Plays as far as single numbers, pairs and a used-up total lead. */
  playSimply(): void {
    const { knowledge } = this;
    const { trail, state } = knowledge;
    while (!this.won && this.#compared < trail.length) {
      while (knowledge.follow() && this.#opened < trail.length) {
        const cell = trail[this.#opened++];
        if (state[cell] === SAFE) this.#open(cell);
      }
      const changed = knowledge.cluesChangedSince(this.#compared);
      this.#compared = trail.length;
      comparePairs(knowledge, changed);
    }
    if (knowledge.minesLeft === 0) this.#safeCellsLeft = 0;
  }

  /** Plays as far as any reasoning leads. */
  playFully(): void {
    const { knowledge } = this;
    for (this.playSimply(); !this.won; this.playSimply()) {
      const layouts = LayoutCount.of(knowledge, knowledge.clues(), { left: COUNT_BUDGET });
      if (!(layouts instanceof LayoutCount)) return;
      const certain = certainInCount(knowledge, layouts);
      if (certain.safe.length === 0) return;
      settleAll(knowledge, certain);
    }
  }

  /** Turns unknown cells from mines to safe or back, and reads the changed numbers again. */
  toggle(cells: readonly Cell[]): void {
    const { knowledge } = this;
    const clues: Cell[] = [];
    for (const cell of cells) {
      this.#mines[cell] ^= 1;
      for (const clue of knowledge.neighboursThatAre(OPEN, cell)) {
        knowledge.need[clue] += this.#mines[cell] ? 1 : -1;
        clues.push(clue);
      }
    }
    for (const clue of clues) knowledge.apply(clue);
    knowledge.follow();
    comparePairs(knowledge, clues);
  }

  #open(cell: Cell): void {
    const near = this.knowledge.around[cell];
    let number = 0;
    for (let i = 0; i < near.length; i++) number += this.#mines[near[i]];
    this.knowledge.open(cell, number);
    this.#safeCellsLeft--;
  }
}
