import type { ComponentChildren, VNode } from 'preact';
import type { MazeControls } from '../../play/walk/controls.ts';
import type { Tips } from '../../play/walk/tips.ts';
import type { PlayedMaze } from '../../play/walk/played-maze.ts';
import type { Controls } from '../../systems/input/controls.ts';
import { showDialog } from '../dialog.tsx';
import { byTouch } from '../look.ts';
import { AimForm, focusAimField } from './aim-form.tsx';
import { Bag } from './bag.tsx';
import { BonusMenu } from './bonus-menu.tsx';
import { Notes } from './notes.tsx';
import { Pad } from './pad.tsx';

/** The keys of any maze: those of its board, the bonus menu, and the digits of an aim. */
export function mazeKeyControls(maze: PlayedMaze, input: MazeControls): Controls {
  return {
    scope: 'maze',
    press(pressed) {
      // A gamepad has no button to spare, so this one ticks while the cursor is out to flag.
      if (
        pressed.action !== 'bonuses' ||
        (maze.view.rules.covered && input.aiming.cursor.value?.purpose === 'flag')
      )
        return input.press(pressed);
      showDialog(() => (
        <BonusMenu
          bag={maze.view.bag}
          waits={maze.view.rules.wheels.length > 0}
          onChoose={(action) => input.press({ action })}
        />
      ));
    },
    digit: focusAimField,
    corner: (offset) => input.corner(offset),
  };
}

interface Props {
  readonly maze: PlayedMaze;
  readonly input: MazeControls;
  readonly tips: Tips;
  readonly nudge?: ComponentChildren;
}

/** What stands beside any maze while it is played. The screen's own `.actions` go after it. */
export function MazePanel({ maze, input, tips, nudge }: Props): VNode {
  const { view } = maze;
  const { bonuses, shuffles } = maze.features.value;
  return (
    <>
      <Notes maze={maze} aiming={input.aiming} tips={tips} nudge={nudge} />

      <Bag
        view={view}
        bonuses={bonuses}
        hint={maze.advice.value.hint}
        keepsH={maze.keepsH}
        shuffles={shuffles}
        controls={input}
      />
      {byTouch.value && (
        <Pad view={view} flags={maze.marks.value.flags} shuffles={shuffles} controls={input} />
      )}
      {input.aiming.cursor.value && <AimForm view={view} input={input} />}
    </>
  );
}
