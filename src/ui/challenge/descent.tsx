import type { VNode } from 'preact';
import type { Finisher } from '../../core/challenge/challenge.ts';
import type { DescentSetup, DescentView } from '../../core/descent/rules.ts';
import { range } from '../../core/math.ts';
import { type FloorPace, floorsOf, pacesOf } from '../../play/challenge/descent.ts';
import { nameOf } from '../../play/challenge/words.ts';
import { t } from '../../systems/language.ts';
import { headline } from '../daily/puzzle.ts';
import { DAY } from '../descent/day.tsx';
import { Art, BuriedSketch } from '../parts/art.tsx';
import type { ChallengeParts, PartingProps } from './parts.ts';
import { Name } from './rivals.tsx';

export const CHALLENGE: ChallengeParts<DescentSetup> = {
  Picture: () => <BuriedSketch rows={['..B1?----', '...12----', '....1---E']} />,
  goal: () => t('challenge.goal.descent'),
  rules: () => [
    { taughtBy: ['buried'], tile: 'mine', text: 'help.tips.buried.text' },
    { taughtBy: ['buried'], tile: 'life', text: 'challenge.rules.lives' },
  ],
  headline: ({ own }) => headline(DAY, own.summary),
  Parting,
};

function Parting({ mine, theirs }: PartingProps<DescentSetup>): VNode {
  const [ours, others] = [mine, theirs].map(({ result }) => floorsOf(result));
  const floors = range(Math.max(ours.length, others.length));
  const fork = floors.find((floor) =>
    (['door', 'gems'] as const).some((part) => ours[floor]?.[part] !== others[floor]?.[part]),
  );
  const byDoor = fork !== undefined && ours[fork] && others[fork] && ours[fork].door !== others[fork].door;
  const row = (paces: FloorPace[], who: VNode | string): VNode => (
    <tr>
      <th scope="row">{who}</th>
      {floors.map((floor) => (
        <td key={floor} class={floor === fork ? 'fork' : undefined}>
          <b>{paces[floor]?.gems ?? '–'}</b> <small>{paces[floor]?.steps}</small>
        </td>
      ))}
    </tr>
  );
  return (
    <figure class="parting">
      <table class="floor-by-floor">
        <thead>
          <tr>
            <th scope="col">{t('challenge.floor')}</th>
            {floors.map((floor) => (
              <th key={floor} scope="col">
                {floor + 1}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {row(ours, t('challenge.you'))}
          {row(others, <Name of={theirs} />)}
        </tbody>
      </table>
      <figcaption>
        <small>{t('challenge.gemsOverSteps')}</small>
        {fork === undefined
          ? t('challenge.parted.sameGems')
          : t(byDoor ? 'challenge.parted.atDoor' : 'challenge.parted.onFloor', {
              floor: fork + 1,
              name: nameOf(theirs),
            })}
      </figcaption>
    </figure>
  );
}

/** Of the friends, the best first. */
const MAX_SHOWN = 4;

/** Between two floors: everyone's gems and steps as far as the player has cleared, and no further. */
export function Splits({ view, rivals }: { view: DescentView; rivals: readonly Finisher[] }): VNode | null {
  const { cleared } = view;
  if (view.doors.length === 0 || rivals.length === 0) return null;
  const split = (paces: FloorPace[], who: VNode | string, fell = false): VNode => {
    const sum = (part: 'gems' | 'steps'): number =>
      paces.slice(0, cleared).reduce((total, floor) => total + floor[part], 0);
    return (
      <tr>
        <th scope="row">{who}</th>
        <td aria-label={t('challenge.gems', { count: sum('gems') })}>
          <Art tile="gem" />
          {sum('gems')}
        </td>
        <td>
          {fell ? t('challenge.fell', { floor: paces.length }) : t('stats.steps', { count: sum('steps') })}
        </td>
      </tr>
    );
  };
  return (
    <table class="splits" data-testid="race">
      <caption>{t('challenge.afterFloor', { floor: cleared })}</caption>
      <tbody>
        {split(pacesOf(view), t('challenge.you'))}
        {rivals
          .slice(0, MAX_SHOWN)
          .map((rival) =>
            split(floorsOf(rival.result), <Name of={rival} />, (rival.result.cleared ?? 0) < cleared),
          )}
      </tbody>
    </table>
  );
}
