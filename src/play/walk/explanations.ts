// Hints and verdicts on buried mines: their words, with the cells that they light.
import type { Deduction } from '../../core/deduction/explain.ts';
import type { Certain } from '../../core/deduction/knowledge.ts';
import { type Cell, neighbours } from '../../core/grid.ts';
import type { BuriedHint, BuriedVerdict, SafeWay } from '../../core/maze/buried/hint.ts';
import { isBonus } from '../../core/maze/level.ts';
import { type MazeView, type ShownCount, shownCounts } from '../../core/maze/view.ts';
import { t } from '../../systems/language.ts';
import type { Light } from '../pictures.ts';
import type { Words } from '../text/announcer.ts';
import {
  type Explanation,
  describeDeduction,
  describeGuess,
  describeVerdict,
  lit,
} from '../text/explanation.ts';
import { sentences } from '../text/figures.ts';

export interface BuriedExplanation extends Explanation {
  /** The lanterns and veins whose cells it lights, by their places in `shownCounts`. */
  readonly counts?: readonly number[];
  /** What to mark for the player, since a turn is about to take its proof away. */
  readonly toMark?: Certain;
}

/** One explanation for each step of the hint's proof, to be shown in turn. A review shows them unasked. */
export function explainHint(hint: BuriedHint, view: MazeView, isAsked = true): BuriedExplanation[] {
  const focus = hint.cell;
  const only = (light: Light, words: Words): Explanation[] => [
    { words, lights: lit({ [light]: [focus] }), focus },
  ];
  if (hint.kind === 'exit')
    return only('clue', () => t(view.signs.includes('G') ? 'cave.hint.gemsLeft' : 'descent.hint.exit'));
  if (hint.kind === 'guess') return only('is-guess', () => describeGuess(hint));
  if (hint.kind === 'fetch') return only('clue', () => describeShownSafe(view, focus));
  if (hint.kind === 'remembered') return only('is-safe', () => t('cave.hint.remembered'));

  const { steps } = hint;
  const advice = (): string | false => {
    if (hint.kind === 'wait') return t('cave.hint.marked');
    return hint.kind === 'bonus'
      ? t(`descent.hint.use.${hint.bonus}`)
      : hint.kind === 'mine' && t('descent.hint.onlyMines');
  };
  if (steps.length === 0 && hint.kind === 'wait')
    return [{ words: () => t('cave.hint.wait'), lights: new Map(), focus }];
  if (steps.length === 0) return only('clue', () => advice() || describeShownSafe(view, focus));
  const shown = shownCounts(view);
  return steps.map((step, index) => ({
    focus,
    lights: lightsOf(steps.slice(0, index + 1), shown),
    counts: step.counts.filter((count) => shown[count].kind !== 'cell'),
    toMark: hint.kind === 'wait' ? step : undefined,
    words: () =>
      sentences(
        steps.length > 1 && `${index + 1}/${steps.length}:`,
        describeStepOfProof(step, shown),
        index < steps.length - 1 ? isAsked && t('descent.hint.more') : advice(),
      ),
  }));
}

/** Why a cell was not safe, and what was. `view` has the counts that were shown before the step. */
export function explainVerdict(verdict: BuriedVerdict, view: MazeView): BuriedExplanation {
  const { cell, steps } = verdict;
  const proof = steps.at(-1);
  const shown = shownCounts(view);
  const counted = neighbours(view, cell).filter((other) => view.counts.has(other));
  const lights = proof ? lightsOf(steps, shown) : lit({ clue: counted, 'is-guess': [cell] });
  if (verdict.kind === 'needless' && ['safe', 'remembered', 'exit'].includes(verdict.safe.kind))
    lights.set(verdict.safe.cell, 'is-safe');
  const ticks = [...lights.values()].filter((light) => light === 'is-safe').length;
  const describeSafe = (way: SafeWay): string => {
    if (way.kind === 'bonus') return t('play.verdict.bonusWasSafe', { bonus: t(`play.thing.${way.bonus}`) });
    if (way.kind === 'fetch') {
      const sign = view.signs[way.cell];
      return isBonus(sign)
        ? t('play.verdict.bonusWasInReach', { bonus: t(`play.thing.${sign}`) })
        : t('cave.hint.gemWasInReach');
    }
    if (way.kind === 'wait') return t('cave.hint.couldWait');
    return way.kind === 'exit'
      ? t('play.verdict.exitWasOpen')
      : t('play.verdict.tickWasSafe', { count: ticks });
  };
  const words = (): string =>
    sentences(describeVerdict(verdict, describeSafe), proof && describeStepOfProof(proof, shown));
  return {
    words,
    lights,
    focus: cell,
    counts: proof?.counts.filter((count) => shown[count].kind !== 'cell'),
  };
}

function describeShownSafe({ signs }: MazeView, cell: Cell): string {
  if (signs[cell] === '.') return t('cave.hint.rightlyTicked');
  return t(signs[cell] === 'G' ? 'cave.hint.gemCell' : 'descent.hint.bonusCell');
}

/** A lantern or a vein that proves something alone is called by its name. */
function describeStepOfProof(step: Deduction, shown: readonly ShownCount[]): string {
  const { kind } = shown[step.counts[0]] ?? {};
  if (step.kind !== 'single' || kind === 'cell') return describeDeduction(step, step);
  return t(`cave.hint.${kind}.${step.need === 0 ? 'safe' : 'mines'}`, { count: step.need || step.number });
}

/** The last step, over what those before it have shown. */
function lightsOf(steps: readonly Deduction[], shown: readonly ShownCount[]): Map<Cell, Light> {
  const { given, counts, mines } = steps.at(-1)!;
  return lit({
    given: [...steps.flatMap((step) => step.mines), ...given],
    clue: counts.filter((count) => shown[count].kind !== 'vein').map((count) => shown[count].at),
    'is-safe': steps.flatMap((step) => step.safe),
    'is-mine': mines,
  });
}
