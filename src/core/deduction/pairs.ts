// Two numbers compared. If one needs more mines than the other by as many as it has cells of its
// own, those cells are all mines, the shared cells meet the other's need, and the other's own are safe.
import type { Cell } from '../grid.ts';
import { type Certain, settleAll } from './certain.ts';
import { type Knowledge, OPEN, UNKNOWN } from './knowledge.ts';

export interface Pair {
  readonly more: Cell;
  readonly fewer: Cell;
}

/** The comparisons with this clue that prove something. */
export function pairsWith({ around, state, need, room }: Knowledge, clue: Cell): Pair[] {
  const others: Cell[] = [];
  const shared: number[] = [];
  for (const cell of around[clue]) {
    if (state[cell] !== UNKNOWN) continue;
    for (const other of around[cell]) {
      if (state[other] !== OPEN || other === clue) continue;
      const index = others.indexOf(other);
      if (index >= 0) shared[index]++;
      else shared[others.push(other) - 1] = 1;
    }
  }
  const pairs: Pair[] = [];
  for (let i = 0; i < others.length; i++) {
    const other = others[i];
    if (room[clue] === shared[i] && room[other] === shared[i]) continue;
    if (need[clue] - need[other] === room[clue] - shared[i]) pairs.push({ more: clue, fewer: other });
    else if (need[other] - need[clue] === room[other] - shared[i]) pairs.push({ more: other, fewer: clue });
  }
  return pairs;
}

export function splitPair(knowledge: Knowledge, pair: Pair): Certain & { shared: Cell[] } {
  const more = knowledge.neighboursThatAre(UNKNOWN, pair.more);
  const fewer = knowledge.neighboursThatAre(UNKNOWN, pair.fewer);
  return {
    mines: more.filter((cell) => !fewer.includes(cell)),
    shared: more.filter((cell) => fewer.includes(cell)),
    safe: fewer.filter((cell) => !more.includes(cell)),
  };
}

/** Settles all that follows from these clues by pairs and single numbers. False on a contradiction. */
export function comparePairs(knowledge: Knowledge, clues: readonly Cell[]): boolean {
  const waiting = [...clues];
  while (waiting.length > 0) {
    const clue = waiting.pop()!;
    const [pair] = pairsWith(knowledge, clue);
    if (!pair) continue;
    const before = knowledge.trail.length;
    settleAll(knowledge, splitPair(knowledge, pair));
    if (!knowledge.follow()) return false;
    waiting.push(clue);
    for (const changed of knowledge.cluesChangedSince(before)) waiting.push(changed);
  }
  return true;
}
