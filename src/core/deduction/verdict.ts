// The verdict on a move that nothing had proven safe, in any game with counts.
import type { Cell } from '../grid.ts';
import { type Analysis, COUNT_BUDGET } from './analyse.ts';
import { MINE, SAFE, UNKNOWN } from './knowledge.ts';
import { LayoutCount } from './layout-count.ts';
import { oddsOf } from './odds.ts';

/** `Way` is how a game names a safe move. */
export type Verdict<Way> = {
  /** The chance of any mine among the cells that the move staked. 1 means proven. */
  readonly risk: number;
  readonly exact: boolean;
} & (
  | { readonly kind: 'needless'; readonly safe: Way }
  /** No move was safe. `lowest` is the least risk that any offered. */
  | { readonly kind: 'forced'; readonly lowest: number }
);

/** `safe` is a move that was safe instead, if any was. `choices` are the cells that could have been staked. */
export function judgeGuess<Way>(
  analysis: Analysis,
  staked: readonly Cell[],
  choices: readonly Cell[],
  safe: Way | undefined,
): Verdict<Way> {
  const { odds, exact } = oddsOf(analysis);
  const risk = jointRisk(analysis, odds, staked);
  if (safe !== undefined) return { kind: 'needless', risk, exact, safe };
  return {
    kind: 'forced',
    risk,
    exact,
    lowest: choices.reduce((least, cell) => Math.min(least, odds[cell]), risk),
  };
}

function jointRisk({ knowledge, layouts }: Analysis, odds: Float64Array, staked: readonly Cell[]): number {
  if (staked.some((cell) => knowledge.state[cell] === MINE)) return 1;
  const cells = knowledge.cellsThatAre(UNKNOWN, staked);
  if (cells.length === 1) return odds[cells[0]];
  const ifIndependent = 1 - cells.reduce((chance, cell) => chance * (1 - odds[cell]), 1);
  if (!layouts) return ifIndependent;

  const before = knowledge.trail.length;
  for (const cell of cells) knowledge.settle(cell, SAFE);
  const allSafe = knowledge.follow()
    ? LayoutCount.of(knowledge, knowledge.clues(), { left: COUNT_BUDGET })
    : 'impossible';
  knowledge.rewind(before);
  if (allSafe instanceof LayoutCount) return 1 - Math.exp(allSafe.logLayouts - layouts.logLayouts);
  return allSafe === 'impossible' ? 1 : ifIndependent;
}
