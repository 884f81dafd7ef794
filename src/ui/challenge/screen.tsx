// What a challenge's link opens: who did how well, and the way in.
import { signal } from '@preact/signals';
import { Play, RotateCcw } from 'lucide-preact';
import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { Problem } from '../../core/problem.ts';
import { openChallenge } from '../../play/challenge/open.ts';
import { nameOf } from '../../play/challenge/words.ts';
import { dayOf } from '../../play/daily/days.ts';
import { type ScreenContext, effectUntilLeft } from '../../play/services.ts';
import { showAnswer } from '../../play/session/credit.ts';
import { titleOf } from '../../play/text/titles.ts';
import { address, go } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import { MODE_PARTS } from '../modes.ts';
import type { Screen } from '../pages.ts';
import { Art } from '../parts/art.tsx';
import { Bar } from '../parts/bar.tsx';
import { Button } from '../parts/buttons.tsx';
import { withKeys } from '../parts/help.tsx';
import { Trouble } from '../trouble.tsx';
import { Rivals, SideBySide, Verdict } from './rivals.tsx';
import { SendButton, sendChallenge } from './send.tsx';

const MAX_RULES = 2;

export async function open(context: ScreenContext): Promise<Screen> {
  const { services } = context;
  const { mode, group, sender } = await openChallenge(context);
  const { CHALLENGE: parts } = await MODE_PARTS[mode].challenge();
  const refused = signal(false);
  void group.check(context).then((checked) => (refused.value = checked.refused));
  const day = dayOf(group.label);
  effectUntilLeft(
    context,
    () => group.own && group.friends.length > 0 && showAnswer(services.seen, group.keys),
  );

  return function ChallengeScreen(): VNode {
    const { own, friends } = group;
    const { seen } = services.settings.current.value;
    const rules = parts
      .rules(group.setup)
      .filter(({ taughtBy }) => !taughtBy.some((name) => seen.includes(name)));
    const send = (): void => own && sendChallenge(group, parts, own);
    useLayoutEffect(() => {
      const pressed = ({ key, repeat, target }: KeyboardEvent): void => {
        if (key === 'Enter' && !repeat && target === document.body && !group.own && !refused.value)
          go(group.address);
      };
      addEventListener('keydown', pressed);
      return () => removeEventListener('keydown', pressed);
    }, []);
    if (refused.value) return <Trouble error={new Problem('challengeAltered')} />;
    return (
      <div class="page">
        <Bar title={titleOf(group.label)} />
        <main class="challenge">
          <section class="card">
            {own && friends.length > 0 ? (
              <>
                <Verdict group={group} mine={own.finisher} />
                <SideBySide group={group} parts={parts} mine={own.finisher} />
              </>
            ) : (
              <>
                <div class="poster">
                  <parts.Picture group={group} />
                </div>
                <header>
                  <h2>{own ? t('challenge.yours') : t('challenge.from', { name: nameOf(sender) })}</h2>
                  <p data-testid="message">{own ? t('challenge.waiting') : parts.goal(group.setup)}</p>
                </header>
                <Rivals group={group} mine={own?.finisher} />
              </>
            )}
            {!own && rules.length > 0 && (
              <ul class="rules">
                {rules.slice(0, MAX_RULES).map(({ tile, text }) => (
                  <li key={text}>
                    <Art tile={tile} />
                    {withKeys(text)}
                  </li>
                ))}
              </ul>
            )}
            <div class="row">
              {own ? (
                <>
                  <SendButton back={friends.length > 0} primary first onClick={send} />
                  {day ? (
                    <Button label={t('daily.toDay')} href={address('daily', { day: day.date })} />
                  ) : (
                    <Button icon={RotateCcw} label={t('challenge.again')} href={group.address} />
                  )}
                </>
              ) : (
                <Button icon={Play} label={t('help.play')} href={group.address} primary first>
                  <kbd aria-hidden>Enter</kbd>
                </Button>
              )}
            </div>
            {day && !own && <p class="note">{t('challenge.isDaily')}</p>}
          </section>
        </main>
      </div>
    );
  };
}
