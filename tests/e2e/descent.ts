import { type DescentMove, writeDescentMove } from '../../src/core/descent/moves.ts';
import { stepsLeftInPeriod } from '../../src/core/maze/step.ts';
import type { Game } from './game.ts';

/** Plays a bot's moves by real keys. A key that comes while the wheels turn is dropped, and so is pressed again. */
export async function playByKeys(game: Game, moves: readonly DescentMove[]) {
  const steps = async () => Number(await game.value('steps').textContent());
  for (let index = 0; index < moves.length; index++) {
    const move = moves[index];
    if (move.kind === 'door') {
      await game.press(`${move.index + 1}`);
      await game.page.locator('.doors').waitFor({ state: 'detached' });
      continue;
    }
    const before = await steps();
    // One press waits for the turn.
    if (move.kind === 'wait') index += stepsLeftInPeriod(before) - 1;
    await game.steer(writeDescentMove(move));
    while ((await steps()) === before) {
      await game.page.waitForTimeout(300);
      await game.steer(writeDescentMove(move));
    }
  }
}
