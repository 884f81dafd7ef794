// A maze's buttons: the few that stand by the board, and the rest, behind More.
import {
  Backpack,
  Check,
  Flag,
  Footprints,
  Hourglass,
  Lightbulb,
  Redo2,
  RotateCcw,
  Shuffle,
  SlidersHorizontal,
  Undo2,
} from 'lucide-preact';
import type { VNode } from 'preact';
import type { MazeView } from '../../core/maze/view.ts';
import { addressWithSeed, hasOtherSeeds, isClassic, seedOf } from '../../play/maze/entry.ts';
import type { MazeMatch } from '../../play/maze/match.ts';
import type { PlayedMaze } from '../../play/walk/played-maze.ts';
import type { Controls } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import { showDialog } from '../dialog.tsx';
import { byTouch } from '../look.ts';
import { Button, pressing } from '../parts/buttons.tsx';
import { SeedButton } from '../parts/seed.tsx';
import { ClassicDialog } from './classic-dialog.tsx';
import { RandomMazeDialog } from './random-dialog.tsx';

interface Props {
  readonly match: MazeMatch;
  readonly controls: Controls;
}

/** Among buried mines, marks take the place of going back. */
function goesBack({ view, over }: MazeMatch): boolean {
  return over || !view.rules.covered;
}

export function Actions({ match, controls, nudges }: Props & { nudges: boolean }): VNode {
  const { run, view, over } = match;
  return (
    <div class="actions tiles">
      {goesBack(match) && <BackButtons match={match} controls={controls} />}
      {!over && (
        <>
          <MarkButtons view={view} controls={controls} />
          <WaitButton maze={match} controls={controls} />
          <Button
            icon={Lightbulb}
            label={t('play.askHint')}
            assists={!nudges && !run.assisted}
            {...pressing(controls)('hint')}
          />
        </>
      )}
    </div>
  );
}

export function MoreActions({ match, controls }: Props): VNode {
  const { run } = match;
  const act = pressing(controls);
  const isPocket = run.label.kind === 'pocket';
  const setUp = (): VNode =>
    isClassic(run.label) ? (
      <ClassicDialog match={match} />
    ) : (
      <RandomMazeDialog pocket={isPocket ? run.label.grade : undefined} />
    );
  return (
    <>
      {!goesBack(match) && <BackButtons match={match} controls={controls} />}
      <Button icon={Redo2} label={t('play.redo')} {...act('redo')} />
      <WalkButtons maze={match} controls={controls} />
      {hasOtherSeeds(run) && (
        <>
          <Button
            icon={Shuffle}
            label={t(isPocket ? 'play.pocket.another' : 'play.maze.newSeed')}
            {...act('newGame')}
          />
          <SeedButton
            seed={seedOf(run)}
            note={t(isPocket ? 'play.seed.pocket' : 'play.seed.maze')}
            addressOf={(seed) => addressWithSeed(run, seed)}
          />
        </>
      )}
      {(isClassic(run.label) || isPocket || run.label.kind === 'random') && (
        <Button icon={SlidersHorizontal} label={t('play.maze.setUp')} onClick={() => showDialog(setUp)} />
      )}
    </>
  );
}

function BackButtons({ match, controls }: Props): VNode {
  const act = pressing(controls);
  return (
    <>
      <Button icon={Undo2} label={t('play.undo')} assists={match.undoAssists} {...act('undo')} />
      <Button
        icon={RotateCcw}
        label={t('play.maze.restart')}
        assists={match.retryAssists}
        {...act('restart')}
      />
    </>
  );
}

export function MarkButtons({ view, controls }: { view: MazeView; controls: Controls }): VNode {
  const act = pressing(controls);
  return (
    <>
      {view.rules.unseen && <Button icon={Flag} label={t('play.mines.flag')} {...act('suspect')} />}
      {view.rules.covered && <Button icon={Check} label={t('cave.tick')} {...act('tick')} />}
    </>
  );
}

interface WalkProps {
  readonly maze: PlayedMaze;
  readonly controls: Controls;
}

/** Where anything moves. Fingers have it on the pad. */
export function WaitButton({ maze, controls }: WalkProps): VNode | null {
  if (byTouch.value || !(maze.features.value.shuffles || maze.view.rules.wheels.length > 0)) return null;
  return <Button icon={Hourglass} label={t('play.maze.wait')} {...pressing(controls)('wait')} />;
}

/** What any walk has behind More. */
export function WalkButtons({ maze, controls }: WalkProps): VNode | null {
  const act = pressing(controls);
  if (maze.closed) return null;
  return (
    <>
      <Button icon={Footprints} label={t('play.maze.showWay')} {...act('way')} />
      {maze.features.value.bonuses.length > 0 && (
        <Button icon={Backpack} label={t('play.maze.bag')} {...act('bonuses')} />
      )}
    </>
  );
}
