// What is written beside the board: a tip, a nudge, and the way or the count that the mouse points at.
import { X } from 'lucide-preact';
import type { ComponentChildren, VNode } from 'preact';
import type { Aiming } from '../../play/walk/aim.ts';
import { describeTally } from '../../play/walk/tally.ts';
import type { Tip, Tips } from '../../play/walk/tips.ts';
import type { PlayedMaze } from '../../play/walk/played-maze.ts';
import { describeWay } from '../../play/walk/path-words.ts';
import { veinTile } from '../../scenes/tiles/cave.ts';
import { comingTile, countTile } from '../../scenes/tiles/maze.ts';
import { HOP_RING } from '../../scenes/tiles/route.ts';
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
  hop: `floor ${HOP_RING}`,
  wait: 'mole-asleep',
  ticks: 'floor cover ticked',
  settle: `floor counted ${countTile(1, 'floor')}`,
  lantern: 'lantern d2.black.shrunk',
  vein: `floor cover ${veinTile(0)}`,
  way: 'step-now d3.black.shrunk',
};

interface Props {
  readonly maze: PlayedMaze;
  readonly aiming: Aiming;
  readonly tips: Tips;
  /** Shown while no tip is. */
  readonly nudge?: ComponentChildren;
}

export function Notes({ maze, aiming, tips, nudge }: Props): VNode {
  const tip = tips.shown.value;
  return (
    <div class="notes">
      <div aria-live="polite">
        {tip && (
          <div class="tip" key={tip}>
            <Art tile={PICTURES[tip] ?? tip} />
            <p>
              <b>{t(`help.tips.${tip}.title`)}</b> {withKeys(`help.tips.${tip}.text`)}
            </p>
            <IconButton icon={X} label={t('help.gotIt')} onClick={() => tips.dismiss()} />
          </div>
        )}
        {!tip && nudge}
      </div>
      <Pointed maze={maze} aiming={aiming} />
    </div>
  );
}

/** `costs` is whether the hint that comes after it would make the game an assisted one. */
export function Nudge({ text, costs }: { text: string; costs: boolean }): VNode {
  return (
    <p class="guide nudge">
      {text} {costs && <small>{t('play.maze.askAgain')}</small>}
    </p>
  );
}

/** What a cursor is on is told in the message. The mouse crosses too many cells for a live region. */
function Pointed({ maze, aiming }: Pick<Props, 'maze' | 'aiming'>): VNode | null {
  const { view, marks, features } = maze;
  const [way, count, target] = [aiming.way.value, aiming.count.value, aiming.target.value];
  if (target === undefined || target === aiming.cursor.value?.cell) return null;
  const text = view.rules.covered
    ? count && describeTally(view, marks.value, count)
    : way && describeWay(view, way, features.value.shuffles);
  return text ? <p class="pointed-way">{text}</p> : null;
}
