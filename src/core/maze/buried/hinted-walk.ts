import { type Cell, area } from '../../grid.ts';
import { range } from '../../range.ts';
import { turned } from '../cave/wheels.ts';
import type { Level } from '../level.ts';
import type { MazeMove } from '../moves.ts';
import { MazeGame, type MazeSetup } from '../rules.ts';
import { stepsLeftInPeriod } from '../step.ts';
import { shouldSpendH } from '../view.ts';
import { wayTo } from '../preview/walk.ts';
import { type SafeWay, buriedHint } from './hint.ts';
import { type Target, findTarget } from './target.ts';

/** Each hint reads the whole board, so a walk by hints takes too long on a larger one. */
const MAX_CELLS = 40 * 40;

export interface HintedWalk extends Target {
  readonly won: boolean;

  readonly hints: SafeWay[];
}

/** The target of any level. Where the search runs out of budget, the hints still find a safe route. */
export function targetOf(level: Level): Target | undefined {
  const target = findTarget(level);
  if (target || area(level) > MAX_CELLS) return target;
  const { won, steps, moves } = walkByHints({ level, seed: 0 });
  return won ? { steps, moves } : undefined;
}

/** Follows the hints, and sets the marks that they prove, for as long as they need no risk and no bonus. */
export function walkByHints(setup: MazeSetup): HintedWalk {
  const game = new MazeGame(setup);
  const hints: SafeWay[] = [];
  const moves: MazeMove[] = [];
  const marked = { safe: [] as Cell[], mines: [] as Cell[] };
  const play = (move: MazeMove): void => {
    game.play(move);
    moves.push(move);
  };
  for (;;) {
    const view = game.view();
    const turns = view.cave?.turns ?? 0;
    const cellsOf = (tiles: Cell[]): Set<Cell> => new Set(tiles.map((tile) => turned(view, tile, turns)));
    const hint = buriedHint(view, { flags: cellsOf(marked.mines), ticks: cellsOf(marked.safe) });
    if (!hint || hint.kind === 'guess' || hint.kind === 'mine' || hint.kind === 'bonus') break;
    hints.push(hint);
    if (hint.kind === 'wait') {
      for (const kind of ['safe', 'mines'] as const)
        marked[kind].push(
          ...hint.steps.flatMap((step) => step[kind]).map((cell) => turned(view, cell, -turns)),
        );
      if (hint.steps.length === 0) range(stepsLeftInPeriod(view.steps)).forEach(() => play({ kind: 'wait' }));
      continue;
    }
    for (const move of wayTo(view, hint.cell)!) {
      while (hint.kind === 'exit' && shouldSpendH(game.view())) play({ kind: 'h' });
      play(move);
    }
  }
  return { won: game.status === 'won', steps: game.steps, moves, hints };
}
