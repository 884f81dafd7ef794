import { H_REFUND, type MazeSetup } from './rules.ts';
import { Puzzle } from './par/puzzle.ts';
import { DominanceTable } from './par/dominance.ts';
import type { State } from './par/state.ts';

/** An F saves 5 steps, but only if a mine gets in the way. */
const F_WORTH = 3;

/**
 * The steps of a player who plans perfectly up to each shuffle, and knows nothing of the next.
 * The level must be one that can be won on foot.
 */
export function sightedSteps(setup: MazeSetup): number {
  const puzzle = new Puzzle(setup);
  let state = puzzle.start;
  while (!puzzle.isWon(state)) state = plan(puzzle, state);
  return state.steps;
}

/** The best of the states in which the game is won or the board has just been shuffled. */
function plan(puzzle: Puzzle, from: State): State {
  const dominance = new DominanceTable(puzzle);
  const open = [from];
  let best = { state: from, finish: Infinity, left: Infinity };
  for (const state of open) {
    for (const next of puzzle.successors(state)) {
      const { cell, steps, kit } = next;
      const isWon = puzzle.isWon(next);
      if (isWon || next.shuffles > from.shuffles) {
        const left = puzzle.toExit.surely(cell, kit.R, kit.T);
        const finish = isWon ? steps : steps + left - H_REFUND * kit.H - Math.min(F_WORTH * kit.F, left / 4);
        if (finish < best.finish || (finish === best.finish && left < best.left))
          best = { state: next, finish, left };
      } else if (!dominance.outdo(next)) {
        open.push(dominance.add(next).state);
      }
    }
  }
  return best.state;
}
