import * as v from 'valibot';
import { defineFormat, writeJson } from '../../core/formats/envelope.ts';
import { RecordingSchema } from '../../core/formats/recording.ts';
import { fingerprint } from '../ids.ts';
import { SummarySchema, allGames, keepGames, summaries } from './archive.ts';
import { myLevels } from './my-levels.ts';
import { records, submit } from './records.ts';
import { saves } from './saves.ts';
import { change, settings, settingsShelf } from './settings.ts';
import { unreadableEntries } from './local-store.ts';

/** Room for some 40,000 Expert games. */
export const MAX_BACKUP = 250_000_000;

const BackupSchema = v.object({
  settings: settingsShelf.format.schema,
  records: v.record(v.string(), records.format.schema),
  saves: v.record(v.string(), saves.format.schema),
  levels: v.record(v.string(), myLevels.format.schema),
  games: v.array(v.object({ summary: SummarySchema, recording: RecordingSchema })),
  /** For the player to look into. Importing leaves it out. */
  unreadable: v.record(v.string(), v.string()),
});

export type Backup = v.InferOutput<typeof BackupSchema>;

export const BACKUP = defineFormat('backup', 1, BackupSchema);

export async function writeBackup(): Promise<string> {
  return writeJson(BACKUP, {
    settings: settings.peek(),
    records: Object.fromEntries(records.entries()),
    saves: Object.fromEntries(saves.entries()),
    levels: Object.fromEntries(myLevels.entries()),
    games: await allGames(),
    unreadable: unreadableEntries(),
  });
}

/** Takes the backup's settings and adds what is missing here, so a second import changes nothing. Returns the number of games added. */
export async function mergeBackup(backup: Backup): Promise<number> {
  const archived = await summaries();
  const ended = new Set(archived.map(({ run }) => run));
  change(backup.settings);
  for (const [key, score] of Object.entries(backup.records)) submit(key, score);
  for (const [id, save] of Object.entries(backup.saves)) {
    // A game that has ended here since the backup was made must not come back to life.
    if (!ended.has(id) && save.savedAt > (saves.get(id)?.savedAt ?? -1)) saves.put(id, save);
  }
  for (const [id, level] of Object.entries(backup.levels)) {
    // A level that was edited on both sides is kept in both versions.
    const ours = myLevels.get(id);
    const place = ours && ours.text !== level.text ? fingerprint(id + level.text) : id;
    if (!myLevels.get(place)) myLevels.put(place, level);
  }
  const known = new Set(archived.map(({ id }) => id));
  const added = backup.games.filter(({ summary }) => !known.has(summary.id));
  await keepGames(added);
  return added.length;
}
