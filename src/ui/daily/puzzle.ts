import type { VNode } from 'preact';
import type { Mode } from '../../core/rules.ts';
import { streakOf } from '../../play/daily/days.ts';
import { dayLines } from '../../play/daily/share.ts';
import { address, linkTo } from '../../systems/address.ts';
import { clock } from '../../systems/clock.ts';
import { t } from '../../systems/language.ts';
import { stores } from '../../systems/storage/browser.ts';
import type { Summary } from '../../systems/storage/summary.ts';

/** How the dailies show one mode's puzzle. */
export interface DayPuzzle {
  readonly mode: Mode;
  /** Gives nothing of the date's own board away. */
  Picture(): VNode;
  /** Its size and difficulty. */
  about(date: string): string;
  score(summary: Summary): string;
  /** Stands before the score in what is shared. The page has its own drawings, and needs no emoji font. */
  emoji(summary: Summary): string;
  Award?(props: { summary: Summary }): VNode;
}

/** The text for those of the puzzles that have a result, if any has. */
export function dayResult(date: string, puzzles: readonly DayPuzzle[]): string | undefined {
  const finished = puzzles.flatMap((puzzle) => {
    const attempt = stores.attempts.at({ date, mode: puzzle.mode });
    return attempt?.result
      ? [{ title: t(`app.scopes.${puzzle.mode}`), score: headline(puzzle, attempt.result.summary), attempt }]
      : [];
  });
  if (finished.length === 0) return undefined;
  return [...dayLines(date, finished, streakOf(stores, clock)), linkTo(address('daily', { day: date }))].join(
    '\n',
  );
}

export function headline({ emoji, score }: DayPuzzle, summary: Summary): string {
  return `${emoji(summary)} ${score(summary)}`;
}
