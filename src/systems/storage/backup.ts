import { batch } from '@preact/signals-core';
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
import type { Archive } from './archive.ts';
import type { LocalStore } from './local-store.ts';
import { MERGES, type Merge, mergeSummaries } from './merge.ts';
import { originOf } from './saves.ts';
import { type Settings, choicesIn } from './settings.ts';
import type { Stores } from './stores.ts';
import { type KeptGame, SUMMARY } from './summary.ts';

/** Room for some 40,000 Expert games. */
export const MAX_BACKUP = 250_000_000;

type Part = keyof typeof MERGES;

const PARTS = Object.keys(MERGES) as Part[];

function byPart<Value>(valueOf: (part: Part) => Value): Record<Part, Value> {
  return Object.fromEntries(PARTS.map((part) => [part, valueOf(part)])) as Record<Part, Value>;
}

/** Each part keeps its own envelope, and so is migrated by its own format. */
const BackupSchema = v.object({
  settings: EnvelopeSchema,
  ...byPart(() => v.optional(v.record(v.string(), EnvelopeSchema), {})),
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
  const encoded = (store: LocalStore<unknown>): Record<string, Envelope> =>
    Object.fromEntries(store.entries().map(([id, data]) => [id, encode(store.format, data)]));
  const { games, complete } = await stores.archive.everything();
  const text = writeJson(BACKUP, {
    settings: encode(stores.settings.format, stores.settings.current.peek()),
    ...byPart((part) => encoded(stores[part])),
    games: games.map(({ summary, recording }) => ({
      summary: encode(SUMMARY, summary),
      recording: encode(REPLAY, recording),
    })),
    unreadable: stores.space.unreadable(),
  });
  return { text, complete };
}

/** It throws a Problem before it stores anything. */
export async function mergeBackup(stores: Everything, backup: Backup): Promise<Merged> {
  const { archive, space } = stores;
  const settings = choicesIn(decode(stores.settings.format, backup.settings));
  const theirs = byPart((part) =>
    Object.entries(backup[part]).map(
      ([id, envelope]) => [id, decode<unknown>(stores[part].format, envelope)] as const,
    ),
  );
  const games = backup.games.map(({ summary, recording }) => ({
    summary: decode(SUMMARY, summary),
    recording: decode(REPLAY, recording),
  }));

  const { fresh, filed } = await mergeGames(archive, games);
  const saved = new Set([...stores.saves.ids(), ...Object.keys(backup.saves)].map(originOf));
  const ended = await archive.withReplays(
    (await archive.summaries()).filter(({ run = '', abandoned }) => !abandoned && saved.has(originOf(run))),
  );
  batch(() => {
    for (const part of PARTS) {
      const store: LocalStore<unknown> = stores[part];
      const ours = store.entries();
      const kept = new Map((MERGES[part] as Merge<unknown>)([...ours, ...theirs[part]], ended));
      for (const [id, data] of kept) store.put(id, check(store.format.schema, data));
      for (const [id] of ours) if (!kept.has(id)) store.remove(id);
    }
  });
  await space.settle();

  const differs = JSON.stringify(settings) !== JSON.stringify(choicesIn(stores.settings.current.peek()));
  return {
    added: filed ? fresh : 0,
    missing: { games: filed ? 0 : fresh, entries: space.unsaved },
    settings: differs ? settings : undefined,
  };
}

async function mergeGames(
  archive: Archive,
  theirs: readonly KeptGame[],
): Promise<{ fresh: number; filed: boolean }> {
  const ours = new Map((await archive.summaries()).map((summary) => [summary.id, summary]));
  const fresh = theirs.filter(({ summary }) => !ours.has(summary.id));
  const changed: KeptGame[] = [];
  for (const { summary, recording } of theirs) {
    const own = ours.get(summary.id) ?? summary;
    if (JSON.stringify(own) === JSON.stringify(summary)) continue;
    const merged = mergeSummaries(own, summary);
    const isTheirs = merged.date === summary.date && merged.score === summary.score;
    const kept = isTheirs ? undefined : await archive.game(summary.id);
    changed.push({ summary: merged, recording: kept?.recording ?? recording });
  }
  return { fresh: fresh.length, filed: await archive.file([...fresh, ...changed]) };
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
