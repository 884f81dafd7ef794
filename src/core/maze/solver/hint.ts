// The hint for hidden mines. It gets the player's view and nothing else, and plans as the bots do,
// but charges each step for its risk of a mine.
import { area } from '../../grid.ts';
import type { MazeMove } from '../moves.ts';
import { walk } from '../par/beam.ts';
import { shownForesight } from '../par/foresight.ts';
import { FAR } from '../par/ground.ts';
import { Puzzle } from '../par/puzzle.ts';
import { type State, movesTo, trail } from '../par/state.ts';
import { MINE_PENALTY } from '../step.ts';
import type { MazeView } from '../view.ts';
import { plan } from './bot.ts';
import { hiddenRisks } from './clues.ts';

/** An F saves 5 steps, but only if a mine gets in the way. */
const F_WORTH = 3;
/** The share of the mines farther on that will cost an explosion, the rest being read and dodged. */
const UNDODGED = 0.4;

/** The move to make, or nothing if the game is over or no move helps. */
export function hiddenHint(view: MazeView): MazeMove | undefined {
  if (view.status !== 'playing') return undefined;
  const { position, bag, items, shuffles } = view;
  const puzzle = new Puzzle(shownForesight(view));
  const isCutOff = puzzle.toExit.from(position, bag.R, bag.T) === FAR;
  if (isCutOff && !items.some(({ sign }) => sign === 'R' || sign === 'T')) return undefined;
  // A plan may wait or turn back. Late in a game the hint only walks on, so that following it ends the game.
  const shortest = view.steps > area(view) && bag.H === 0 && !isCutOff && walk(puzzle);
  if (shortest) return movesTo(view, shortest)[0];

  const { odds, density } = hiddenRisks(view);
  const mineCost = MINE_PENALTY * UNDODGED * density;
  const riskOf = (from: State, { cell }: State): number => {
    if (from.shuffles > shuffles) return mineCost;
    const isNew = trail(from).every((earlier) => earlier.cell !== cell);
    return isNew ? odds[cell] * (from.inventory.F > 0 ? F_WORTH : MINE_PENALTY) : 0;
  };
  return plan(view, { mineCost, worthOfF: F_WORTH, worthOfKeeping: 0, preview: true }, { riskOf })?.moves[0];
}
