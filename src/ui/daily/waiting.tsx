import { CalendarDays } from 'lucide-preact';
import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { longDay } from '../../play/text/figures.ts';
import { go } from '../../systems/address.ts';
import { clock } from '../../systems/clock.ts';
import { t } from '../../systems/language.ts';
import type { Screen } from '../pages.ts';
import { Art } from '../parts/art.tsx';
import { useTitle } from '../parts/bar.tsx';
import { Button } from '../parts/buttons.tsx';

/** For a link from a friend whose day has begun sooner. It opens by itself at midnight. */
export function waitFor(date: string): Screen {
  return function Waiting(): VNode {
    const begun = date <= clock.today();
    useTitle(t('daily.notYet'));
    useEffect(() => void (begun && go(location.hash)), [begun]);
    return (
      <main class="centred">
        <Art tile="mole-asleep" />
        <h1>{t('daily.notYet')}</h1>
        <p data-testid="message">{t('daily.opensOn', { date: longDay(date) })}</p>
        <Button icon={CalendarDays} label={t('app.menu.today')} href="#/daily" primary first />
      </main>
    );
  };
}
