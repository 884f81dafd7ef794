// Hints and verdicts: their words, with the cells that they light.
import type { Cell } from '../../core/grid.ts';
import { Face, type Position } from '../../core/minesweeper/position.ts';
import type { Hint } from '../../core/minesweeper/solver/hint.ts';
import type { Pattern, PatternProof } from '../../core/minesweeper/solver/pattern.ts';
import type { GuessVerdict } from '../../core/minesweeper/solver/verdict.ts';
import { t } from '../../systems/language.ts';
import { sentences } from '../text/figures.ts';
import {
  type Explanation,
  describeDeduction,
  describeGuess,
  describeVerdict,
  lit,
} from '../text/explanation.ts';
import type { Light } from '../pictures.ts';

export function explainHint(hint: Hint): Explanation {
  switch (hint.kind) {
    case 'guess':
      return { words: () => describeGuess(hint), lights: lit({ 'is-guess': [hint.cell] }), focus: hint.cell };
    case 'start':
      return {
        words: () => t('play.mines.beginAtMark'),
        lights: lit({ 'is-safe': [hint.cell] }),
        focus: hint.cell,
      };
    case 'wrongFlag':
      return {
        words: () => t('play.hint.wrongFlag'),
        lights: lit({ clue: hint.numbers, 'is-wrong': [hint.cell] }),
        focus: hint.cell,
      };
    default: {
      const { pattern } = hint;
      return {
        words: () => describeExplanation(hint),
        lights: lightPattern(pattern),
        focus: pattern.safe[0] ?? pattern.mines[0],
      };
    }
  }
}

/** `shown` is the position that the lights are laid on: the one before the move, or the lost board. */
export function explainVerdict(verdict: GuessVerdict, shown: Position, focus: Cell): Explanation {
  const { explanation, wrongFlags } = verdict;
  const lights = explanation ? lightPattern(explanation.pattern) : new Map<Cell, Light>();
  if (verdict.kind === 'needless') lights.set(verdict.safe, 'is-safe');
  for (const cell of wrongFlags) lights.set(cell, 'is-wrong');
  const proof = uncover(lights, shown);
  const ticks = [...proof.values()].filter((light) => light === 'is-safe').length;
  const describeSafe = (safe: Cell): string => {
    if (shown.knownSafe?.includes(safe)) return t('play.verdict.startWasSafe');
    return ticks > 0 ? t('play.verdict.tickWasSafe', { count: ticks }) : t('play.verdict.flagWasSafe');
  };
  const words = (): string =>
    sentences(
      wrongFlags.length > 0 && t('play.verdict.wrongFlag', { count: wrongFlags.length }),
      describeVerdict(verdict, describeSafe),
    );
  return { words, lights: proof, focus };
}

/** No light hides what went wrong: a flag on a safe cell is crossed, not ticked, and a mine that shows stays bare. */
export function uncover(lights: ReadonlyMap<Cell, Light>, { faces }: Position): Map<Cell, Light> {
  const isFlagged = (cell: Cell): boolean => faces[cell] === Face.flag || faces[cell] === Face.wrongFlag;
  return new Map(
    [...lights]
      .filter(([cell]) => faces[cell] !== Face.hit && faces[cell] !== Face.mine)
      .map(([cell, light]) => [cell, light === 'is-safe' && isFlagged(cell) ? 'is-wrong' : light]),
  );
}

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
