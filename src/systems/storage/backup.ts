import * as v from 'valibot';
import {
  type Envelope,
  EnvelopeSchema,
  check,
  defineFormat,
  encode,
  decode,
  writeJson,
} from '../../core/formats/envelope.ts';
import { REPLAY } from '../../core/formats/recording.ts';
import { MAX_CARDS } from '../../core/minesweeper/practice/schedule.ts';
import { fingerprint } from '../fingerprint.ts';
import type { Archive } from './archive.ts';
import { mergeAttempts } from './attempts.ts';
import type { LocalStore } from './local-store.ts';
import type { PracticeLog } from './practice.ts';
import { mergeSightings } from './seen.ts';
import { type Settings, choicesIn } from './settings.ts';
import type { Stores } from './stores.ts';
import { SUMMARY } from './summary.ts';

/** Room for some 40,000 Expert games. */
export const MAX_BACKUP = 250_000_000;

const Entries = v.record(v.string(), EnvelopeSchema);

/** Each part keeps its own envelope, and so is migrated by its own format. */
const BackupSchema = v.object({
  settings: EnvelopeSchema,
  records: Entries,
  attempts: v.optional(Entries, {}),
  seen: v.optional(Entries, {}),
  saves: Entries,
  levels: Entries,
  practice: v.optional(Entries, {}),
  games: v.array(v.object({ summary: EnvelopeSchema, recording: EnvelopeSchema })),
  /** For the player to look into. Importing leaves it out. */
  unreadable: v.record(v.string(), v.string()),
});

export type Backup = v.InferOutput<typeof BackupSchema>;

export const BACKUP = defineFormat('backup', BackupSchema, [fromVersion1]);

export interface Merged {
  /** The finished games that were new here. */
  readonly added: number;
  /** What the storage had no room for: finished games, and records, saves and levels. */
  readonly missing: { readonly games: number; readonly entries: number };
  /** The backup's own, if they differ from those here. They are the player's to take or leave. */
  readonly settings?: Partial<Settings>;
}

type Everything = Stores & { readonly archive: Archive };

/** `complete` is false when the finished games could not all be read. */
export async function writeBackup(stores: Everything): Promise<{ text: string; complete: boolean }> {
  const sealed = <Data>(store: LocalStore<Data>): Record<string, Envelope> =>
    Object.fromEntries(store.entries().map(([id, data]) => [id, encode(store.format, data)]));
  const { games, complete } = await stores.archive.everything();
  const text = writeJson(BACKUP, {
    settings: encode(stores.settings.format, stores.settings.current.peek()),
    records: sealed(stores.records),
    attempts: sealed(stores.attempts),
    seen: sealed(stores.seen),
    saves: sealed(stores.saves),
    levels: sealed(stores.levels),
    practice: sealed(stores.practice),
    games: games.map(({ summary, recording }) => ({
      summary: encode(SUMMARY, summary),
      recording: encode(REPLAY, recording),
    })),
    unreadable: stores.space.unreadable(),
  });
  return { text, complete };
}

/** Adds what is missing here, so a second import changes nothing. It throws a Problem before it stores anything. */
export async function mergeBackup(stores: Everything, backup: Backup): Promise<Merged> {
  const { records, attempts, seen, saves, levels, practice, archive } = stores;
  const read = <Data>(store: LocalStore<Data>, entries: Record<string, Envelope>): [string, Data][] =>
    Object.entries(entries).map(([id, envelope]) => [id, decode(store.format, envelope)]);
  const theirs = {
    settings: choicesIn(decode(stores.settings.format, backup.settings)),
    records: read(records, backup.records),
    attempts: read(attempts, backup.attempts),
    seen: read(seen, backup.seen),
    saves: read(saves, backup.saves),
    levels: read(levels, backup.levels),
    practice: read(practice, backup.practice),
    games: backup.games.map(({ summary, recording }) => ({
      summary: decode(SUMMARY, summary),
      recording: decode(REPLAY, recording),
    })),
  };

  const archived = await archive.summaries();
  const ended = new Set(archived.filter(({ abandoned }) => !abandoned).map(({ run }) => run));
  const stored: boolean[] = [];
  for (const [key, score] of theirs.records) {
    if (score < (records.get(key) ?? Infinity)) stored.push(records.put(key, score));
  }
  for (const [id, attempt] of theirs.attempts)
    stored.push(attempts.put(id, mergeAttempts(attempts.get(id) ?? attempt, attempt)));
  for (const [id, one] of theirs.seen) stored.push(seen.put(id, mergeSightings(seen.get(id) ?? one, one)));
  for (const [id, save] of theirs.saves) {
    const ours = saves.get(id);
    // A game that has ended here since the backup was made must not come back to life.
    if (ended.has(id) || (ours && ours.savedAt >= save.savedAt)) continue;
    stored.push(saves.put(id, { ...save, assisted: save.assisted || Boolean(ours?.assisted) }));
  }
  for (const [id, level] of theirs.levels) {
    // A level that was edited on both sides is kept in both versions.
    const ours = levels.get(id);
    const key = ours && ours.text !== level.text ? fingerprint(id + level.text) : id;
    if (!levels.get(key)) stored.push(levels.put(key, level));
  }
  for (const [, log] of theirs.practice) stored.push(practice.update((ours) => mergePractice(ours, log)));
  const known = new Set(archived.map(({ id }) => id));
  const fresh = theirs.games.filter(({ summary }) => !known.has(summary.id));
  const added = (await archive.file(fresh)) ? fresh.length : 0;

  const differs =
    JSON.stringify(theirs.settings) !== JSON.stringify(choicesIn(stores.settings.current.peek()));
  return {
    added,
    missing: { games: fresh.length - added, entries: stored.filter((done) => !done).length },
    settings: differs ? theirs.settings : undefined,
  };
}

/** Where both have a drill, its place in our schedule stands. */
function mergePractice(ours: PracticeLog, theirs: PracticeLog): PracticeLog {
  const union = <Item>(first: Item[], second: Item[], keyOf: (item: Item) => unknown): Item[] => {
    const known = new Set(second.map(keyOf));
    return [...first.filter((item) => !known.has(keyOf(item))), ...second];
  };
  return {
    cards: union(theirs.cards, ours.cards, ({ drill }) => drill).slice(-MAX_CARDS),
    attempts: union(theirs.attempts, ours.attempts, ({ date, pattern }) => `${date} ${pattern}`).sort(
      (a, b) => a.date - b.date,
    ),
    reviewed: union(theirs.reviewed, ours.reviewed, (id) => id),
  };
}

/** Version 1 held the data of each part's version 1 bare. */
function fromVersion1(data: unknown): unknown {
  const Bare = v.record(v.string(), v.unknown());
  const { settings, records, saves, levels, games, ...rest } = check(
    v.looseObject({
      settings: v.unknown(),
      records: Bare,
      saves: Bare,
      levels: Bare,
      games: v.array(v.object({ summary: v.unknown(), recording: v.unknown() })),
    }),
    data,
  );
  const wrap = (name: string, bare: unknown): Envelope => ({
    format: `mazesweeper/${name}`,
    version: 1,
    data: bare,
  });
  const wrapAll = (name: string, entries: object): Record<string, Envelope> =>
    Object.fromEntries(Object.entries(entries).map(([id, bare]) => [id, wrap(name, bare)]));
  return {
    ...rest,
    settings: wrap('settings', settings),
    records: wrapAll('record', records),
    saves: wrapAll('save', saves),
    levels: wrapAll('level', levels),
    games: games.map(({ summary, recording }) => ({
      summary: wrap('summary', summary),
      recording: wrap('replay', recording),
    })),
  };
}
