import { useSignal } from '@preact/signals';
import { ChevronLeft, ChevronRight } from 'lucide-preact';
import type { VNode } from 'preact';
import { DAYS_A_WEEK, addDays, weekdayOf } from '../../core/date.ts';
import { range } from '../../core/math.ts';
import { MODES } from '../../core/rules.ts';
import { keepsStreak } from '../../play/daily/days.ts';
import { day, longDay } from '../../play/text/figures.ts';
import { clock } from '../../systems/clock.ts';
import { t } from '../../systems/language.ts';
import { stores } from '../../systems/storage/browser.ts';
import { IconButton } from '../parts/buttons.tsx';

const LONGEST_MONTH = 31;

/** A month of days. Its weeks begin on Monday, as the puzzles' do. */
export function Calendar({ chosen, onChoose }: { chosen: string; onChoose: (date: string) => void }): VNode {
  const today = clock.today();
  const browsed = useSignal<string | undefined>(undefined);
  const first = firstOfMonth(browsed.value ?? chosen);
  const dates = range(LONGEST_MONTH)
    .map((index) => addDays(first, index))
    .filter((date) => firstOfMonth(date) === first);
  const monday = addDays(first, -weekdayOf(first));
  return (
    <div class="calendar">
      <header>
        <IconButton
          icon={ChevronLeft}
          label={t('daily.earlier')}
          onClick={() => (browsed.value = addDays(first, -1))}
        />
        <h2 aria-live="polite">{day(first, { month: 'long', year: 'numeric' })}</h2>
        {first < firstOfMonth(today) && (
          <IconButton
            icon={ChevronRight}
            label={t('daily.later')}
            onClick={() => (browsed.value = addDays(first, LONGEST_MONTH))}
          />
        )}
      </header>
      {range(DAYS_A_WEEK).map((weekday) => (
        <small key={weekday} aria-hidden>
          {day(addDays(monday, weekday), { weekday: 'short' })}
        </small>
      ))}
      {dates.map((date, index) => {
        const done = MODES.map((mode) => stores.attempts.at({ date, mode })?.result !== undefined);
        return (
          <button
            key={date}
            type="button"
            class={keepsStreak(stores, date) ? 'kept' : undefined}
            style={{ gridColumn: weekdayOf(date) + 1 }}
            disabled={date > today && !done.includes(true)}
            aria-label={t('daily.dayLabel', {
              date: longDay(date),
              done: done.filter(Boolean).length,
              all: done.length,
            })}
            aria-current={date === today ? 'date' : undefined}
            aria-pressed={date === chosen}
            onClick={() => onChoose(date)}
          >
            {index + 1}
            <span>
              {done.map((isDone, mode) => (
                <i key={mode} class={isDone ? 'done' : undefined} />
              ))}
            </span>
          </button>
        );
      })}
    </div>
  );
}

function firstOfMonth(date: string): string {
  return `${date.slice(0, 7)}-01`;
}
