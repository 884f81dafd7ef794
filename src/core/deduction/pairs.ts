// Two counts compared. If one needs more mines than the other by as many as it has cells of its
// own, those cells are all mines, the shared cells meet the other's need, and the other's own are safe.
import type { Cell } from '../grid.ts';
import { type Certain, type Clue, type Knowledge, UNKNOWN } from './knowledge.ts';

export interface Pair {
  readonly more: Clue;
  readonly fewer: Clue;
}

/** The comparisons with this clue that prove something. */
export function pairsWith({ state, cluesOn }: Knowledge, clue: Clue): Pair[] {
  const others: Clue[] = [];
  for (const cell of clue.cells) {
    if (state[cell] !== UNKNOWN) continue;
    for (const other of cluesOn[cell]) if (other !== clue && other.mark++ === 0) others.push(other);
  }
  const pairs: Pair[] = [];
  for (const other of others) {
    const shared = other.mark;
    other.mark = 0;
    if (clue.room === shared && other.room === shared) continue;
    if (clue.need - other.need === clue.room - shared) pairs.push({ more: clue, fewer: other });
    else if (other.need - clue.need === other.room - shared) pairs.push({ more: other, fewer: clue });
  }
  return pairs;
}

export function splitPair({ state, cluesOn }: Knowledge, { more, fewer }: Pair): Certain {
  const ownCells = ({ cells }: Clue, other: Clue): Cell[] =>
    cells.filter((cell) => state[cell] === UNKNOWN && !cluesOn[cell].includes(other));
  return { mines: ownCells(more, fewer), safe: ownCells(fewer, more) };
}

/** Settles all that follows from these clues by pairs and single counts. False on a contradiction. */
export function comparePairs(
  knowledge: Knowledge,
  clues: readonly Clue[],
  mayCompare: (pair: Pair) => boolean = () => true,
): boolean {
  const waiting = [...clues];
  while (waiting.length > 0) {
    const clue = waiting.pop()!;
    const pair = pairsWith(knowledge, clue).find(mayCompare);
    if (!pair) continue;
    const before = knowledge.trail.length;
    knowledge.settleAll(splitPair(knowledge, pair));
    if (!knowledge.follow()) return false;
    waiting.push(clue);
    for (const changed of knowledge.cluesChangedSince(before)) waiting.push(changed);
  }
  return true;
}
