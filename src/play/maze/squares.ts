import type { MazeMove } from '../../core/maze/moves.ts';
import { MazeGame, type MazeSetup } from '../../core/maze/rules.ts';
import type { Square } from '../../systems/storage/attempts.ts';

/** More would fill a chat's screen. */
const MAX_SQUARES = 30;

/** A square for each shuffle's stretch of a run: red if a mine went off, blue if a bonus was picked up, and otherwise green. */
export function mazeSquares(setup: MazeSetup, moves: readonly MazeMove[]): Square[] {
  const game = new MazeGame(setup);
  const squares: Square[] = [];
  let square: Square = 'green';
  for (const { kind } of moves.flatMap((move) => game.play(move))) {
    if (kind === 'exploded') square = 'red';
    if (kind === 'picked' && square === 'green') square = 'blue';
    if (kind !== 'shuffled' && kind !== 'won') continue;
    squares.push(square);
    square = 'green';
  }
  return squares.slice(0, MAX_SQUARES);
}
