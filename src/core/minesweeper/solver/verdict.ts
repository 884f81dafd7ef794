import type { Cell } from '../../grid.ts';
import type { Position } from '../position.ts';
import { type Knowledge, MINE, OPEN, SAFE, UNKNOWN } from '../../deduction/knowledge.ts';
import { oddsOf } from '../../deduction/odds.ts';
import { nearestFirst } from '../../deduction/proof.ts';
import { COUNT_BUDGET, type Survey, readNumbers, readPairs, survey } from '../../deduction/survey.ts';
import { LayoutCount } from '../../deduction/layout-count.ts';

export type Verdict =
  | { readonly kind: 'safe' }
  /** Nothing was certain. `lowest` is the least risk that any cell offered. */
  | { readonly kind: 'forced'; readonly risk: number; readonly lowest: number; readonly exact: boolean }
  /** A guess, while the cell `safe` could be proven. */
  | { readonly kind: 'needless'; readonly risk: number; readonly safe: Cell; readonly exact: boolean };

/** Judges revealing `cells`, one or a chord's, by the position before. The risk is of any mine among them. */
export function judge(position: Position, cells: readonly Cell[]): Verdict {
  const knowledge = readNumbers(position);
  const risky = (): Cell[] =>
    cells.filter((cell) => knowledge.state[cell] !== SAFE && knowledge.state[cell] !== OPEN);
  if (risky().length === 0) return { kind: 'safe' };

  // The safe cell to point at is one that the simplest means find.
  let safe = nearestSafe(knowledge, cells[0]);
  readPairs(knowledge);
  safe ??= nearestSafe(knowledge, cells[0]);
  const surveyed = survey(position, knowledge);
  safe ??= nearestSafe(knowledge, cells[0]);
  if (risky().length === 0) return { kind: 'safe' };

  const { odds, exact } = oddsOf(surveyed);
  const risk = jointRisk(surveyed, odds, risky());
  if (safe !== undefined) return { kind: 'needless', risk, safe, exact };
  const lowest = odds.reduce((least, chance) => (chance < least ? chance : least), 1);
  return { kind: 'forced', risk, lowest, exact };
}

function nearestSafe(knowledge: Knowledge, near: Cell): Cell | undefined {
  return nearestFirst(knowledge, knowledge.cellsThatAre(SAFE), near)[0];
}

function jointRisk({ knowledge, layouts }: Survey, odds: Float64Array, cells: readonly Cell[]): number {
  if (cells.length === 1) return odds[cells[0]];
  if (cells.some((cell) => knowledge.state[cell] === MINE)) return 1;
  const ifIndependent = 1 - cells.reduce((chance, cell) => chance * (1 - odds[cell]), 1);
  if (!layouts) return ifIndependent;

  const before = knowledge.trail.length;
  for (const cell of cells) if (knowledge.state[cell] === UNKNOWN) knowledge.settle(cell, SAFE);
  const allSafe = knowledge.follow()
    ? LayoutCount.of(knowledge, knowledge.clues(), { left: COUNT_BUDGET })
    : 'impossible';
  knowledge.rewind(before);
  if (allSafe instanceof LayoutCount) return 1 - Math.exp(allSafe.logLayouts - layouts.logLayouts);
  return allSafe === 'impossible' ? 1 : ifIndependent;
}
