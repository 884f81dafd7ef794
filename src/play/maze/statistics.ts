import { MAZE_RULES } from '../../core/maze/rules.ts';
import { award } from '../../core/maze/stars.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import type { Visit } from '../services.ts';
import type { Counting } from '../statistics.ts';

export const MAZE_COUNTING: Counting = {
  // All campaign levels count together, as do the dailies and the other mazes.
  groupOf: ({ kind }) => ({ kind: kind === 'random' ? 'maze' : kind === 'dayMaze' ? 'dailyMaze' : kind }),
  // A maze may be undone and won again, better.
  counted: (endings) =>
    endings.toSorted(
      (a, b) => Number(a.kind === 'assisted') - Number(b.kind === 'assisted') || a.score - b.score,
    )[0],
  // Mazes differ, so they are ranked by steps over par.
  valueOf: overPar,
};

export function overPar({ score, par }: Summary): number | undefined {
  return par === undefined ? undefined : score - par;
}

export function awardOf({ score, par, label, kind }: Summary): { stars: number; medal: boolean } {
  return par === undefined || kind === 'assisted'
    ? { stars: 1, medal: false }
    : award(score, par, label.kind === 'campaign');
}

/** Finds the pars of games that were left before theirs was proven, the latest first. */
export async function provePars(
  { services, leaving }: Visit,
  games: readonly Summary[],
  amended: () => void,
): Promise<void> {
  const { archive, solver } = services;
  for (const { id, mode, par, parUnproven } of games.toReversed()) {
    if (mode !== 'maze' || par !== undefined || parUnproven) continue;
    const game = await archive.game(id);
    const found = game && (await solver.run(leaving, 'par', MAZE_RULES.parseSetup(game.recording.setup)));
    if (!found) return;
    await archive.amend(
      id,
      found.kind === 'route' && found.proven ? { par: found.steps } : { parUnproven: true },
    );
    amended();
  }
}
