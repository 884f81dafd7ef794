import type { VNode } from 'preact';
import type { Finisher } from '../../core/challenge/challenge.ts';
import { type Cell, pointOf } from '../../core/grid.ts';
import type { MazeSetup } from '../../core/maze/rules.ts';
import { isCave } from '../../core/maze/cave/twists.ts';
import { type Footprint, MAZE_CONTEST, footprintsOf, forkOf } from '../../play/challenge/maze.ts';
import { nameOf } from '../../play/challenge/words.ts';
import { mazePlace } from '../../play/maze/entry.ts';
import { featuresOf } from '../../play/walk/played-maze.ts';
import { veinTile } from '../../scenes/tiles/cave.ts';
import { t } from '../../systems/language.ts';
import { headline } from '../daily/puzzle.ts';
import { DAY } from '../maze/day.tsx';
import { Art, BuriedSketch } from '../parts/art.tsx';
import { MAX_SHOWN, Thumbnail } from '../parts/thumbnail.tsx';
import type { ChallengeParts, PartingProps, Rule } from './parts.ts';
import { Key } from './rivals.tsx';

export const CHALLENGE: ChallengeParts<MazeSetup> = {
  Picture: ({ group: { label, setup } }) =>
    setup.level.rules.covered && !isCave(setup.level) ? (
      <BuriedSketch rows={['.B1?---', '..12---', '...1--E']} />
    ) : (
      <Thumbnail level={setup.level} place={mazePlace(label, setup.level)} />
    ),
  goal: ({ level }) => t(level.signs.includes('G') ? 'challenge.goal.cave' : 'challenge.goal.maze'),
  rules({ level }) {
    const { mines, covered, wheels, veins } = level.rules;
    const rules: (Rule | false)[] = [
      !covered && { taughtBy: ['walk', 'maze'], tile: 'mole-front', text: 'challenge.rules.walk' },
      covered && { taughtBy: ['buried'], tile: 'mine', text: 'help.tips.buried.text' },
      mines === 'hidden' && { taughtBy: ['hidden'], tile: 'flag', text: 'help.tips.hidden.text' },
      featuresOf(level).shuffles && { taughtBy: ['shuffle'], tile: 'mine', text: 'challenge.rules.shuffle' },
      wheels.length > 0 && { taughtBy: ['wheel'], tile: 'wheel', text: 'challenge.rules.wheel' },
      level.signs.includes('L') && {
        taughtBy: ['lantern'],
        tile: 'lantern',
        text: 'challenge.rules.lantern',
      },
      veins.length > 0 && { taughtBy: ['vein'], tile: veinTile(0), text: 'challenge.rules.vein' },
    ];
    return rules.filter((rule) => rule !== false);
  },
  headline: ({ finisher: { result }, own: { summary } }) =>
    result.gems === undefined ? headline(DAY, summary) : `💎 ${MAZE_CONTEST.describe(result)}`,
  Parting,
};

function Parting({ group: { label, setup }, mine, theirs }: PartingProps<MazeSetup>): VNode | null {
  if (!mine.game || !theirs.game) return null;
  const { level } = setup;
  const [ours, others] = [mine.game, theirs.game].map(({ moves }) => footprintsOf(setup, moves));
  const fork = forkOf(ours, others);
  const middle = (cell: Cell, shift = 0): number[] =>
    pointOf(level, cell)
      .map((place) => place + 0.5 + shift)
      .reverse();
  const route = (footprints: Footprint[], side: string, shift: number): VNode => (
    <polyline class={side} points={footprints.map(({ cell }) => middle(cell, shift)).join(' ')} />
  );
  const words = { name: nameOf(theirs), count: fork?.steps };
  return (
    <figure class="parting">
      {Math.max(level.rows, level.cols) <= MAX_SHOWN && (
        <div class="routes">
          <Thumbnail level={level} place={mazePlace(label, level)} />
          <svg viewBox={`0 0 ${level.cols} ${level.rows}`} aria-hidden>
            {route(others, 'theirs', 0.14)}
            {route(ours, 'mine', -0.14)}
            {fork && <circle class="fork" cx={middle(fork.cell)[0]} cy={middle(fork.cell)[1]} r={0.55} />}
          </svg>
        </div>
      )}
      <figcaption>
        <Key theirs={theirs} />
        {t(fork ? 'challenge.parted.afterSteps' : 'challenge.parted.sameWay', words)}
      </figcaption>
    </figure>
  );
}

/** The result to beat, and whose ghost walks along. */
export function ToBeat({ rival, ghost }: { rival: Finisher; ghost: boolean }): VNode {
  const words = { name: nameOf(rival), result: MAZE_CONTEST.describe(rival.result) };
  return (
    <p class="to-beat" data-testid="race">
      <Art tile="mole-side" />
      {t(ghost ? 'challenge.ghost' : 'challenge.toBeat', words)}
    </p>
  );
}
