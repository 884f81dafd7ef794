import { mineOdds } from '../../../src/core/deduction/odds.ts';
import { type BuriedHint, buriedHint } from '../../../src/core/maze/buried/hint.ts';
import { cluesOf } from '../../../src/core/maze/clues.ts';
import { MazeGame, type MazeSetup } from '../../../src/core/maze/rules.ts';
import type { MazeView } from '../../../src/core/maze/view.ts';
import { wayTo } from '../../../src/core/maze/walk.ts';

/** Follows hints for as long as they name a safe cell. */
export function walkByHints(setup: MazeSetup) {
  const game = new MazeGame(setup);
  const hints: Extract<BuriedHint, { kind: 'safe' }>[] = [];
  for (
    let hint = buriedHint(game.view());
    hint?.kind === 'safe' || hint?.kind === 'exit';
    hint = buriedHint(game.view())
  ) {
    if (hint.kind === 'safe') hints.push(hint);
    for (const direction of wayTo(game.view(), hint.cell, new Set())!) game.play({ kind: 'step', direction });
  }
  return { won: game.status === 'won', hints };
}

/** Whether the view leaves in doubt what a cell holds. */
export function isRisky(view: MazeView, cell: number) {
  const chance = mineOdds({ ...cluesOf(view), mines: view.mines! }).odds[cell];
  return chance > 0 && chance < 1;
}
