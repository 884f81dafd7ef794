import * as v from 'valibot';
import { RecordingSchema } from '../../core/formats/recording.ts';
import { fingerprint } from '../../systems/fingerprint.ts';
import type { SavedRun } from '../../systems/storage/saves.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import type { Services } from '../services.ts';

/** A game that is given up is one that was not won. One that has ended before is counted already. */
export function keepAbandoned(
  { archive, clock }: Services,
  run: SavedRun,
  figures: Pick<Summary, 'mode' | 'kind' | 'score'>,
): void {
  if (run.endings.length > 0) return;
  const summary: Summary = {
    id: fingerprint(`${run.id} abandoned`),
    run: run.id,
    date: clock.now(),
    label: run.label,
    again: false,
    won: false,
    abandoned: true,
    ...figures,
  };
  void archive.keep({ summary, recording: v.parse(RecordingSchema, run) });
}
