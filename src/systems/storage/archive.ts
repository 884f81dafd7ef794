// Finished games, in IndexedDB. Small summaries are stored apart from the replays, many to a page, since
// the database charges by the entry: the statistics read ten thousand games in at most 256 of them.
import { createStore, del, get, getMany, promisifyRequest, set, update } from 'idb-keyval';
import * as v from 'valibot';
import {
  Count,
  type Envelope,
  type Format,
  defineFormat,
  isNewer,
  seal,
  unseal,
} from '../../core/formats/envelope.ts';
import { REPLAY, type Recording } from '../../core/formats/recording.ts';
import { newId } from '../ids.ts';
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
const PAGES = 'summaries/';
const store = createStore('mazesweeper', 'games');
/** What IndexedDB would not take, so that replays still open until the tab closes. */
const unsaved = new Map<string, KeptGame>();

export async function keepGames(games: readonly KeptGame[]): Promise<void> {
  const pages = new Map<string, Map<unknown, Envelope>>();
  for (const game of games) {
    const { id } = game.summary;
    unsaved.set(id, game);
    pages.set(pageOf(id), (pages.get(pageOf(id)) ?? new Map()).set(id, seal(SUMMARY, game.summary)));
  }
  await attempt(async () => {
    // One transaction, so that no other tab writes to a page between its reading and its writing.
    await store('readwrite', (stored) => {
      for (const { summary, recording } of games) stored.put(seal(REPLAY, recording), `replay/${summary.id}`);
      for (const [key, added] of pages) {
        const page = stored.get(key);
        page.onsuccess = () => {
          const others = entriesOf(page.result).filter(
            (entry) => !added.has((entry as { data?: Summary } | null)?.data?.id),
          );
          stored.put([...others, ...added.values()], key);
        };
      }
      return promisifyRequest(stored.transaction);
    });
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
  const [keys, pages] = (await attempt(() =>
    store('readonly', (stored) => {
      const range = IDBKeyRange.bound(PAGES, `${PAGES}\uffff`);
      return Promise.all([
        promisifyRequest(stored.getAllKeys(range)),
        promisifyRequest(stored.getAll(range)),
      ]);
    }),
  )) ?? [[], []];
  const stored = pages.flatMap((page, index) => readPage(keys[index] as string, page));
  return [...stored.filter(({ id }) => !pending.has(id)), ...pending.values()].sort(
    (a, b) => a.date - b.date,
  );
}

export async function keptGame(id: string): Promise<KeptGame | undefined> {
  if (unsaved.has(id)) return unsaved.get(id);
  const page = await attempt(() => get<unknown>(pageOf(id), store));
  return (await withReplays(readPage(pageOf(id), page).filter((summary) => summary.id === id)))[0];
}

export async function allGames(): Promise<KeptGame[]> {
  return withReplays(await summaries());
}

async function withReplays(wanted: readonly Summary[]): Promise<KeptGame[]> {
  const keys = wanted.map(({ id }) => `replay/${id}`);
  const values = (await attempt(() => getMany<unknown>(keys, store))) ?? [];
  return wanted.flatMap((summary, index) => {
    const [key, value] = [keys[index], values[index]];
    if (value === undefined) return unsaved.get(summary.id) ?? [];
    const recording = read(REPLAY, key, value, () => del(key, store));
    return recording ? [{ summary, recording }] : [];
  });
}

function pageOf(id: string): string {
  return PAGES + id.slice(0, 2);
}

/** A page that is no list counts as one entry, which reading will set aside. */
function entriesOf(page: unknown): unknown[] {
  return page === undefined ? [] : [page].flat();
}

function readPage(key: string, page: unknown): Summary[] {
  const remove = (entry: unknown): Promise<void> =>
    update(
      key,
      (now) => entriesOf(now).filter((other) => JSON.stringify(other) !== JSON.stringify(entry)),
      store,
    );
  return entriesOf(page).flatMap((entry) => read(SUMMARY, key, entry, () => remove(entry)) ?? []);
}

/** What is damaged is copied aside and then removed. What is from a newer version stays for that version. */
function read<Data>(
  format: Format<Data>,
  key: string,
  value: unknown,
  remove: () => Promise<void>,
): Data | undefined {
  try {
    return unseal(format, value);
  } catch (error) {
    if (!isNewer(error)) void attempt(() => set(`unreadable/${key}/${newId()}`, value, store).then(remove));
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
