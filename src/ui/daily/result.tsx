// What a game's screen shows of the dailies.
import { CalendarDays, Flame } from 'lucide-preact';
import type { VNode } from 'preact';
import type { AttemptLog } from '../../play/daily/attempt.ts';
import { streakOf } from '../../play/daily/days.ts';
import type { Ending } from '../../play/session/ending.ts';
import { address } from '../../systems/address.ts';
import { clock } from '../../systems/clock.ts';
import { t } from '../../systems/language.ts';
import { stores } from '../../systems/storage/browser.ts';
import { Button } from '../parts/buttons.tsx';
import type { DayPuzzle } from './puzzle.ts';

interface Shown {
  readonly dayLog: AttemptLog;
  readonly run: { readonly assisted: boolean };
  readonly ending: { readonly value: Ending | undefined };
}

/** What a game will not count for, in a word or two beside its title. */
export function badgeOf({ dayLog, run, ending }: Shown): string | false {
  const practice = ending.value ? ending.value.summary.kind === 'practice' : dayLog.status === 'practice';
  if (practice) return t('daily.badge.practice');
  return run.assisted ? t('app.assisted') : dayLog.status === 'late' && t('daily.badge.late');
}

/** The page of the game's date, if it is one of the dailies. */
export function dayPageOf({ dayLog: { day } }: Shown): string | undefined {
  return day && address('daily', { day: day.date !== clock.today() && day.date });
}

/** Under a daily's result: what it counted for, and the way on to the day's other puzzles. */
export function DayLine({ match, puzzle }: { match: Shown; puzzle: DayPuzzle }): VNode | null {
  const { attempt } = match.dayLog;
  if (!attempt?.result) return null;
  const { summary } = attempt.result;
  const streak = streakOf(stores, clock);
  const isResult = summary.id === match.ending.value?.summary.id;
  const burning = isResult && attempt.onTime && streak > 0;
  return (
    <div class="day-line">
      <p class={burning ? 'burning' : undefined}>
        {burning && <Flame aria-hidden />}
        {burning
          ? t('app.streak', { count: streak })
          : isResult
            ? t('daily.noStreakDay')
            : t('daily.stands', { score: puzzle.score(summary) })}
      </p>
      <Button icon={CalendarDays} label={t('daily.toDay')} href={dayPageOf(match)} />
    </div>
  );
}
