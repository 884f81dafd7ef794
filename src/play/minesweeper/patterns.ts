// A deduction in a beginner's words, and the cells that they speak of.
import type { Cell } from '../../core/grid.ts';
import type { PatternProof, Pattern } from '../../core/minesweeper/solver/pattern.ts';
import { t } from '../../systems/language.ts';
import { sentences } from '../text/figures.ts';
import { lit, describeDeduction } from '../text/explanation.ts';
import type { Light } from '../pictures.ts';

export function lightPattern({ given, numbers, safe, cleared, mines }: Pattern): Map<Cell, Light> {
  return lit({ given, clue: numbers, 'is-safe': [...cleared, ...safe], 'is-mine': mines });
}

export function describeExplanation(explanation: PatternProof): string {
  const { pattern } = explanation;
  return sentences(
    pattern.cleared.length > 0 && t('coach.earlierStep', { count: pattern.cleared.length }),
    describeReduction(pattern),
    describeReason(explanation),
  );
}

function describeReduction({ name, shown, reduced, given }: Pattern): string | false {
  const isLine = name === reduced.join('-');
  return (
    isLine &&
    given.length > 0 &&
    t('coach.reduces', { count: given.length, shown: shown.join('-'), reduced: name })
  );
}

function describeReason(explanation: PatternProof): string {
  const { name, numbers, safe, mines, cleared } = explanation.pattern;
  if (name === '1-2')
    return t(safe.length > 0 && mines.length > 0 ? 'coach.why.1-2AndSafe' : 'coach.why.1-2');
  if (name === '1-1' || name === '1-2-1' || name === '1-2-2-1') return t(`coach.why.${name}`);
  return describeDeduction(explanation, {
    counts: numbers,
    mines,
    safe: mines.length > 0 ? safe : [...cleared, ...safe],
  });
}
