import { t } from '../systems/language.ts';
import type { Summary } from '../systems/storage/summary.ts';
import { titleOf } from './titles.ts';

/** A daily's result to pass on: its score in words, and nothing of the route or the board. */
export function dailyResult({ label, kind }: Summary, score: string, streak: number, link: string): string {
  const notes = [
    score,
    kind === 'assisted' && t('app.assisted'),
    streak > 1 && t('app.streak', { count: streak }),
  ];
  return [`Mazesweeper · ${titleOf(label)}`, notes.filter(Boolean).join(' · '), link].join('\n');
}
