import { computed, signal } from '@preact/signals';
import { Flame, Share2 } from 'lucide-preact';
import { MODES } from '../../core/rules.ts';
import { catchUp } from '../../play/challenge/friends.ts';
import { bestStreak, keepsStreak, streakOf } from '../../play/daily/days.ts';
import { describeError } from '../../play/text/errors.ts';
import { longDay } from '../../play/text/figures.ts';
import { type ScreenContext, effectUntilLeft } from '../../play/services.ts';
import { address, optional } from '../../systems/address.ts';
import { parseDay } from '../../core/date.ts';
import { t } from '../../systems/language.ts';
import type { Stores } from '../../systems/storage/stores.ts';
import type { KeysUnder } from '../../systems/text-keys.ts';
import { Week } from '../challenge/friends.tsx';
import { MODE_PARTS } from '../modes.ts';
import type { Screen } from '../pages.ts';
import { Bar } from '../parts/bar.tsx';
import { Button } from '../parts/buttons.tsx';
import { share } from '../parts/share.tsx';
import { Calendar } from './calendar.tsx';
import { PuzzleCard } from './card.tsx';
import { dayResult } from './puzzle.ts';

export async function open(context: ScreenContext): Promise<Screen> {
  const { params, services } = context;
  const { clock, addressBar } = services;
  const named = optional(params, 'day', (text) => parseDay(text, clock.today()));
  const puzzles = await Promise.all(MODES.map(async (mode) => (await MODE_PARTS[mode].day()).DAY));
  /** Without one, the page follows today through midnight. */
  const chosen = signal(named);
  const streaks = computed(() => [streakOf(services, clock), bestStreak(services)]);
  const choose = (date: string): void => {
    chosen.value = date === clock.today() ? undefined : date;
    addressBar.show(address('daily', { day: chosen.value }));
  };

  // If that fails, the next visit tries again.
  effectUntilLeft(context, () => void catchUp(context, chosen.value ?? clock.today()).catch(describeError));

  return () => {
    const today = clock.today();
    const date = chosen.value ?? today;
    const [streak, best] = streaks.value;
    const result = dayResult(date, puzzles);
    const next = MODES.find((mode) => !services.attempts.at({ date, mode })?.result);
    return (
      <div class="page">
        <Bar title={t('app.menu.dailies')} />
        <main class="daily">
          <section class="day">
            <header>
              <div>
                <h2>{longDay(date)}</h2>
                <p class="note">{t(`daily.note.${noteOn(services, date, today)}`)}</p>
              </div>
              {result && (
                <Button
                  icon={Share2}
                  label={t('daily.shareDay')}
                  primary={!next}
                  first={!next}
                  onClick={() => void share({ result })}
                />
              )}
            </header>
            {puzzles.map((puzzle) => (
              <PuzzleCard
                key={puzzle.mode}
                context={context}
                puzzle={puzzle}
                date={date}
                next={puzzle.mode === next}
              />
            ))}
          </section>
          <div class="day">
            <Week date={date} />
            <section class="card">
              <p class={streak > 0 ? 'streak burning' : 'streak'} data-testid="streak">
                <Flame aria-hidden />
                {streak > 0
                  ? t('app.streak', { count: streak })
                  : t(best > 0 ? 'daily.noStreakNow' : 'daily.noStreak')}
              </p>
              {best > Math.max(streak, 1) && (
                <p class="note best-streak">{t('daily.bestStreak', { days: best })}</p>
              )}
              <Calendar chosen={date} onChoose={choose} />
            </section>
          </div>
        </main>
      </div>
    );
  };
}

function noteOn(stores: Stores, date: string, today: string): KeysUnder<'daily.note'> {
  if (date > today) return 'waits';
  const kept = keepsStreak(stores, date);
  if (date === today) return kept ? 'kept' : 'toKeep';
  return !kept && MODES.some((mode) => stores.attempts.at({ date, mode })?.onTime) ? 'begun' : 'past';
}
