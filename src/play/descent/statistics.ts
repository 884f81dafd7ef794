import type { Course } from '../../core/descent/course.ts';
import { descentRulesOf, playDescent, setupOf } from '../../core/descent/rules.ts';
import { readScore } from '../../core/descent/score.ts';
import { RECORD, type RecordSink, type Records } from '../../systems/storage/records.ts';
import type { SavedRun } from '../../systems/storage/saves.ts';
import type { Services } from '../services.ts';
import { keepAbandoned } from '../session/ending.ts';
import type { Counting } from '../statistics.ts';

export const DESCENT_COUNTING: Counting = {
  // A run's name is its depth. Those of `descent/1` have none, and their dailies join them.
  groupOf({ kind, name }, score) {
    if (score !== undefined && readScore(score).steps === undefined) return { kind: 'descent' };
    return kind === 'descent' ? { kind, name } : { kind };
  },
  // With no undo, a run has one ending.
  counted: ([ending]) => ending,
  valueOf: ({ score }) => readScore(score).gems,
  submit: (records, { summary, recording }) => submitScore(records, setupOf(recording.setup), summary.score),
  byDistance: true,
};

/** A run counts from its first move, for as far as it came. A daily counts by its result alone. */
export function giveUpDescent(services: Services, run: SavedRun): void {
  if (run.moves.length === 0 || run.label.kind === 'dayDescent') return;
  const { setup, history } = playDescent(run);
  const score = descentRulesOf(setup).score(history.game.view(), run.time);
  // The top ten lists it, so the best must know of it.
  if (!run.assisted) submitScore(services.records, setup, score);
  keepAbandoned(services, run, { mode: 'descent', kind: run.assisted ? 'assisted' : 'ordinary', score });
}

type Kind = Pick<Course, 'depth' | 'daily'>;

/** Records keep the lowest figure, so a Descent's is kept as what it falls short of a ceiling. */
function recordOf({ depth }: Kind): { key: string; ceiling: number } {
  return depth === 'old'
    ? { key: RECORD.oldDescent, ceiling: 1e3 }
    : { key: RECORD.descent(depth), ceiling: 1e10 };
}

/** Each depth has its own, and a daily has none. */
export function bestScore(records: Records, kind: Kind): number | undefined {
  const { key, ceiling } = recordOf(kind);
  const kept = kind.daily ? undefined : records.get(key);
  return kept === undefined ? undefined : ceiling - kept;
}

/** Returns whether it is a new best. A run that cleared no floor is none. */
export function submitScore(records: RecordSink, kind: Kind, score: number): boolean {
  const { key, ceiling } = recordOf(kind);
  return !kind.daily && readScore(score).cleared > 0 && records.submit(key, ceiling - score);
}
