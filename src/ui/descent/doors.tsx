import type { VNode } from 'preact';
import { GEMS } from '../../core/descent/doors.ts';
import { BONUSES } from '../../core/maze/level.ts';
import { range } from '../../core/range.ts';
import { nameOfFloor } from '../../play/descent/floors.ts';
import type { DescentMatch } from '../../play/descent/match.ts';
import { describeDoor } from '../../play/descent/narration.ts';
import { t } from '../../systems/language.ts';
import { Art } from '../parts/art.tsx';
import { ArtButton } from '../parts/buttons.tsx';
import { withKeys } from '../parts/help.tsx';

export function Doors({ match }: { match: DescentMatch }): VNode {
  const { doors, floor, bag } = match.view;
  const carried = BONUSES.filter((bonus) => bag[bonus] > 0);
  return (
    <section class="doors" aria-labelledby="doors" aria-busy={match.waiting.value}>
      <h2 id="doors">{t('descent.doorsTo', { floor: floor + 1 })}</h2>
      {doors.map((door) => (
        <ArtButton
          key={door.index}
          class={door.index === match.chosen.value ? 'door chosen' : 'door'}
          label={describeDoor(door)}
          onClick={() => void match.descend(door.index)}
        >
          <kbd>{door.index + 1}</kbd>
          <Art tile={door.index === 0 ? 'door-wood' : 'door-iron'} class="arch" />
          <b>{nameOfFloor(door)}</b>
          <small>
            {door.kind === 'buried' && `${t('app.random.kinds.buried')} · `}
            {door.rows}×{door.cols}
          </small>
          <span>
            {[...door.bonuses].map((bonus, index) => (
              <Art key={index} tile={bonus} />
            ))}
          </span>
          <span class="pay">
            {range(GEMS[door.grade]).map((gem) => (
              <Art key={gem} tile="gem" />
            ))}
          </span>
        </ArtButton>
      ))}
      {carried.length > 0 && (
        <p class="carried">
          {t('descent.carried')}
          {carried.map((bonus) => (
            <span key={bonus} role="img" aria-label={`${bonus} ×${bag[bonus]}`}>
              <Art tile={bonus} />
              {bag[bonus]}
            </span>
          ))}
        </p>
      )}
      <p class="note">{withKeys('descent.doorsNote')}</p>
    </section>
  );
}
