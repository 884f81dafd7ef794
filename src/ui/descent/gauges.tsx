import type { ReadonlySignal } from '@preact/signals';
import type { VNode } from 'preact';
import { FLOORS } from '../../core/descent/doors.ts';
import { type DescentView, LIVES } from '../../core/descent/rules.ts';
import type { PathPreview } from '../../core/maze/preview/path.ts';
import { range } from '../../core/range.ts';
import { nameOfFloor } from '../../play/descent/floors.ts';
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
            <small>/{FLOORS}</small>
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
        <Figure label={t('play.maze.goal')} note={t('descent.targetNote')} testId="par">
          {floor.target}
        </Figure>
        <Figure label={t('descent.grade')}>
          <small>{nameOfFloor(floor)}</small>
        </Figure>
      </MazeGauges>
    </>
  );
}
