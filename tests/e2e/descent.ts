import { type DescentMove, writeDescentMove } from '../../src/core/descent/moves.ts';
import type { Game } from './game.ts';

/** Plays a bot's moves on a floor with no wheel, by real keys. */
export function playByKeys(game: Game, moves: readonly DescentMove[]) {
  return game.steer(moves.map(writeDescentMove).join(' '));
}

/** Writes these moves into the save of the run on the screen, and opens it again. No key waits for a single step, as a bot may. */
export async function skipTo(game: Game, moves: readonly DescentMove[]) {
  await game.press('i');
  await game.value('gems').getByText('-1').waitFor();
  const { id, address } = await game.latestSave();
  await game.open('#/');
  const changes = { moves: moves.map(writeDescentMove), times: moves.map(() => 0), moveIndex: moves.length };
  await game.page.evaluate(
    ([key, changes]) => {
      const save = JSON.parse(localStorage[key]);
      localStorage[key] = JSON.stringify({ ...save, data: { ...save.data, ...changes } });
    },
    [`mazesweeper/save/${id}`, changes] as const,
  );
  await game.reload();
  await game.open(address);
}
