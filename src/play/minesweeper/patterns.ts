// A deduction in a beginner's words, and the cells that they speak of.
import type { Cell } from '../../core/grid.ts';
import type { Explanation, Pattern } from '../../core/minesweeper/solver/pattern.ts';
import { t } from '../../systems/language.ts';
import { sentences } from '../figures.ts';
import type { Light } from '../pictures.ts';

/** Where a cell is in several groups, the last wins. */
export function lit(groups: Partial<Record<Light, readonly Cell[]>>): Map<Cell, Light> {
  return new Map(
    Object.entries(groups).flatMap(([light, cells]) => cells.map((cell) => [cell, light as Light] as const)),
  );
}

export function lightPattern({ given, numbers, safe, cleared, mines }: Pattern): Map<Cell, Light> {
  return lit({ given, clue: numbers, 'is-safe': [...cleared, ...safe], 'is-mine': mines });
}

export function tellExplanation(explanation: Explanation): string {
  const { pattern } = explanation;
  return sentences(
    pattern.cleared.length > 0 && t('coach.earlierStep', { count: pattern.cleared.length }),
    tellReduction(pattern),
    tellReason(explanation),
  );
}

function tellReduction({ name, shown, reduced, given }: Pattern): string | false {
  const isLine = name === reduced.join('-');
  return (
    isLine &&
    given.length > 0 &&
    t('coach.reduces', { count: given.length, shown: shown.join('-'), reduced: name })
  );
}

function tellReason(explanation: Explanation): string {
  const { name, numbers, safe, mines, cleared } = explanation.pattern;
  const found = mines.length === 0 ? 'Safe' : safe.length === 0 ? 'Mines' : 'Both';
  const count = safe.length + mines.length + (found === 'Safe' ? cleared.length : 0);
  const conclusion = t(`play.hint.found${found}`, { count });
  if (name === '1-2') return t(found === 'Both' ? 'coach.why.1-2AndSafe' : 'coach.why.1-2');
  if (name === '1-1' || name === '1-2-1' || name === '1-2-2-1') return t(`coach.why.${name}`);
  switch (explanation.kind) {
    case 'single':
      return t(`play.hint.single${found === 'Safe' ? 'Safe' : 'Mines'}`, {
        number: explanation.number,
        count: explanation.need,
      });
    case 'pair': {
      const [[a, b], [needA, needB]] = [explanation.values, explanation.needs];
      return t(`play.hint.pair${found}`, { a, b, needA, needB });
    }
    case 'group':
      return t('play.hint.group', { count: numbers.length, conclusion });
    case 'count':
      return t(`play.hint.${numbers.length > 0 ? 'count' : 'countAlone'}`, {
        left: explanation.minesLeft,
        conclusion,
      });
  }
}
