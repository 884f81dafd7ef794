// Finished games, in IndexedDB. A small summary is stored apart from each replay,
// so that the statistics can read ten thousand games without their moves.
import { createStore, del, getMany, promisifyRequest, set, setMany } from 'idb-keyval';
import * as v from 'valibot';
import { Count, type Format, defineFormat, isNewer, seal, unseal } from '../../core/formats/envelope.ts';
import { REPLAY, type Recording } from '../../core/formats/recording.ts';
import { notify } from '../notices.ts';
import { LabelSchema } from './label.ts';

export const SummarySchema = v.object({
  id: v.string(),
  /** The id of the save that it was played in. */
  run: v.optional(v.string()),
  date: v.pipe(Count, v.maxValue(8.64e15)),
  mode: v.picklist(['maze', 'mines']),
  label: LabelSchema,
  /** `opened` is somebody's replay from a file, which no statistic counts. */
  kind: v.picklist(['ordinary', 'noGuess', 'assisted', 'opened']),
  /** A later ending of a game that was undone and played on. */
  again: v.boolean(),
  won: v.boolean(),
  /** Steps in the maze, milliseconds in Minesweeper. */
  score: Count,
  par: v.optional(Count),
  bbbv: v.optional(Count),
  clicks: v.optional(Count),
});

export type Summary = v.InferOutput<typeof SummarySchema>;

export interface KeptGame {
  readonly summary: Summary;
  readonly recording: Recording;
}

const SUMMARY = defineFormat('summary', 1, SummarySchema);
/** Ids are hexadecimal. Reading them in parts lets one part be checked while the database fetches the next. */
const CUTS = ['', ...'2468ace', '\uffff'];
const store = createStore('mazesweeper', 'games');
/** What IndexedDB would not take, so that replays still open until the tab closes. */
const unsaved = new Map<string, KeptGame>();

export async function keepGames(games: readonly KeptGame[]): Promise<void> {
  for (const game of games) unsaved.set(game.summary.id, game);
  const entries = games.flatMap(({ summary, recording }): [string, unknown][] => [
    [`summary/${summary.id}`, seal(SUMMARY, summary)],
    [`replay/${summary.id}`, seal(REPLAY, recording)],
  ]);
  await attempt(async () => {
    await setMany(entries, store);
    for (const game of games) if (unsaved.get(game.summary.id) === game) unsaved.delete(game.summary.id);
  });
}

/** For a par that was proven only after the game had been won. */
export async function notePar(id: string, par: number): Promise<void> {
  const game = await keptGame(id);
  if (game) await keepGames([{ ...game, summary: { ...game.summary, par } }]);
}

/** Oldest first. */
export async function summaries(): Promise<Summary[]> {
  const pending = new Map([...unsaved].map(([id, { summary }]) => [id, summary]));
  const stored = (
    await Promise.all(CUTS.slice(1).map((upTo, index) => summariesBetween(CUTS[index], upTo)))
  ).flat();
  const others = stored.filter(
    (summary): summary is Summary => summary !== undefined && !pending.has(summary.id),
  );
  return [...others, ...pending.values()].sort((a, b) => a.date - b.date);
}

export async function keptGame(id: string): Promise<KeptGame | undefined> {
  if (unsaved.has(id)) return unsaved.get(id);
  const [[summary], [recording]] = await Promise.all([
    read(SUMMARY, [`summary/${id}`]),
    read(REPLAY, [`replay/${id}`]),
  ]);
  return summary && recording && { summary, recording };
}

export async function allGames(): Promise<KeptGame[]> {
  const all = await summaries();
  const recordings = await read(
    REPLAY,
    all.map(({ id }) => `replay/${id}`),
  );
  return all.flatMap((summary, index) => {
    const recording = recordings[index] ?? unsaved.get(summary.id)?.recording;
    return recording ? [{ summary, recording }] : [];
  });
}

async function summariesBetween(from: string, upTo: string): Promise<(Summary | undefined)[]> {
  const range = (): IDBKeyRange => IDBKeyRange.bound(`summary/${from}`, `summary/${upTo}`, false, true);
  const values = await attempt(() => store('readonly', (games) => promisifyRequest(games.getAll(range()))));
  try {
    return values?.map((value) => unseal(SUMMARY, value)) ?? [];
  } catch {
    // Reading the keys too costs a quarter more, and only setting aside needs them.
    const keys = await attempt(() =>
      store('readonly', (games) => promisifyRequest(games.getAllKeys(range()))),
    );
    return read(SUMMARY, (keys ?? []) as string[]);
  }
}

async function read<Data>(format: Format<Data>, keys: string[]): Promise<(Data | undefined)[]> {
  const values = (await attempt(() => getMany<unknown>(keys, store))) ?? [];
  return values.map((value, index) =>
    value === undefined ? undefined : readOrSetAside(format, keys[index], value),
  );
}

function readOrSetAside<Data>(format: Format<Data>, key: string, value: unknown): Data | undefined {
  try {
    return unseal(format, value);
  } catch (error) {
    if (!isNewer(error))
      void attempt(() => set(`unreadable/${key}`, value, store).then(() => del(key, store)));
    notify('setAside');
    return undefined;
  }
}

async function attempt<Result>(use: () => Promise<Result>): Promise<Result | undefined> {
  try {
    return await use();
  } catch {
    notify('cannotSave');
    return undefined;
  }
}
