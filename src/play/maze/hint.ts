import type { MazeMove } from '../../core/maze/moves.ts';
import type { MazeEvent, MazeSetup } from '../../core/maze/rules.ts';
import type { MazeView } from '../../core/maze/view.ts';
import { t } from '../../systems/language.ts';
import type { Solver } from '../../systems/worker/solver.ts';
import type { Run } from '../run.ts';
import type { Words } from '../voice.ts';
import { tellStep } from './surroundings.ts';

export interface MazeHint {
  readonly move?: MazeMove;
  readonly words: Words;
}

/** Where mines are hidden the solver gets the view alone, so that it cannot know more than the player. */
export async function findHint(
  solver: Solver,
  cancel: AbortSignal,
  { setup, history }: Run<MazeSetup, MazeMove, MazeEvent, MazeView>,
  view: MazeView,
): Promise<MazeHint | undefined> {
  if (view.hidden) {
    const found = await solver.run(cancel, 'hiddenHint', view);
    const move = found?.move;
    return (
      found && {
        move,
        words: () => (move ? t('play.maze.hintSeen', { move: tellStep(move) }) : t('play.maze.noHint')),
      }
    );
  }
  const found = await solver.run(
    cancel,
    'bestRoute',
    setup,
    history.played.map(({ move }) => move),
  );
  if (found?.kind !== 'route')
    return found && { words: () => t(`play.maze.${found.kind === 'unwinnable' ? 'stuck' : 'noHint'}`) };
  const [move] = found.moves;
  return {
    move,
    words: () =>
      t(`play.maze.${found.proven ? 'hint' : 'hintUnproven'}`, { move: tellStep(move), count: found.steps }),
  };
}
