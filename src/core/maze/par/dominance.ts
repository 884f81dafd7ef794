// Most states differ from another only in which mines and bonuses are gone, and can be dropped.
// Two states are compared when they share a cell, a moment, their R and their broken walls. One can
// then copy any route of the other, move for move, if its bag makes up for each H and T that only
// the other can still pick up. It outdoes the other if its lead in steps also pays for an explosion
// on each mine that only it can still meet, and for each F that it is short of. An explosion moves
// the count by 5 more than a step does, so the copy meets every shuffle at the same move.
import { MINE_PENALTY, PERIOD } from '../step.ts';
import { sameMembers, surplus } from './persistent-set.ts';
import type { Puzzle } from './puzzle.ts';
import type { State } from './state.ts';

/** With very many items few states outdo another, and comparing them all would take for ever. */
const MAX_COMPARED = 100;

export interface KeptState {
  readonly state: State;
  /** Set once a later state has outdone this one. */
  outdone: boolean;
  next: KeptState | undefined;
}

export class DominanceTable {
  readonly #puzzle: Puzzle;
  readonly #mineWeights: Float64Array | undefined;
  readonly #groups = new Map<number, KeptState>();

  /** A mine that weighs Infinity is one that no lead in steps makes up for. */
  constructor(puzzle: Puzzle, mineWeights?: Float64Array) {
    this.#puzzle = puzzle;
    this.#mineWeights = mineWeights;
  }

  outdo(state: State): boolean {
    let rival = this.#groups.get(this.#groupOf(state));
    for (let count = 0; rival && count < MAX_COMPARED; rival = rival.next, count++) {
      if (this.#outdoes(rival.state, state)) return true;
    }
    return false;
  }

  add(state: State): KeptState {
    const group = this.#groupOf(state);
    const entry: KeptState = { state, outdone: false, next: this.#groups.get(group) };
    this.#groups.set(group, entry);
    for (let kept = entry, count = 0; kept.next && count < MAX_COMPARED; count++) {
      const rival: KeptState = kept.next;
      rival.outdone = this.#outdoes(state, rival.state);
      if (rival.outdone) kept.next = rival.next;
      else kept = rival;
    }
    return entry;
  }

  #groupOf(state: State): number {
    const { cell, steps, shuffles, hopped, inventory } = state;
    const moment = shuffles * PERIOD + (steps % PERIOD);
    const hash =
      Math.imul((moment << 16) + cell, 0x9e3779b1) + hopped + (inventory.takenR.hash ^ inventory.broken.hash);
    if (!this.#puzzle.nearsZero(state)) return hash & 0x3fffffff;
    return (
      (hash +
        (inventory.takenF.hash ^ inventory.takenH.hash ^ inventory.takenT.hash ^ inventory.takenMines.hash)) &
      0x3fffffff
    );
  }

  #outdoes(one: State, other: State): boolean {
    const lead = other.steps - one.steps;
    const a = one.inventory;
    const b = other.inventory;
    if (lead < 0 || a.H < b.H || a.T < b.T || a.R !== b.R || lead % PERIOD !== 0) return false;
    if (one.cell !== other.cell || one.shuffles !== other.shuffles || one.hopped !== other.hopped)
      return false;
    if (a === b && lead === 0) return true;
    if (a.H < b.H + surplus(a.takenH, b.takenH) || a.T < b.T + surplus(a.takenT, b.takenT)) return false;
    const shortOfF = b.F + surplus(a.takenF, b.takenF) - a.F;
    if (MINE_PENALTY * (shortOfF + surplus(b.takenMines, a.takenMines, this.#mineWeights)) > lead)
      return false;
    if (!sameMembers(a.takenR, b.takenR) || !sameMembers(a.broken, b.broken)) return false;
    // An H that meets 0 steps moves the shuffles, so there the copy must keep the very same count.
    return (
      !this.#puzzle.nearsZero(one) ||
      (lead === 0 &&
        a.F === b.F &&
        sameMembers(a.takenF, b.takenF) &&
        sameMembers(a.takenMines, b.takenMines))
    );
  }
}
