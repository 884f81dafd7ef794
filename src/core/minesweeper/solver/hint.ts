// A hint reasons as a player does: from the numbers, and from the flags that are provably right.
// Mines that are proven but not flagged are not leaned on. They are hints of their own.
import type { Cell } from '../../grid.ts';
import { Face, type Position } from '../position.ts';
import { bestCellsOf } from './best-move.ts';
import { Knowledge, MINE, SAFE, UNKNOWN } from '../../deduction/knowledge.ts';
import { pairsWith, splitPair } from '../../deduction/pairs.ts';
import {
  PROOF_BUDGET,
  type Proof,
  cluesBeside,
  leanProof,
  nearestFirst,
  provenLocally,
  smallestGroup,
} from '../../deduction/proof.ts';
import { survey } from '../../deduction/survey.ts';

/** How many of the nearest certain cells compete for the shortest large proof. */
const LARGE_PROOF_TRIES = 12;

type Reason =
  /** `need` is what `number` lacks once its given mines are counted. */
  | { readonly kind: 'single'; readonly number: number; readonly need: number }
  /**
   * `values` and `needs` go with `numbers`, the needier first. Its own cells are the `mines`,
   * the `shared` cells hold all that the second needs, and the second's own cells are `safe`.
   */
  | { readonly kind: 'pair'; readonly values: number[]; readonly needs: number[]; readonly shared: Cell[] }
  | { readonly kind: 'group' }
  /** `minesLeft` is the total less every provably right flag. */
  | { readonly kind: 'count'; readonly minesLeft: number };

export type Hint =
  /** `given` are the provably right flags that touch the numbers. */
  | (Reason & Proof & { readonly given: Cell[] })
  | { readonly kind: 'wrongFlag'; readonly cell: Cell; readonly numbers: Cell[] }
  | { readonly kind: 'guess'; readonly cell: Cell; readonly risk: number; readonly exact: boolean };

/** The simplest thing left to see, and among equals the nearest to `near`. */
export function findHint(position: Position, near?: Cell): Hint {
  const surveyed = survey(position);
  const proven = surveyed.knowledge;
  const isFlag = (cell: Cell): boolean => position.faces[cell] === Face.flag;
  const seen = new Knowledge(position);
  for (const cell of proven.cellsThatAre(MINE)) if (isFlag(cell)) seen.settle(cell, MINE);

  const safe = proven.cellsThatAre(SAFE);
  const [wrong] = nearestFirst(seen, safe.filter(isFlag), near);
  if (wrong !== undefined) return { kind: 'wrongFlag', cell: wrong, numbers: numbersClearing(seen, wrong) };

  const news = [...safe, ...proven.cellsThatAre(MINE).filter((cell) => !isFlag(cell))];
  if (news.length === 0) {
    const { cells, risk } = bestCellsOf(surveyed);
    return { kind: 'guess', cell: cells[0], risk, exact: surveyed.layouts !== undefined };
  }
  const targets = nearestFirst(seen, news, near);
  const clues = nearestFirst(seen, seen.clues(), near);
  const deduction =
    single(position, seen, clues) ??
    pair(position, seen, clues) ??
    larger(seen, targets) ??
    unexplained(seen, targets[0], proven.state[targets[0]] === SAFE);
  const given = new Set(deduction.numbers.flatMap((number) => seen.neighboursThatAre(MINE, number)));
  return { ...deduction, given: [...given] };
}

function single({ faces }: Position, seen: Knowledge, clues: readonly Cell[]): (Reason & Proof) | undefined {
  const clue = clues.find((cell) => seen.need[cell] === 0 || seen.need[cell] === seen.room[cell]);
  if (clue === undefined) return undefined;
  const need = seen.need[clue];
  const cells = seen.neighboursThatAre(UNKNOWN, clue);
  const [safe, mines] = need === 0 ? [cells, []] : [[], cells];
  return { kind: 'single', numbers: [clue], number: faces[clue], need, safe, mines };
}

function pair({ faces }: Position, seen: Knowledge, clues: readonly Cell[]): (Reason & Proof) | undefined {
  for (const clue of clues) {
    const [found] = pairsWith(seen, clue);
    if (!found) continue;
    const numbers = [found.more, found.fewer];
    const values = numbers.map((cell) => faces[cell]);
    const needs = numbers.map((cell) => seen.need[cell]);
    return { kind: 'pair', numbers, values, needs, ...splitPair(seen, found) };
  }
  return undefined;
}

function larger(seen: Knowledge, targets: readonly Cell[]): (Reason & Proof) | undefined {
  const { minesLeft, unknownCells } = seen;
  // When the total alone settles every cell, no group is as plain.
  if (minesLeft > 0 && minesLeft < unknownCells) {
    const local = provenLocally(seen, targets);
    const group =
      smallestGroup(seen, cluesBeside(seen, local), ({ safe, mines }) => safe.length + mines.length > 0) ??
      shortestProof(seen, local, false);
    if (group) return { kind: 'group', ...group };
  }
  const count = shortestProof(seen, targets, true);
  return count && { kind: 'count', minesLeft, ...count };
}

function shortestProof(seen: Knowledge, targets: readonly Cell[], withTotal: boolean): Proof | undefined {
  const budget = { left: PROOF_BUDGET };
  return targets
    .slice(0, LARGE_PROOF_TRIES)
    .flatMap((target) => leanProof(seen, target, withTotal, budget) ?? [])
    .sort((a, b) => a.numbers.length - b.numbers.length)[0];
}

/** For a cell that is proven by more numbers than there is budget to pick out. */
function unexplained(seen: Knowledge, cell: Cell, isSafe: boolean): Reason & Proof {
  return { kind: 'group', numbers: seen.clues(), safe: isSafe ? [cell] : [], mines: isSafe ? [] : [cell] };
}

function numbersClearing(seen: Knowledge, cell: Cell): Cell[] {
  const proof =
    smallestGroup(seen, cluesBeside(seen, [cell]), ({ safe }) => safe.includes(cell)) ??
    leanProof(seen, cell, false, { left: PROOF_BUDGET }) ??
    leanProof(seen, cell, true, { left: PROOF_BUDGET });
  return proof?.numbers ?? seen.clues();
}
