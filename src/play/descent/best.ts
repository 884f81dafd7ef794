import { RECORD, type Records } from '../../systems/storage/records.ts';

/** Above any score. Records keep the lowest figure, so a Descent's is kept as what it falls short of this. */
const CEILING = 1000;

export function bestScore(records: Records): number | undefined {
  const kept = records.get(RECORD.descent);
  return kept === undefined ? undefined : CEILING - kept;
}

/** Returns whether it is a new best. A run that cleared no floor is none. */
export function submitScore(records: Records, score: number): boolean {
  return score > 0 && records.submit(RECORD.descent, CEILING - score);
}
