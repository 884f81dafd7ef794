import type { Cell } from '../../core/grid.ts';
import type { MazeMove } from '../../core/maze/moves.ts';
import { MazeGame, type MazeSetup } from '../../core/maze/rules.ts';

/** The start, and each cell that these moves then enter. */
export function routeOf(setup: MazeSetup, moves: readonly MazeMove[]): Cell[] {
  const game = new MazeGame(setup);
  const entered = moves
    .flatMap((move) => game.play(move))
    .flatMap((event) => (event.kind === 'walked' || event.kind === 'teleported' ? [event.cell] : []));
  return [setup.level.signs.indexOf('B'), ...entered];
}
