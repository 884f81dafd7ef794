// Hints and verdicts on buried mines: their words, with the cells that they light.
import type { Deduction } from '../../core/deduction/explain.ts';
import { type Cell, neighbours } from '../../core/grid.ts';
import type { BuriedHint, BuriedVerdict, SafeWay } from '../../core/maze/buried/hint.ts';
import type { MazeView } from '../../core/maze/view.ts';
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
import type { Words } from '../text/announcer.ts';

/** One lesson for each step of the hint's proof, to be shown in turn. */
export function explainHint(hint: BuriedHint): Explanation[] {
  const focus = hint.cell;
  const only = (light: Light, words: Words): Explanation[] => [
    { words, lights: lit({ [light]: [focus] }), focus },
  ];
  if (hint.kind === 'exit') return only('clue', () => t('descent.hint.exit'));
  if (hint.kind === 'guess') return only('is-guess', () => describeGuess(hint));

  const { steps } = hint;
  const advice = (): string | false =>
    hint.kind === 'bonus'
      ? t(`descent.hint.use.${hint.bonus}`)
      : hint.kind === 'mine' && t('descent.hint.onlyMines');
  if (steps.length === 0) return only('clue', () => advice() || t('descent.hint.bonusCell'));
  return steps.map((step, index) => ({
    focus,
    lights: lightsOf(steps.slice(0, index + 1)),
    words: () =>
      sentences(
        steps.length > 1 && `${index + 1}/${steps.length}:`,
        describeDeduction(step, step),
        index < steps.length - 1 ? t('descent.hint.more') : advice(),
      ),
  }));
}

/** Why a cell was not safe, and what was. `view` has the counts that were shown before the step. */
export function explainVerdict(verdict: BuriedVerdict, view: MazeView): Explanation {
  const { cell, steps } = verdict;
  const proof = steps.at(-1);
  const counted = neighbours(view, cell).filter((other) => view.counts.has(other));
  const lights = proof ? lightsOf(steps) : lit({ clue: counted, 'is-guess': [cell] });
  if (verdict.kind === 'needless' && verdict.safe.kind !== 'bonus') lights.set(verdict.safe.cell, 'is-safe');
  const ticks = [...lights.values()].filter((light) => light === 'is-safe').length;
  const describeSafe = (way: SafeWay): string => {
    if (way.kind === 'bonus') return t('play.verdict.bonusWasSafe', { bonus: way.bonus });
    return way.kind === 'exit'
      ? t('play.verdict.exitWasOpen')
      : t('play.verdict.tickWasSafe', { count: ticks });
  };
  const words = (): string =>
    sentences(describeVerdict(verdict, describeSafe), proof && describeDeduction(proof, proof));
  return { words, lights, focus: cell };
}

/** The last step, over what those before it have shown. */
function lightsOf(steps: readonly Deduction[]): Map<Cell, Light> {
  const { given, counts, mines } = steps.at(-1)!;
  return lit({
    given: [...steps.flatMap((step) => step.mines), ...given],
    clue: counts,
    'is-safe': steps.flatMap((step) => step.safe),
    'is-mine': mines,
  });
}
