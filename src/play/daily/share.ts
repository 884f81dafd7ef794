// The few lines that go with a link: figures and squares, and nothing of a route or a board.
import { GEMS_A_FLOOR } from '../../core/descent/course.ts';
import { range } from '../../core/math.ts';
import { t } from '../../systems/language.ts';
import type { Attempt, DailyOutcome, Square } from '../../systems/storage/attempts.ts';
import { day } from '../text/figures.ts';

/** No two have the same shape, so that none is told by its hue alone. */
const EMOJI: Record<Square, string> = {
  green: '🟩',
  blue: '🔷',
  yellow: '🟡',
  orange: '🔺',
  red: '💥',
  blank: '➖',
};

const FLOOR_EMOJI = { clean: '✨', gambled: '🎲', exploded: '💥', stopped: '🪦' };

export interface SharedPuzzle {
  readonly title: string;
  readonly score: string;
  readonly attempt: Attempt;
}

/** All that the result took beyond its moves. */
export function describeEffort({ tries, undos, result }: Attempt): string[] {
  return [
    undos > 0 && t('daily.undos', { count: undos }),
    tries > 1 && t('daily.restarts', { count: tries - 1 }),
    result?.summary.kind === 'assisted' && t('daily.helped'),
  ].filter((words) => words !== false);
}

export function dayLines(date: string, puzzles: readonly SharedPuzzle[], streak: number): string[] {
  return [
    dotted('Mazesweeper', day(date), streak > 1 && `🔥 ${t('app.streak', { count: streak })}`),
    ...puzzles.flatMap(({ title, score, attempt }) => [
      dotted(`${title}: ${score}`, ...describeEffort(attempt)),
      attempt.result ? emojiOf(attempt.result) : '',
    ]),
  ].filter(Boolean);
}

/** The same for a game that is no daily. */
export function resultLines(title: string, score: string, outcome: DailyOutcome): string[] {
  const { summary } = outcome;
  const cost =
    summary.kind === 'assisted' ? t('daily.helped') : summary.firstTry === false && t('challenge.laterTry');
  return [dotted('Mazesweeper', title), dotted(score, cost), emojiOf(outcome)];
}

function dotted(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}

/** A Descent shows each floor's gems, whether it was clean, and whether a hint was bought there. */
function emojiOf({ summary: { floors }, squares }: DailyOutcome): string {
  if (!floors) return squares.map((square) => EMOJI[square]).join('');
  const gemsOf = (gems: number): string[] => range(GEMS_A_FLOOR).map((gem) => (gem < gems ? '💎' : '▫️'));
  return floors
    .map(({ gems, hints, outcome }) =>
      [...gemsOf(gems), FLOOR_EMOJI[outcome], hints > 0 ? '💡' : ''].join(''),
    )
    .join(' ');
}
