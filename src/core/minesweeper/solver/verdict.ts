import { analyse, prove } from '../../deduction/analyse.ts';
import { MINE, SAFE, UNKNOWN } from '../../deduction/knowledge.ts';
import { type Verdict, judgeGuess } from '../../deduction/verdict.ts';
import { type Cell, cellAt, neighbours } from '../../grid.ts';
import { revealedBy } from '../frontier.ts';
import type { MinesMove } from '../moves.ts';
import { Face, type Position } from '../position.ts';
import { explainCells } from './explain-cells.ts';
import type { PatternProof } from './pattern.ts';
import { GridKnowledge, nearestFirst } from './grid-knowledge.ts';

/** Its `safe` cell is one of `wrongFlags` only if no other was certain. */
export type GuessVerdict = Verdict<Cell> & {
  /** The flags on safe cells that a chord counted. */
  readonly wrongFlags: readonly Cell[];
  /**
   * What was there to see: that such a flag was wrong, or else that a revealed cell was a mine, or else
   * that `safe` was safe. Missing if none of that could be proven, or `safe` is the marked start.
   */
  readonly explanation?: PatternProof;
};

export type MoveVerdict = { readonly kind: 'safe' } | GuessVerdict;

/** Judges a reveal or a chord by the position before it. The one after it shows which flags were wrong. */
export function judgeMove(before: Position, move: MinesMove, after: Position): MoveVerdict {
  const counted = move.kind === 'chord' ? neighbours(before, cellAt(before, move.at)) : [];
  const wrongFlags = counted.filter((cell) => after.faces[cell] === Face.wrongFlag);
  return judgeReveal(before, revealedBy(before, move), wrongFlags);
}

/** Judges revealing `cells`, one or a chord's, by the position before. */
export function judgeReveal(
  position: Position,
  cells: readonly Cell[],
  wrongFlags: readonly Cell[] = [],
): MoveVerdict {
  const knowledge = new GridKnowledge(position);
  const areSafe = (): boolean => cells.every((cell) => knowledge.state[cell] === SAFE);
  prove(knowledge, 'easy');
  if (areSafe()) return { kind: 'safe' };

  // The safe cell to point at is one that the simplest means find.
  const nearest = (safe: readonly Cell[]): Cell | undefined =>
    nearestFirst(knowledge, safe, cells[0]).find((cell) => !wrongFlags.includes(cell));
  let safe = nearest(position.knownSafe ?? []) ?? nearest(knowledge.safeToReveal());
  prove(knowledge, 'normal');
  safe ??= nearest(knowledge.safeToReveal());
  const analysis = analyse(knowledge);
  const disproved = wrongFlags.filter((cell) => knowledge.state[cell] === SAFE);
  safe ??= nearest(knowledge.safeToReveal()) ?? disproved.at(0);
  if (areSafe()) return { kind: 'safe' };

  const provenMines = cells.filter((cell) => knowledge.state[cell] === MINE);
  const targets = [disproved, provenMines, safe === undefined ? [] : [safe]]
    .map((list) => list.filter((cell) => !position.knownSafe?.includes(cell)))
    .find((list) => list.length > 0);
  const explanation = targets && explainCells(position, knowledge, targets);
  // Where a chain of steps led there, the step that is shown may have a safe cell of its own.
  if (safe !== undefined && targets?.includes(safe)) safe = nearest(explanation!.pattern.safe) ?? safe;
  return { ...judgeGuess(analysis, cells, knowledge.cellsThatAre(UNKNOWN), safe), wrongFlags, explanation };
}
