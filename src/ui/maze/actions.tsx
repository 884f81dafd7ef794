import {
  Check,
  Flag,
  Lightbulb,
  MessageCircleQuestionMark,
  Redo2,
  RotateCcw,
  Shuffle,
  Undo2,
} from 'lucide-preact';
import type { VNode } from 'preact';
import type { MazeView } from '../../core/maze/view.ts';
import { hasOtherSeeds } from '../../play/maze/entry.ts';
import type { MazeMatch } from '../../play/maze/match.ts';
import { nudgeOf } from '../../play/maze/misses.ts';
import type { Controls } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import { Button, pressing } from '../parts/buttons.tsx';

interface Props {
  readonly match: MazeMatch;
  readonly controls: Controls;
  readonly nudged: boolean;
}

/** Only the buttons that this game has a use for. Redo is always there, or the row would slide under a finger on Undo. */
export function Actions({ match, controls, nudged }: Props): VNode {
  const { run, view, over } = match;
  const { label } = run;
  const act = pressing(controls);
  return (
    <div class="actions">
      <Button icon={Undo2} label={t('play.undo')} assists={match.undoAssists} {...act('undo')} />
      <Button icon={Redo2} label={t('play.redo')} {...act('redo')} />
      <Button
        icon={RotateCcw}
        label={t('play.maze.restart')}
        assists={match.retryAssists}
        {...act('restart')}
      />
      {!over && nudgeOf(run) && (
        <Button
          icon={MessageCircleQuestionMark}
          label={t('play.maze.nudge')}
          pressed={nudged}
          {...act('nudge')}
        />
      )}
      {hasOtherSeeds(run) && !(over && label.kind === 'pocket') && (
        <Button
          icon={Shuffle}
          label={t(label.kind === 'pocket' ? 'play.pocket.another' : 'play.maze.newSeed')}
          {...act('newGame')}
        />
      )}
      {!over && (
        <Button icon={Lightbulb} label={t('play.askHint')} assists={!run.assisted} {...act('hint')} />
      )}
      {!over && <MarkButtons view={view} controls={controls} />}
    </div>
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
