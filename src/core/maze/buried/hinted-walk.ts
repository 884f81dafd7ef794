import { type Cell, area } from '../../grid.ts';
import { turned } from '../cave/wheels.ts';
import type { Level } from '../level.ts';
import type { MazeMove } from '../moves.ts';
import { MazeGame, type MazeSetup } from '../rules.ts';
import { stepsLeftInPeriod } from '../step.ts';
import { type MazeView, isCovered, shouldSpendH } from '../view.ts';
import { type Marks, wayTo } from '../preview/walk.ts';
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

export function walkByHints(setup: MazeSetup): HintedWalk {
  const game = new MazeGame(setup);
  const hints: SafeWay[] = [];
  const moves: MazeMove[] = [];
  for (const { hint, move } of followHints(game)) {
    if (hint) hints.push(hint);
    if (!move) continue;
    game.play(move);
    moves.push(move);
  }
  return { won: game.status === 'won', steps: game.steps, moves, hints };
}

/** A hint or a move, with the marks that the hints before it have set. */
export interface HintOrMove {
  readonly hint?: SafeWay;
  readonly move?: MazeMove;
  readonly marks: Marks;
}

/** Gives each hint and then its moves, for the caller to play, for as long as they need no risk and no bonus. */
export function* followHints(game: { view(): MazeView }): Generator<HintOrMove> {
  const marked = { safe: [] as Cell[], mines: [] as Cell[] };
  const marksOn = (view: MazeView): Marks => {
    const cellsOf = (tiles: Cell[]): Set<Cell> =>
      new Set(
        tiles
          .map((tile) => turned(view, tile, view.cave?.turns ?? 0))
          .filter((cell) => isCovered(view, cell)),
      );
    return { flags: cellsOf(marked.mines), ticks: cellsOf(marked.safe) };
  };
  const making = (move: MazeMove): HintOrMove => ({ move, marks: marksOn(game.view()) });
  for (;;) {
    const view = game.view();
    const marks = marksOn(view);
    const hint = buriedHint(view, marks);
    if (!hint || hint.kind === 'guess' || hint.kind === 'mine' || hint.kind === 'bonus') return;
    yield { hint, marks };
    if (hint.kind === 'wait') {
      for (const kind of ['safe', 'mines'] as const)
        marked[kind].push(
          ...hint.steps.flatMap((step) => step[kind]).map((cell) => turned(view, cell, -view.cave!.turns)),
        );
      if (hint.steps.length > 0) continue;
      for (let left = stepsLeftInPeriod(view.steps); left > 0; left--) yield making({ kind: 'wait' });
      continue;
    }
    for (const move of wayTo(view, hint.cell)!) {
      while (hint.kind === 'exit' && shouldSpendH(game.view())) yield making({ kind: 'h' });
      yield making(move);
    }
  }
}
