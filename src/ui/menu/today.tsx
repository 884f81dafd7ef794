import { CalendarDays, Check, Flame } from 'lucide-preact';
import type { VNode } from 'preact';
import { MODES } from '../../core/rules.ts';
import { streakOf } from '../../play/daily/days.ts';
import { day } from '../../play/text/figures.ts';
import { clock } from '../../systems/clock.ts';
import { t } from '../../systems/language.ts';
import { stores } from '../../systems/storage/browser.ts';

/** The way to today's puzzles, with those that are done ticked. */
export function Today(): VNode {
  const date = clock.today();
  const streak = streakOf(stores, clock);
  return (
    <a class="today" href="#/daily" aria-keyshortcuts={`${MODES.length + 1}`}>
      <CalendarDays aria-hidden />
      <div>
        <h2>{t('app.menu.today')}</h2>
        <small>{day(date, { weekday: 'long', day: 'numeric', month: 'long' })}</small>
      </div>
      <ul>
        {MODES.map((mode) => {
          const done = stores.attempts.at({ date, mode })?.result !== undefined;
          return (
            <li key={mode} class={done ? 'done' : undefined}>
              <i>{done && <Check role="img" aria-label={t('app.menu.done')} />}</i>
              {t(`app.scopes.${mode}`)}
            </li>
          );
        })}
      </ul>
      {streak > 0 && (
        <b class="burning">
          <Flame aria-hidden />
          {t('app.streak', { count: streak })}
        </b>
      )}
      <kbd aria-hidden>{MODES.length + 1}</kbd>
    </a>
  );
}
