// Brings records of earlier releases up to date, when the stores are opened and when a backup has been merged.
import { RECORD } from '../systems/storage/records.ts';
import { submitOverPar } from './maze/over-par.ts';
import type { Services } from './services.ts';
import { latestSaves } from './session/unfinished.ts';

export async function upgradeRecords(services: Services): Promise<void> {
  const { records, seen, archive } = services;
  // The Descents that had been tried were marks among the records. One whose first run is under way stays that run's.
  for (const key of records.ids()) {
    const seed = /^descent\/tried\/(\d+)$/.exec(key)?.[1];
    if (!seed) continue;
    const first = latestSaves(services).find(
      ({ setup, assisted }) => !assisted && setup.startsWith(`${seed} `),
    );
    if (!seen.get(`descent/1/${seed}`)) seen.meet(`descent/1/${seed}`, first?.id);
    records.remove(key);
  }
  // Classic's best was once in steps alone.
  if (
    [RECORD.classic, RECORD.freeClassic].some((key) => records.has(key) && !records.has(RECORD.overPar(key)))
  )
    for (const game of await archive.summaries()) submitOverPar(records, game);
}
