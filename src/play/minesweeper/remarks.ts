// What a review has to say of a game, moment by moment and at its end.
import type { Cell } from '../../core/grid.ts';
import type { CoachAdvice } from '../../core/minesweeper/review/advice.ts';
import type { Position } from '../../core/minesweeper/position.ts';
import type { GameReview, Slip } from '../../core/minesweeper/review/review.ts';
import type { PatternName } from '../../core/minesweeper/solver/pattern-names.ts';
import { t } from '../../systems/language.ts';
import { percent, seconds, sentences } from '../text/figures.ts';
import type { Light } from '../pictures.ts';
import type { Remark } from '../replay/review.ts';
import { describeExplanation, explainVerdict, lightPattern, uncover } from './explanations.ts';

/** What there is to say of the position before one move. */
export interface Comment {
  readonly text: string;
  /** The deduction that was there, by name and in words. */
  readonly deduction?: { readonly title: string; readonly text: string; readonly pattern: PatternName };
  /** The kind of slip, if the move was one. */
  readonly slip?: Slip;
  readonly lights?: ReadonlyMap<Cell, Light>;
}

export function remarksOn({ guesses, pauses, waste }: GameReview): Remark[] {
  const onGuesses = guesses.map(({ moveIndex, verdict }): Remark => {
    const blunder = verdict.risk === 1;
    const name = verdict.wrongFlags.length > 0 ? 'wrongFlag' : blunder ? 'provenMine' : verdict.kind;
    const title = t(`replay.marks.${name}`, { risk: percent(verdict.risk) });
    return { moveIndex, kind: blunder ? 'needless' : verdict.kind, title };
  });
  const onPauses = pauses.map(({ moveIndex, length, explanation }): Remark => {
    const pause = t('replay.marks.pause', { time: seconds(length, 1) });
    const title = explanation ? `${pause} · ${t(`coach.names.${explanation.pattern.name}`)}` : pause;
    return { moveIndex, kind: 'pause', title };
  });
  const onWaste = waste.map(({ moveIndex, reason }): Remark => ({
    moveIndex,
    kind: 'waste',
    title: t(`coach.waste.${reason}.name`),
  }));
  return [...onGuesses, ...onPauses, ...onWaste].sort((a, b) => a.moveIndex - b.moveIndex);
}

/** `next` is the cell of the move that comes after `moveIndex` others. */
export function commentOn(
  review: GameReview,
  moveIndex: number,
  view: Position,
  next: Cell,
): Comment | undefined {
  const isHere = (one: { moveIndex: number }): boolean => one.moveIndex === moveIndex;
  const [guess, pause, waste] = [
    review.guesses.find(isHere),
    review.pauses.find(isHere),
    review.waste.find(isHere),
  ];
  if (!guess && !pause && !waste) return undefined;
  const verdict = guess && explainVerdict(guess.verdict, view, next);
  const explanation = guess ? guess.verdict.explanation : pause?.explanation;
  return {
    text: sentences(
      pause && t('replay.pause', { time: seconds(pause.length, 1) }),
      verdict?.words(),
      waste && !guess && t(`coach.waste.${waste.reason}.text`),
    ),
    deduction: explanation && {
      title: t(`coach.names.${explanation.pattern.name}`),
      text: describeExplanation(explanation),
      pattern: explanation.pattern.name,
    },
    slip: guess?.slip,
    lights: verdict?.lights ?? (explanation && uncover(lightPattern(explanation.pattern), view)),
  };
}

/** It claims no more than was judged. */
export function describeCoverage({ guesses, unjudged }: GameReview): string {
  if (unjudged > 0) return t('replay.unjudged', { count: unjudged });
  return guesses.length === 0 ? t('replay.noGuesses') : '';
}

/** What the coach's card says: a heading in two parts, and a text. */
export interface CoachNote {
  readonly kind: string;
  readonly title: string;
  readonly text: string;
}

export function describeAdvice(advice: CoachAdvice): CoachNote {
  const cost = (): string =>
    t('coach.cost', { time: seconds(advice.cost, 1), count: advice.moveIndexes.length });
  const kind = t('coach.worthPractising');
  switch (advice.kind) {
    case 'slip':
      return describeSlip(advice.slip);
    case 'gap':
      return { kind, title: t(`coach.names.${advice.pattern}`), text: t(`coach.tips.${advice.pattern}`) };
    case 'slow':
      return {
        kind: t('coach.slowToFind'),
        title: t(`coach.names.${advice.pattern}`),
        text: sentences(cost(), t('coach.slowTip')),
      };
    case 'waste':
      return {
        kind,
        title: t(`coach.waste.${advice.reason}.name`),
        text: sentences(cost(), t(`coach.waste.${advice.reason}.tip`)),
      };
    default:
      return {
        kind,
        title: t(`coach.advice.${advice.kind}.name`),
        text: t(`coach.advice.${advice.kind}.tip`),
      };
  }
}

/** A slip needs no explanation, unless it was a pattern that went by too quickly. */
export function describeMoment({ deduction, slip }: Comment): CoachNote | undefined {
  if (slip && (slip !== 'quick' || deduction?.pattern === 'single')) return describeSlip(slip);
  return deduction && { ...deduction, kind: t(slip ? 'coach.tooQuickFor' : 'coach.wasThere') };
}

function describeSlip(slip: Slip): CoachNote {
  return { kind: t('coach.slip'), title: t(`coach.slips.${slip}.name`), text: t(`coach.slips.${slip}.text`) };
}
