// A step is proven if its cell is safe in every layout that agrees with all that the screen has shown so far.
// Any other step onto covered ground is a gamble, whatever is in the bag.
import { isProven } from '../../deduction/analyse.ts';
import { SAFE } from '../../deduction/knowledge.ts';
import { type Cell, area } from '../../grid.ts';
import { type MazeView, mayHideMine } from '../view.ts';
import type { MazeMove } from '../moves.ts';
import { MazeGame, type MazeSetup } from '../rules.ts';
import { allKnowledge } from '../solver/clues.ts';

/** In cells looked at. It bounds the time that the end of a very long game takes. */
const MAX_WORK = 2_000_000;

export function isProvenStep(before: MazeView, cell: Cell): boolean {
  return !mayHideMine(before, cell) || isProven(allKnowledge(before), cell, SAFE);
}

/** Nothing for a game too long to judge at once. */
export function countGambles(setup: MazeSetup, moves: readonly MazeMove[]): number | undefined {
  const game = new MazeGame(setup);
  let gambles = 0;
  let work = 0;
  for (const move of moves) {
    const covered = game.coveredCellAt(move);
    if (covered !== undefined) {
      work += area(setup.level);
      if (work > MAX_WORK) return undefined;
      if (!isProvenStep(game.view(), covered)) gambles++;
    }
    game.play(move);
  }
  return gambles;
}
