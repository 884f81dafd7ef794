import { MINE, OPEN, SAFE, UNKNOWN } from '../../deduction/knowledge.ts';
import { LayoutCount } from '../../deduction/layout-count.ts';
import { oddsOf } from '../../deduction/odds.ts';
import { nearestFirst } from '../../deduction/proof.ts';
import { COUNT_BUDGET, type Analysis, readNumbers, readPairs, analyse } from '../../deduction/analyse.ts';
import { type Cell, cellAt, neighbours } from '../../grid.ts';
import { revealedBy } from '../frontier.ts';
import type { MinesMove } from '../moves.ts';
import { Face, type Position } from '../position.ts';
import { explainCells } from './explain-cells.ts';
import type { PatternProof } from './pattern.ts';

interface Risk {
  /** The chance of any mine among the cells. */
  readonly risk: number;
  readonly exact: boolean;
  /** The flags on safe cells that a chord counted. */
  readonly wrongFlags: readonly Cell[];
  /**
   * What was there to see: that such a flag was wrong, or else that a revealed cell was a mine, or else
   * that `safe` was safe. Missing if none of that could be proven, or `safe` is the marked start.
   */
  readonly explanation?: PatternProof;
}

export type GuessVerdict =
  /** No cell was certain to be safe. `lowest` is the least risk that any offered. */
  | (Risk & { readonly kind: 'forced'; readonly lowest: number })
  /** A guess, while the cell `safe` was certain. It is one of `wrongFlags` only if no other was. */
  | (Risk & { readonly kind: 'needless'; readonly safe: Cell });

export type Verdict = { readonly kind: 'safe' } | GuessVerdict;

/** Judges a reveal or a chord by the position before it. The one after it shows which flags were wrong. */
export function judgeMove(before: Position, move: MinesMove, after: Position): Verdict {
  const counted = move.kind === 'chord' ? neighbours(before, cellAt(before, move.at)) : [];
  const wrongFlags = counted.filter((cell) => after.faces[cell] === Face.wrongFlag);
  return judge(before, revealedBy(before, move), wrongFlags);
}

/** Judges revealing `cells`, one or a chord's, by the position before. */
export function judge(position: Position, cells: readonly Cell[], wrongFlags: readonly Cell[] = []): Verdict {
  const knowledge = readNumbers(position);
  const risky = (): Cell[] =>
    cells.filter((cell) => knowledge.state[cell] !== SAFE && knowledge.state[cell] !== OPEN);
  if (risky().length === 0) return { kind: 'safe' };

  // The safe cell to point at is one that the simplest means find.
  const nearest = (safe: readonly Cell[]): Cell | undefined =>
    nearestFirst(knowledge, safe, cells[0]).find((cell) => !wrongFlags.includes(cell));
  let safe = nearest(position.knownSafe ?? []) ?? nearest(knowledge.cellsThatAre(SAFE));
  readPairs(knowledge);
  safe ??= nearest(knowledge.cellsThatAre(SAFE));
  const analysis = analyse(position, knowledge);
  const disproved = wrongFlags.filter((cell) => knowledge.state[cell] === SAFE);
  safe ??= nearest(knowledge.cellsThatAre(SAFE)) ?? disproved.at(0);
  if (risky().length === 0) return { kind: 'safe' };

  const provenMines = cells.filter((cell) => knowledge.state[cell] === MINE);
  const targets = [disproved, provenMines, safe === undefined ? [] : [safe]]
    .map((list) => list.filter((cell) => !position.knownSafe?.includes(cell)))
    .find((list) => list.length > 0);
  const explanation = targets && explainCells(position, knowledge, targets);
  const { odds, exact } = oddsOf(analysis);
  const guess = { risk: jointRisk(analysis, odds, risky()), exact, wrongFlags, explanation };
  if (safe === undefined) {
    return { ...guess, kind: 'forced', lowest: odds.reduce((least, one) => (one < least ? one : least), 1) };
  }
  // Where a chain of steps led there, the step that is shown may have a safe cell of its own.
  const shown = targets?.includes(safe) ? nearest(explanation!.pattern.safe) : undefined;
  return { ...guess, kind: 'needless', safe: shown ?? safe };
}

function jointRisk({ knowledge, layouts }: Analysis, odds: Float64Array, cells: readonly Cell[]): number {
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
