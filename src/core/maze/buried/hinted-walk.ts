import { area } from '../../grid.ts';
import type { Level } from '../level.ts';
import type { MazeMove } from '../moves.ts';
import { MazeGame, type MazeSetup } from '../rules.ts';
import { shouldSpendH } from '../view.ts';
import { wayTo } from '../preview/walk.ts';
import { type BuriedHint, buriedHint } from './hint.ts';
import { type Target, findTarget } from './target.ts';

/** Each hint reads the whole board, so a walk by hints takes too long on a larger one. */
const MAX_CELLS = 40 * 40;

export interface HintedWalk extends Target {
  readonly won: boolean;
  readonly hints: Extract<BuriedHint, { kind: 'safe' }>[];
}

/** The target of any level. Where the search runs out of budget, the hints still find a safe route. */
export function targetOf(level: Level): Target | undefined {
  const target = findTarget(level);
  if (target || area(level) > MAX_CELLS) return target;
  const { won, steps, moves } = walkByHints({ level, seed: 0 });
  return won ? { steps, moves } : undefined;
}

/** Follows the hints for as long as they name a safe cell. */
export function walkByHints(setup: MazeSetup): HintedWalk {
  const game = new MazeGame(setup);
  const hints: HintedWalk['hints'] = [];
  const moves: MazeMove[] = [];
  const play = (move: MazeMove): void => {
    game.play(move);
    moves.push(move);
  };
  for (;;) {
    const view = game.view();
    const hint = buriedHint(view);
    if (hint?.kind !== 'safe' && hint?.kind !== 'exit') break;
    if (hint.kind === 'safe') hints.push(hint);
    for (const move of wayTo(view, hint.cell)!) {
      while (hint.kind === 'exit' && shouldSpendH(game.view())) play({ kind: 'h' });
      play(move);
    }
  }
  return { won: game.status === 'won', steps: game.steps, moves, hints };
}
