import { DESCENT_RULES, readScore } from '../../core/descent/rules.ts';
import { playThrough } from '../../core/formats/recording.ts';
import type { SavedRun } from '../../systems/storage/saves.ts';
import { keepAbandoned } from '../session/abandoned.ts';
import type { Services } from '../services.ts';
import type { Counting } from '../statistics.ts';
import { submitScore } from './best.ts';

export const DESCENT_COUNTING: Counting = {
  groupOf: () => ({ kind: 'descent' }),
  // With no undo, a run has one ending.
  counted: ([ending]) => ending,
  valueOf: ({ score }) => readScore(score).cleared,
  byDistance: true,
};

/** A run counts from its first move, for as far as it came. A daily counts by its result alone. */
export function giveUpDescent(services: Services, run: SavedRun): void {
  if (run.moves.length === 0 || run.label.kind === 'dayDescent') return;
  const score = DESCENT_RULES.score(playThrough(DESCENT_RULES, run).history.game.view(), run.time);
  // The top ten lists it, so the best must know of it.
  if (!run.assisted) submitScore(services.records, score);
  // It is among the ten best like any other run, so the record must agree.
  if (!run.assisted) submitScore(services.records, score);
  keepAbandoned(services, run, { mode: 'descent', kind: run.assisted ? 'assisted' : 'ordinary', score });
}
