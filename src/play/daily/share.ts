// The few lines that go with a link: figures and squares, and nothing of a route or a board.
import { t } from '../../systems/language.ts';
import type { Attempt, Outcome, Square } from '../../systems/storage/attempts.ts';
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
      emojiOf(attempt.result?.squares),
    ]),
  ].filter(Boolean);
}

/** The same for a game that is no daily. */
export function resultLines(title: string, score: string, { summary, squares }: Outcome): string[] {
  const cost =
    summary.kind === 'assisted' ? t('daily.helped') : summary.firstTry === false && t('challenge.laterTry');
  return [dotted('Mazesweeper', title), dotted(score, cost), emojiOf(squares)];
}

function dotted(...parts: (string | false)[]): string {
  return parts.filter(Boolean).join(' · ');
}

function emojiOf(squares: readonly Square[] = []): string {
  return squares.map((square) => EMOJI[square]).join('');
}
