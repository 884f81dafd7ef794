import type { MazeMove } from '../../core/maze/moves.ts';
import { MazeGame, type MazeSetup } from '../../core/maze/rules.ts';
import { endsPeriod } from '../../core/maze/step.ts';
import type { Square } from '../../systems/storage/attempts.ts';

/** More would fill a chat's screen. */
const MAX_SQUARES = 30;

/** A square for each five steps of a run: red if a mine went off, blue if a bonus or a gem was picked up, and otherwise green. */
export function mazeSquares(setup: MazeSetup, moves: readonly MazeMove[]): Square[] {
  const game = new MazeGame(setup);
  const squares: Square[] = [];
  let square: Square = 'green';
  for (const move of moves) {
    for (const { kind } of game.play(move)) {
      if (kind === 'exploded') square = 'red';
      if ((kind === 'picked' || kind === 'foundGem') && square === 'green') square = 'blue';
    }
    if (!endsPeriod(game.steps) && game.status === 'playing') continue;
    squares.push(square);
    square = 'green';
  }
  return squares.slice(0, MAX_SQUARES);
}
