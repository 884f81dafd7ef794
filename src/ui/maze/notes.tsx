// What is written beside the board: a lesson, a nudge, and the way that the mouse points at.
import { X } from 'lucide-preact';
import type { VNode } from 'preact';
import type { Aiming } from '../../play/walk/aim.ts';
import type { Tip, Tips } from '../../play/walk/tips.ts';
import type { PlayedMaze } from '../../play/walk/played-maze.ts';
import { describeWay } from '../../play/walk/path-words.ts';
import { MOLE, comingTile, countTile } from '../../scenes/tiles/maze.ts';
import type { Tile } from '../../scenes/tiles/sheets.ts';
import { t } from '../../systems/language.ts';
import { Art } from '../parts/art.tsx';
import { IconButton } from '../parts/buttons.tsx';
import { withKeys } from '../parts/help.tsx';

const PICTURES: Partial<Record<Tip, Tile>> = {
  walk: 'exit',
  buried: `floor ${countTile(2, 'floor')}`,
  flags: 'floor cover flag',
  hidden: `wall ${countTile(2, 'wall')}`,
  shuffle: `floor reachable ${comingTile('!')}`,
  hop: MOLE.s,
  wait: 'mole-asleep',
  way: 'step-now d3.black.shrunk',
};

interface Props {
  readonly maze: PlayedMaze;
  readonly aiming: Aiming;
  readonly lessons: Tips;
  readonly nudge?: string | false;
}

export function Notes({ maze, aiming, lessons, nudge }: Props): VNode {
  const tip = lessons.shown.value;
  return (
    <div class="notes">
      <div aria-live="polite">
        {tip && (
          <div class="lesson" key={tip}>
            <Art tile={PICTURES[tip] ?? tip} />
            <p>
              <b>{t(`help.lessons.${tip}.title`)}</b> {withKeys(`help.lessons.${tip}.text`)}
            </p>
            <IconButton icon={X} label={t('help.gotIt')} onClick={() => lessons.dismiss()} />
          </div>
        )}
        {nudge && <p class="guide nudge">{nudge}</p>}
      </div>
      <PointedWay maze={maze} aiming={aiming} />
    </div>
  );
}

/** A cursor's way is told in the message. The mouse crosses too many cells for a live region. */
function PointedWay({ maze, aiming }: Pick<Props, 'maze' | 'aiming'>): VNode | null {
  const way = aiming.way.value;
  if (!way || maze.view.rules.covered || aiming.target.value === aiming.cursor.value?.cell) return null;
  return <p class="pointed-way">{describeWay(maze.view, way, maze.features.value.shuffles)}</p>;
}
