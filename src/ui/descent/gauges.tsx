import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { type DescentView, type FloorResult, LIVES } from '../../core/descent/rules.ts';
import type { PathPreview } from '../../core/maze/preview/path.ts';
import { range } from '../../core/math.ts';
import { t } from '../../systems/language.ts';
import { MazeGauges } from '../maze/gauges.tsx';
import { Art } from '../parts/art.tsx';
import { Figure } from '../parts/figures.tsx';

/** The run in one line, over the figures of its floor. */
export function DescentGauges({
  view,
  way,
}: {
  view: DescentView;
  way: ReadonlySignal<PathPreview | undefined>;
}): VNode {
  const floor = view.floors.at(-1)!;
  return (
    <>
      <dl class="run">
        <div>
          <dt>{t('descent.floor')}</dt>
          <dd>
            <span data-testid="floor">{view.floor}</span>
            <small>/{view.length}</small>
          </dd>
        </div>
        <div>
          <dt class="unseen">{t('descent.lives')}</dt>
          <dd>
            <span class="unseen" data-testid="lives">
              {view.lives}
            </span>
            {range(LIVES).map((life) => (
              <Art key={life} tile={life < view.lives ? 'life' : 'life-lost'} />
            ))}
          </dd>
        </div>
        <div>
          <dt class="unseen">{t('descent.gems')}</dt>
          <dd>
            <Art tile="gem" />
            <b key={view.gems} data-testid="gems">
              {view.gems}
            </b>
          </dd>
        </div>
      </dl>
      <MazeGauges view={view} shuffles={view.rules.shuffles} way={way}>
        {floor.old ? (
          <Figure label={t('play.maze.goal')} testId="par">
            {floor.old.target}
          </Figure>
        ) : (
          <Figure label={t('descent.thisFloor')}>
            <Haul floor={floor} />
          </Figure>
        )}
      </MazeGauges>
    </>
  );
}

/** A socket for each of a floor's gems, and a sparkle for as long as it is clean. */
export function Haul({ floor: { found, left, gambles, old } }: { floor: FloorResult }): VNode | null {
  if (old) return null;
  const label = t(gambles === 0 ? 'descent.haul.clean' : 'descent.haul.gambled', {
    found,
    count: found + left,
  });
  return (
    <span class="haul" role="img" aria-label={label} title={label}>
      {range(found + left).map((gem) => (
        <Art key={gem} tile="gem" class={gem < found ? 'won' : 'missed'} />
      ))}
      <Art tile="clean" class={gambles === 0 ? undefined : 'missed'} />
    </span>
  );
}
