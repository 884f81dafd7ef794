// Classic's par differs from seed to seed, so its best counts the steps over par.
import { RECORD, type RecordSink } from '../../systems/storage/records.ts';
import type { Summary } from '../../systems/storage/summary.ts';

/** Returns whether the game is a new best. Any game may be offered: only those that count are taken. */
export function submitOverPar(records: RecordSink, { label, kind, score, par }: Summary): boolean {
  if (label.kind !== 'classic' && label.kind !== 'freeClassic') return false;
  if (kind !== 'ordinary' || par === undefined || score < par) return false;
  return records.submit(RECORD.overPar(RECORD[label.kind]), score - par);
}
