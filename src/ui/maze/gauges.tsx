import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChildren, VNode } from 'preact';
import type { PathPreview } from '../../core/maze/preview/path.ts';
import { PERIOD, stepsLeftInPeriod } from '../../core/maze/step.ts';
import type { MazeView } from '../../core/maze/view.ts';
import { range } from '../../core/math.ts';
import { coordinates } from '../../play/text/figures.ts';
import { t } from '../../systems/language.ts';
import { Art } from '../parts/art.tsx';
import { Figure } from '../parts/figures.tsx';

interface Props {
  readonly view: MazeView;
  readonly shuffles: boolean;
  readonly way: ReadonlySignal<PathPreview | undefined>;
  /** The figures to play against, such as par and the best. */
  readonly children: ComponentChildren;
}

export function MazeGauges({ view, shuffles, way, children }: Props): VNode {
  return (
    <dl class="figures maze-figures">
      <div class="steps">
        <dt>{t('play.maze.steps')}</dt>
        <dd>
          <span data-testid="steps">{view.steps}</span>
          <StepsAfter steps={view.steps} way={way} />
        </dd>
      </div>
      {children}
      {shuffles && <Countdown label={t('play.maze.nextShuffle')} steps={view.steps} />}
      {view.rules.wheels.length > 0 && <Countdown label={t('cave.nextTurn')} steps={view.steps} />}
      {view.rules.covered && <MinesLeft count={view.mines!} />}
      <Figure label={t('play.position')} testId="position" unseen>
        {coordinates(view, view.position)}
      </Figure>
    </dl>
  );
}

/** A part of its own, so that a moving mouse renders nothing else. */
function StepsAfter({ steps, way }: { steps: number } & Pick<Props, 'way'>): VNode {
  return <small aria-hidden>{way.value && `→${steps + way.value.cost}`}</small>;
}

function MinesLeft({ count }: { count: number }): VNode {
  return (
    <div class="mine-count">
      <dt>{t('descent.mines')}</dt>
      <dd>
        <Art tile="mine" />
        <span data-testid="mines-left">{count}</span>
      </dd>
    </div>
  );
}

export function GemCount({ view }: { view: MazeView }): VNode | null {
  const found = view.cave?.gems ?? 0;
  const all = found + view.signs.filter((sign) => sign === 'G').length;
  if (all === 0) return null;
  return (
    <div class="gem-count">
      <dt>{t('cave.gems')}</dt>
      <dd>
        <Art tile="gem" />
        <span data-testid="gems">
          {found}/{all}
        </span>
      </dd>
    </div>
  );
}

/** The steps to the next shuffle, or to the next turn of the wheels. */
function Countdown({ label, steps }: { label: string; steps: number }): VNode {
  const left = stepsLeftInPeriod(steps);
  return (
    <div class={left === 1 ? 'shuffle-count due' : 'shuffle-count'}>
      <dt>{label}</dt>
      <dd data-testid="shuffle-in">
        {left}
        <span class="pips" aria-hidden>
          {range(PERIOD).map((pip) => (
            <i key={pip} class={pip < left ? 'left' : undefined} />
          ))}
        </span>
      </dd>
    </div>
  );
}
