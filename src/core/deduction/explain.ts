// One step of reasoning, told as a player would make it: which counts, and what they prove.
import type { Grade } from '../grade.ts';
import type { Cell } from '../grid.ts';
import { minBy } from '../math.ts';
import { type Clue, type Knowledge, MINE, SAFE, UNKNOWN } from './knowledge.ts';
import { type Pair, pairsWith, splitPair } from './pairs.ts';
import {
  PROOF_BUDGET,
  type Proof,
  cellsOf,
  indexesOf,
  leanProof,
  provenLocally,
  smallestGroup,
} from './proof.ts';

/** How many of the nearest certain cells compete for the shortest large proof. */
const LARGE_PROOF_TRIES = 12;

export type Reason =
  /** `need` is what `number` lacks once its given mines are counted. */
  | { readonly kind: 'single'; readonly number: number; readonly need: number }
  /**
   * `values` and `needs` go with `counts`, the one that needs more mines first. Its own cells are the
   * `mines`, the shared cells hold all that the second needs, and the second's own cells are `safe`.
   */
  | { readonly kind: 'pair'; readonly values: number[]; readonly needs: number[] }
  | { readonly kind: 'group' }
  /** `minesLeft` is the total less every known mine. */
  | { readonly kind: 'count'; readonly minesLeft: number };

/** `given` are the known mines among the counts' cells. */
export type Deduction = Reason & Proof & { readonly given: Cell[] };

export const GRADE_OF: Record<Reason['kind'], Grade> = {
  single: 'easy',
  pair: 'normal',
  group: 'hard',
  count: 'hard',
};

/**
 * The steps that lead from `seen` to a proof about `goal`, simplest means first, less those that the
 * last does not lean on. `proven` holds all that follows from `seen`. The steps are settled in `seen`.
 */
export function deductionsFor(seen: Knowledge, proven: Knowledge, goal: Cell): Deduction[] {
  const clues = seen.cluesNear(goal);
  const steps: Deduction[] = [];
  while (seen.state[goal] === UNKNOWN) {
    const step = bySimpleMeans(seen, clues) ?? byMany(seen, proven, [goal]);
    seen.settleAll(step);
    steps.push(step);
  }
  const leanedOn = new Set([goal]);
  let needsAll = false;
  const needed = steps.toReversed().filter(({ kind, counts, safe, mines }) => {
    if (!needsAll && ![...safe, ...mines].some((cell) => leanedOn.has(cell))) return false;
    needsAll ||= kind === 'count';
    for (const cell of cellsOf(seen, counts)) leanedOn.add(cell);
    return true;
  });
  return needed.reverse();
}

/** The first of these clues that proves something alone, or else the first that does with one other. */
export function bySimpleMeans(seen: Knowledge, clues: readonly Clue[]): Deduction | undefined {
  for (const clue of clues) {
    const single = bySingle(seen, clue);
    if (single) return single;
  }
  for (const clue of clues) {
    const [pair] = pairsWith(seen, clue);
    if (pair) return byPair(seen, pair);
  }
  return undefined;
}

export function bySingle(
  seen: Knowledge,
  { index, cells, mines: number, need, room }: Clue,
): Deduction | undefined {
  if (room === 0 || (need > 0 && need < room)) return undefined;
  const unknown = seen.cellsThatAre(UNKNOWN, cells);
  const [safe, mines] = need === 0 ? [unknown, []] : [[], unknown];
  return withGiven(seen, { kind: 'single', counts: [index], number, need, safe, mines });
}

export function byPair(seen: Knowledge, pair: Pair): Deduction {
  const clues = [pair.more, pair.fewer];
  const values = clues.map(({ mines }) => mines);
  const needs = clues.map(({ need }) => need);
  return withGiven(seen, { kind: 'pair', counts: indexesOf(clues), values, needs, ...splitPair(seen, pair) });
}

/** A proof by a group of counts or by the total, at or near the first of `targets`, which are all proven. */
export function byMany(seen: Knowledge, proven: Knowledge, targets: readonly Cell[]): Deduction {
  const { minesLeft, unknownCells } = seen;
  const hasTotal = seen.total !== undefined;
  // When the total alone settles every cell, no group is as plain.
  if (!hasTotal || (minesLeft > 0 && minesLeft < unknownCells)) {
    const local = provenLocally(seen, targets);
    const group =
      smallestGroup(seen, local, ({ safe, mines }) => safe.length + mines.length > 0) ??
      shortestProof(seen, local, false);
    if (group) return withGiven(seen, { kind: 'group', ...group });
  }
  const count = hasTotal && shortestProof(seen, targets, true);
  if (count) return withGiven(seen, { kind: 'count', minesLeft, ...count });

  // The proof takes more counts than there is budget to pick out.
  const [safe, mines] = proven.state[targets[0]] === SAFE ? [[targets[0]], []] : [[], [targets[0]]];
  return withGiven(seen, { kind: 'group', counts: indexesOf(seen.clues()), safe, mines });
}

function shortestProof(seen: Knowledge, targets: readonly Cell[], withTotal: boolean): Proof | undefined {
  const budget = { left: PROOF_BUDGET };
  const proofs = targets
    .slice(0, LARGE_PROOF_TRIES)
    .flatMap((target) => leanProof(seen, target, withTotal, budget) ?? []);
  return minBy(proofs, ({ counts }) => counts.length);
}

function withGiven(seen: Knowledge, step: Reason & Proof): Deduction {
  return { ...step, given: seen.cellsThatAre(MINE, cellsOf(seen, step.counts)) };
}
