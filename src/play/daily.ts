import { t } from '../systems/language.ts';
import { awardOf } from './statistics.ts';
import type { Summary } from '../systems/storage/archive.ts';
import { streak } from '../systems/storage/records.ts';
import { seconds } from './figures.ts';
import { titleOf } from './titles.ts';

/** A daily's result to pass on: figures, and nothing of the route or the board. */
export function dailyResult(summary: Summary, link: string): string {
  const days = streak(summary.mode);
  const notes = [
    scoreOf(summary),
    summary.kind === 'assisted' && t('play.assisted'),
    days > 1 && t('app.streak', { count: days }),
  ];
  return [`Mazesweeper · ${titleOf(summary.label)}`, notes.filter(Boolean).join(' · '), link].join('\n');
}

function scoreOf(summary: Summary): string {
  const { mode, won, score, par } = summary;
  if (mode === 'mines') return `${won ? '🚩' : '💥'} ${seconds(score)}`;
  const { stars, medal } = awardOf(summary);
  return `${'⭐'.repeat(stars)}${medal ? '🏅' : ''} ${t(par === undefined ? 'stats.steps' : 'app.share.stepsAndPar', { count: score, par })}`;
}
