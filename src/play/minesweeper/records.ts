import { RECORD, type RecordSink, type Records } from '../../systems/storage/records.ts';
import type { Summary } from '../../systems/storage/summary.ts';

/** For a win without help. Returns whether its time is a new best. */
export function submitFieldRecords(
  records: RecordSink,
  field: string,
  { score, bbbv, noFlag }: Summary,
): boolean {
  if (noFlag) records.submit(RECORD.noFlag(field), score);
  if (bbbv && score > 0) records.submit(RECORD.pace(field), Math.round((1000 * score) / bbbv));
  return records.submit(field, score);
}

export function fieldRecords(
  records: Records,
  field: string,
): { time?: number; noFlag?: number; bbbvPerSecond?: number } {
  const pace = records.get(RECORD.pace(field));
  return {
    time: records.get(field),
    noFlag: records.get(RECORD.noFlag(field)),
    bbbvPerSecond: pace && 1_000_000 / pace,
  };
}
