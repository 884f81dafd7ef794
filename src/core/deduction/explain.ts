// One step of reasoning, told as a player would make it: which numbers, and what they prove.
import type { Grade } from '../grade.ts';
import type { Cell } from '../grid.ts';
import { settleAll } from './certain.ts';
import { type Knowledge, MINE, SAFE, UNKNOWN } from './knowledge.ts';
import { type Pair, pairsWith, splitPair } from './pairs.ts';
import {
  PROOF_BUDGET,
  type Proof,
  cluesBeside,
  leanProof,
  nearestFirst,
  provenLocally,
  smallestGroup,
} from './proof.ts';

/** How many of the nearest certain cells compete for the shortest large proof. */
const LARGE_PROOF_TRIES = 12;

export type Reason =
  /** `need` is what `number` lacks once its given mines are counted. */
  | { readonly kind: 'single'; readonly number: number; readonly need: number }
  /**
   * `values` and `needs` go with `numbers`, the one that needs more mines first. Its own cells are the
   * `mines`, the `shared` cells hold all that the second needs, and the second's own cells are `safe`.
   */
  | { readonly kind: 'pair'; readonly values: number[]; readonly needs: number[]; readonly shared: Cell[] }
  | { readonly kind: 'group' }
  /** `minesLeft` is the total less every known mine. */
  | { readonly kind: 'count'; readonly minesLeft: number };

/** `given` are the known mines that touch the numbers. */
export type Deduction = Reason & Proof & { readonly given: Cell[] };

export const GRADE_OF: Record<Reason['kind'], Grade> = {
  single: 'easy',
  pair: 'normal',
  group: 'hard',
  count: 'hard',
};

/**
 * The simplest step from `seen`, and among equals the nearest to `near`.
 * `proven` holds all that follows from `seen`, which must be something.
 */
export function simplestDeduction(seen: Knowledge, proven: Knowledge, near?: Cell): Deduction {
  const simple = bySimpleMeans(seen, nearestFirst(seen, seen.clues(), near));
  if (simple) return simple;
  const news = seen.cellsThatAre(UNKNOWN).filter((cell) => proven.state[cell] !== UNKNOWN);
  return byMany(seen, proven, nearestFirst(seen, news, near));
}

/**
 * The steps that lead from `seen` to a proof about `goal`, simplest means first, less those that the
 * last does not lean on. `proven` holds all that follows from `seen`. The steps are settled in `seen`.
 */
export function deductionsFor(seen: Knowledge, proven: Knowledge, goal: Cell): Deduction[] {
  const clues = nearestFirst(seen, seen.clues(), goal);
  const steps: Deduction[] = [];
  while (seen.state[goal] === UNKNOWN) {
    const step = bySimpleMeans(seen, clues) ?? byMany(seen, proven, [goal]);
    settleAll(seen, step);
    steps.push(step);
  }
  const leanedOn = new Set([goal]);
  let needsAll = false;
  const needed = steps.toReversed().filter(({ kind, numbers, safe, mines }) => {
    if (!needsAll && ![...safe, ...mines].some((cell) => leanedOn.has(cell))) return false;
    needsAll ||= kind === 'count';
    for (const number of numbers) for (const cell of seen.around[number]) leanedOn.add(cell);
    return true;
  });
  return needed.reverse();
}

function bySimpleMeans(seen: Knowledge, clues: readonly Cell[]): Deduction | undefined {
  for (const clue of clues) {
    const single = seen.isClue(clue) && bySingle(seen, clue);
    if (single) return single;
  }
  for (const clue of clues) {
    const [pair] = pairsWith(seen, clue);
    if (pair) return byPair(seen, pair);
  }
  return undefined;
}

export function bySingle(seen: Knowledge, clue: Cell): Deduction | undefined {
  const need = seen.need[clue];
  if (need > 0 && need < seen.room[clue]) return undefined;
  const cells = seen.neighboursThatAre(UNKNOWN, clue);
  const [safe, mines] = need === 0 ? [cells, []] : [[], cells];
  return withGiven(seen, { kind: 'single', numbers: [clue], number: seen.shown[clue], need, safe, mines });
}

export function byPair(seen: Knowledge, pair: Pair): Deduction {
  const numbers = [pair.more, pair.fewer];
  const values = numbers.map((cell) => seen.shown[cell]);
  const needs = numbers.map((cell) => seen.need[cell]);
  return withGiven(seen, { kind: 'pair', numbers, values, needs, ...splitPair(seen, pair) });
}

/** A proof by a group of numbers or by the total, at or near the first of `targets`, which are all proven. */
export function byMany(seen: Knowledge, proven: Knowledge, targets: readonly Cell[]): Deduction {
  const { hasTotal, minesLeft, unknownCells } = seen;
  // When the total alone settles every cell, no group is as plain.
  if (!hasTotal || (minesLeft > 0 && minesLeft < unknownCells)) {
    const local = provenLocally(seen, targets);
    const group =
      smallestGroup(seen, cluesBeside(seen, local), ({ safe, mines }) => safe.length + mines.length > 0) ??
      shortestProof(seen, local, false);
    if (group) return withGiven(seen, { kind: 'group', ...group });
  }
  const count = hasTotal && shortestProof(seen, targets, true);
  if (count) return withGiven(seen, { kind: 'count', minesLeft, ...count });

  // The proof takes more numbers than there is budget to pick out.
  const [safe, mines] = proven.state[targets[0]] === SAFE ? [[targets[0]], []] : [[], [targets[0]]];
  return withGiven(seen, { kind: 'group', numbers: seen.clues(), safe, mines });
}

function shortestProof(seen: Knowledge, targets: readonly Cell[], withTotal: boolean): Proof | undefined {
  const budget = { left: PROOF_BUDGET };
  return targets
    .slice(0, LARGE_PROOF_TRIES)
    .flatMap((target) => leanProof(seen, target, withTotal, budget) ?? [])
    .sort((a, b) => a.numbers.length - b.numbers.length)[0];
}

function withGiven(seen: Knowledge, step: Reason & Proof): Deduction {
  const given = new Set(step.numbers.flatMap((number) => seen.neighboursThatAre(MINE, number)));
  return { ...step, given: [...given] };
}
