// Friends on the day's page.
import { UserMinus } from 'lucide-preact';
import type { VNode } from 'preact';
import { type Finisher, rankOf, ranked } from '../../core/challenge/challenge.ts';
import { type WeekRow, resultsOn, weekOf } from '../../play/challenge/friends.ts';
import { CONTESTS } from '../../play/challenge/open.ts';
import { caveatsOf, nameOf } from '../../play/challenge/words.ts';
import { t } from '../../systems/language.ts';
import type { Day } from '../../systems/storage/attempts.ts';
import { stores } from '../../systems/storage/browser.ts';
import { Dialog, closeDialog, showDialog } from '../dialog.tsx';
import { Button, IconButton } from '../parts/buttons.tsx';
import { Name, Rank } from './rivals.tsx';

/** Their results at one of a date's puzzles. */
export function FriendsAt({ day }: { day: Day }): VNode | null {
  const { own, friends } = resultsOn(stores, day);
  if (friends.length === 0) return null;
  const all = ranked(own ? [own.finisher, ...friends] : friends);
  return (
    <ol class="friends-at">
      {all.map((one) => (
        <li key={one.player} class={one === own?.finisher ? 'mine' : undefined}>
          {all.length > 1 && rankOf(one, all) === 1 && <Rank place={1} crowned />}
          <b>{one === own?.finisher ? t('challenge.you') : <Name of={one} />}</b>
          {[CONTESTS[day.mode].describe(one.result), ...caveatsOf(one)].join(' · ')}
        </li>
      ))}
    </ol>
  );
}

/** Every friend, by their wins in the date's week. */
export function Week({ date }: { date: string }): VNode | null {
  const rows = weekOf(stores, date);
  if (rows.length === 1) return null;
  return (
    <section class="card week" data-testid="friends">
      <h2>{describeLead(rows)}</h2>
      <table class="rivals">
        <tbody>
          {rows.map(({ friend, wins }) => (
            <tr key={friend?.player ?? 'own'} class={friend ? undefined : 'mine'}>
              <td>
                <Rank place={1 + rows.filter((other) => other.wins > wins).length} crowned={wins > 0} />
              </td>
              <th scope="row">{friend ? <Name of={friend} /> : t('challenge.you')}</th>
              <td>{t('challenge.week.wins', { count: wins })}</td>
              <td>
                {friend && (
                  <IconButton
                    icon={UserMinus}
                    label={t('challenge.remove', { name: nameOf(friend) })}
                    onClick={() => showDialog(() => <RemoveDialog friend={friend} />)}
                  />
                )}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function describeLead([{ friend, wins }, next]: readonly WeekRow[]): string {
  if (wins === 0) return t('challenge.week.open');
  if (next.wins === wins) return t('challenge.week.level');
  return friend ? t('challenge.week.theyLead', { name: nameOf(friend) }) : t('challenge.week.youLead');
}

function RemoveDialog({ friend }: { friend: Pick<Finisher, 'player' | 'name'> }): VNode {
  const remove = (): void => {
    stores.friends.forget(friend.player);
    closeDialog();
  };
  return (
    <Dialog title={t('challenge.remove', { name: nameOf(friend) })}>
      <p>{t('challenge.removing')}</p>
      <div class="row last">
        <Button label={t('challenge.keep')} first onClick={closeDialog} />
        <Button label={t('challenge.removeNow')} primary onClick={remove} />
      </div>
    </Dialog>
  );
}
