import { figureOf } from '../../core/maze/solver/goal.ts';
import { MAZE_RULES } from '../../core/maze/rules.ts';
import { type Award, award, caveAward } from '../../core/maze/stars.ts';
import { RECORD, type RecordSink } from '../../systems/storage/records.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import type { ScreenContext } from '../services.ts';
import type { Counting } from '../statistics.ts';
import { isClassic, recordKey } from './entry.ts';
import { submitOverPar } from './over-par.ts';

export const MAZE_COUNTING: Counting = {
  // All campaign levels count together, as do the dailies and the other mazes.
  groupOf: ({ kind }) => ({
    kind: kind === 'random' || kind === 'pocket' ? 'maze' : kind === 'dayMaze' ? 'dailyMaze' : kind,
  }),
  // A maze may be undone and won again, better.
  counted: (endings) =>
    endings.toSorted(
      (a, b) => Number(a.kind === 'assisted') - Number(b.kind === 'assisted') || a.score - b.score,
    )[0],
  // Mazes differ, so they are ranked by steps over par.
  valueOf: overPar,
  submit: (records, { summary, recording }) =>
    submitMazeRecords(
      records,
      recordKey({ label: summary.label, setup: MAZE_RULES.parseSetup(recording.setup) }),
      summary,
    ),
};

/** For a win without help. Returns whether it is a new best. */
export function submitMazeRecords(records: RecordSink, key: string, summary: Summary): boolean {
  if (summary.cave) return records.submit(RECORD.starsMissed(key), 3 - awardOf(summary).stars);
  const isFewest = records.submit(key, summary.score);
  return isClassic(summary.label) ? submitOverPar(records, summary) : isFewest;
}

/** Over the target, for a game that has one. */
export function overPar({ score, par, target = par }: Summary): number | undefined {
  return target === undefined ? undefined : score - target;
}

export function awardOf({ score, par, target = par, label, kind, cave }: Summary): Award {
  if (cave && kind !== 'assisted') return caveAward(cave);
  return target === undefined || kind === 'assisted'
    ? { stars: 1, medal: false }
    : award(score, target, label.kind === 'campaign');
}

/** Finds the pars and targets of games that were left before theirs was known, the latest first. */
export async function provePars(
  { services, leaving }: ScreenContext,
  games: readonly Summary[],
  amended: () => void,
): Promise<void> {
  const { archive, records, solver } = services;
  // A backup may have brought games without their record.
  for (const game of games) submitOverPar(records, game);
  for (const summary of games.toReversed()) {
    if (summary.mode !== 'maze' || overPar(summary) !== undefined || summary.parUnproven || summary.cave)
      continue;
    const game = await archive.game(summary.id);
    const found = game && (await solver.run(leaving, 'par', MAZE_RULES.parseSetup(game.recording.setup)));
    if (!found) return;
    const figure = figureOf(found) ?? { parUnproven: true };
    submitOverPar(records, { ...summary, ...figure });
    await archive.amend(summary.id, figure);
    amended();
  }
}
