import type { Certain } from '../../core/deduction/knowledge.ts';
import type { MazeMove } from '../../core/maze/moves.ts';
import type { Marks } from '../../core/maze/preview/walk.ts';
import type { MazeSetup } from '../../core/maze/rules.ts';
import type { MazeView } from '../../core/maze/view.ts';
import { t } from '../../systems/language.ts';
import type { Solver } from '../../systems/worker/solver.ts';
import type { Words } from '../text/announcer.ts';
import { explainHint } from './explanations.ts';
import type { Advice } from './played-maze.ts';
import { describeStep } from './surroundings.ts';

export interface HintStep {
  /** Missing where the hint is no help. */
  readonly advice?: Advice;
  readonly words: Words;
  readonly toMark?: Certain;
}

const NO_HINT: HintStep = { words: () => t('play.maze.noHint') };

/** Where mines are unseen the solver gets the view alone, so that it cannot know more than the player. */
export async function findHint(
  solver: Solver,
  cancel: AbortSignal,
  view: MazeView,
  marks: Marks,
  known: [MazeSetup, MazeMove[]] | undefined,
): Promise<HintStep[]> {
  if (view.rules.covered) {
    const hint = (await solver.run(cancel, 'buriedHint', view, marks))?.hint;
    return hint
      ? explainHint(hint, view).map(({ words, lights, counts, toMark }) => ({
          words,
          advice: { lights, counts },
          toMark,
        }))
      : [NO_HINT];
  }
  if (view.rules.unseen || !known) {
    const move = (await solver.run(cancel, 'moveBySight', view))?.move;
    if (!move) return [NO_HINT];
    return [{ advice: { hint: move }, words: () => t('play.maze.hintSeen', { move: describeStep(move) }) }];
  }
  const found = await solver.run(cancel, 'bestRoute', ...known);
  if (found?.kind === 'unwinnable') return [{ words: () => t('play.maze.stuck') }];
  if (found?.kind !== 'route') return [NO_HINT];
  const [move] = found.moves;
  const words = (): string =>
    t(`play.maze.${found.proven ? 'hint' : 'hintUnproven'}`, {
      move: describeStep(move),
      count: found.steps,
    });
  return [{ advice: { hint: move }, words }];
}
