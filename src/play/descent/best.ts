import type { Course } from '../../core/descent/course.ts';
import { readScore } from '../../core/descent/score.ts';
import { RECORD, type RecordSink, type Records } from '../../systems/storage/records.ts';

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
