import { Crown, X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { type Finisher, rankOf, ranked } from '../../core/challenge/challenge.ts';
import type { Group } from '../../play/challenge/group.ts';
import type { Race } from '../../play/challenge/race.ts';
import { caveatsOf, describeStanding } from '../../play/challenge/words.ts';
import { openDialog } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import { Art } from '../parts/art.tsx';
import { IconButton } from '../parts/buttons.tsx';
import type { ChallengeParts } from './parts.ts';

export function Name({ of: { name } }: { of: Pick<Finisher, 'name'> }): VNode {
  return <bdi translate={false}>{name || t('challenge.someone')}</bdi>;
}

/** The table of a challenge's results. */
export function Rivals({ group, mine }: { group: Group; mine?: Finisher }): VNode {
  const all = ranked(mine ? [mine, ...group.friends] : group.friends);
  return (
    <table class="rivals" data-testid="rivals" aria-label={t('challenge.results')}>
      <tbody>
        {all.map((one) => (
          <tr key={one.player} class={one === mine ? 'mine' : undefined}>
            <td>
              <Rank place={rankOf(one, all)} crowned={all.length > 1} />
            </td>
            <th scope="row">
              {one !== mine ? (
                <Name of={one} />
              ) : one.name ? (
                <>
                  <Name of={one} /> <small>{t('challenge.youAside')}</small>
                </>
              ) : (
                t('challenge.you')
              )}
            </th>
            <td>
              <b>{unbroken(group.contest.describe(one.result))}</b>{' '}
              <small>{caveatsOf(one).join(' · ')}</small>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** A line may break between two figures, and not within one. */
function unbroken(text: string): (VNode | string)[] {
  return text.split(/(?<=,)( )/).map((part) => (part === ' ' ? part : <span key={part}>{part}</span>));
}

export function Rank({ place, crowned }: { place: number; crowned: boolean }): VNode {
  return place === 1 && crowned ? <Crown class="crown" role="img" aria-label="1" /> : <>{place}</>;
}

interface Props {
  readonly group: Group;
  readonly parts: ChallengeParts;
  readonly mine: Finisher;
}

/** The player's game against the best of their friends', under the table of them all. */
export function SideBySide({ group, parts, mine }: Props): VNode {
  return (
    <>
      <Rivals group={group} mine={mine} />
      <parts.Parting group={group} mine={mine} theirs={group.friends[0]} />
    </>
  );
}

export function Verdict({ group, mine }: Omit<Props, 'parts'>): VNode {
  return (
    <header class="verdict">
      <Art tile={rankOf(mine, group.friends) === 1 ? 'mole-won' : 'mole-front'} />
      <h2>{describeStanding(mine, group.friends)}</h2>
    </header>
  );
}

/** Lies over a finished board, and takes none of its keys but Escape. */
export function FinishCard({
  race,
  parts,
  children,
}: {
  race: Race;
  parts: ChallengeParts;
  children: ComponentChildren;
}): VNode {
  const mine = race.finish.value!.finisher;
  const dismiss = (): void => void (race.dismissed.value = true);
  const card = useRef<HTMLElement>(null);
  // Not after the paint, or an Escape that comes with the card is missed.
  useLayoutEffect(() => {
    card.current!.querySelector('tr.mine')!.scrollIntoView({ block: 'nearest' });
    const pressed = ({ key }: KeyboardEvent): void => void (key === 'Escape' && !openDialog() && dismiss());
    addEventListener('keydown', pressed, true);
    return () => removeEventListener('keydown', pressed, true);
  }, []);
  return (
    <section ref={card} class="finish" aria-label={t('challenge.sideBySide')}>
      <Verdict group={race.group} mine={mine} />
      <IconButton icon={X} label={t('challenge.seeBoard')} onClick={dismiss} />
      <div class="compared" tabIndex={0}>
        <SideBySide group={race.group} parts={parts} mine={mine} />
      </div>
      {children}
    </section>
  );
}

/** Whose line is which, in a drawing of two games. */
export function Key({ theirs }: { theirs: Finisher }): VNode {
  return (
    <small class="key" aria-hidden>
      <span class="mine">{t('challenge.you')}</span>
      <span class="theirs">
        <Name of={theirs} />
      </span>
    </small>
  );
}
