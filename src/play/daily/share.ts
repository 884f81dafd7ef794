import { t } from '../../systems/language.ts';
import type { Attempt, Square } from '../../systems/storage/attempts.ts';
import { day } from '../text/figures.ts';

const EMOJI: Record<Square, string> = {
  green: '🟩',
  blue: '🟦',
  yellow: '🟨',
  orange: '🟧',
  red: '🟥',
  blank: '⬜',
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

/** A few lines to pass on: figures and colours, and nothing of a route or a board. */
export function shareText(
  date: string,
  puzzles: readonly SharedPuzzle[],
  streak: number,
  link: string,
): string {
  const results = puzzles.flatMap(({ title, score, attempt }) => [
    [`${title}: ${score}`, ...describeEffort(attempt)].join(' · '),
    emojiOf(attempt.result?.squares),
  ]);
  const heading = ['Mazesweeper', day(date), streak > 1 && `🔥 ${t('app.streak', { count: streak })}`];
  return [heading.filter(Boolean).join(' · '), ...results, link].filter(Boolean).join('\n');
}

/** The same for a game that is no daily. */
export function shareLine(
  { title, score }: Pick<SharedPuzzle, 'title' | 'score'>,
  squares: readonly Square[],
  helped: boolean,
  link: string,
): string {
  const line = ['Mazesweeper', `${title}: ${score}`, helped && t('daily.helped')];
  return [line.filter(Boolean).join(' · '), emojiOf(squares), link].join('\n');
}

function emojiOf(squares: readonly Square[] = []): string {
  return squares.map((square) => EMOJI[square]).join('');
}
