import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Footprints, Hourglass } from 'lucide-preact';
import type { VNode } from 'preact';
import { type Cell, DIRECTIONS, beside } from '../../core/grid.ts';
import { waitMove } from '../../core/maze/preview/reachable.ts';
import { type MazeView, openDirections } from '../../core/maze/view.ts';
import type { Controls } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import { toBoard } from '../../systems/upright.ts';
import { ArtButton } from '../parts/buttons.tsx';

const ARROWS = { w: ArrowUp, a: ArrowLeft, s: ArrowDown, d: ArrowRight };

interface Props {
  readonly view: MazeView;
  readonly flags: ReadonlySet<Cell>;
  readonly shuffles: boolean;
  readonly controls: Pick<Controls, 'press'>;
}

/** The keys, for fingers. A move that is closed can still be pressed, and answers. */
export function Pad({ view, flags, shuffles, controls }: Props): VNode {
  const turns = view.rules.wheels.length > 0;
  const open = openDirections(view).filter(
    (side) => !view.rules.covered || !flags.has(beside(view, view.position, side)!),
  );
  return (
    <div class="pad" role="group" aria-label={t('play.maze.openMoves')}>
      {DIRECTIONS.map((direction) => {
        const Arrow = ARROWS[direction];
        const state = open.includes(toBoard(direction)) ? 'open' : 'closed';
        const label = t(`play.maze.way.${state}`, { direction: t(`play.direction.${direction}`) });
        return (
          <ArtButton
            key={direction}
            class={`${direction} ${state}`}
            label={label}
            onClick={() => controls.press({ action: toBoard(direction) })}
          >
            <Arrow aria-hidden />
          </ArtButton>
        );
      })}
      <ArtButton class="way" label={t('play.maze.showWay')} onClick={() => controls.press({ action: 'way' })}>
        <Footprints aria-hidden />
      </ArtButton>
      {(shuffles || turns) && (
        <ArtButton
          class={turns || waitMove(view).kind === 'bump' ? 'wait' : 'wait closed'}
          label={t(turns ? 'cave.waitTurn' : 'play.maze.wait')}
          onClick={() => controls.press({ action: 'wait' })}
        >
          <Hourglass aria-hidden />
        </ArtButton>
      )}
    </div>
  );
}
