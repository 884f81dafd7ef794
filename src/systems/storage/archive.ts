// Finished games, in IndexedDB. Small summaries are stored apart from the replays, many to a page, since
// the database charges by the entry: the statistics read ten thousand games in at most 256 of them.
// A write to it can be cut off by a closing tab, so each game waits in the outbox until it is filed.
import { type UseStore, del, get, getMany, promisifyRequest, set, update } from 'idb-keyval';
import { type Envelope, type Format, isNewer, encode, decode } from '../../core/formats/envelope.ts';
import { REPLAY } from '../../core/formats/recording.ts';
import { newId } from '../ids.ts';
import type { Notices } from '../notices.ts';
import type { LocalStore } from './local-store.ts';
import { type KeptGame, SUMMARY, type Summary } from './summary.ts';

const PAGES = 'summaries/';

export class Archive {
  readonly #store: UseStore;
  readonly #outbox: LocalStore<KeptGame>;
  readonly #notices: Notices;
  #failures = 0;

  constructor(store: UseStore, outbox: LocalStore<KeptGame>, notices: Notices) {
    this.#store = store;
    this.#outbox = outbox;
    this.#notices = notices;
  }

  /** The game is safe from the moment of the call. */
  async keep(game: KeptGame): Promise<void> {
    this.#outbox.put(game.summary.id, game);
    const waiting = this.#outbox.entries();
    if (!(await this.file(waiting.map(([, one]) => one)))) return;
    for (const [id, filed] of waiting) {
      if (JSON.stringify(this.#outbox.get(id)) === JSON.stringify(filed)) this.#outbox.remove(id);
    }
  }

  /** Stores many games at once, or none. Returns whether it did. */
  async file(games: readonly KeptGame[]): Promise<boolean> {
    const pages = new Map<string, Map<unknown, Envelope>>();
    for (const { summary } of games) {
      const key = pageOf(summary.id);
      pages.set(key, (pages.get(key) ?? new Map()).set(summary.id, encode(SUMMARY, summary)));
    }
    // One transaction, so that no other tab writes to a page between its reading and its writing.
    const filed = await this.#attempt(async () => {
      await this.#store('readwrite', (stored) => {
        for (const { summary, recording } of games)
          stored.put(encode(REPLAY, recording), replayOf(summary.id));
        for (const [key, added] of pages) {
          const page = stored.get(key);
          page.onsuccess = () => {
            const others = entriesOf(page.result).filter((entry) => !added.has(idOf(entry)));
            stored.put([...others, ...added.values()], key);
          };
        }
        return promisifyRequest(stored.transaction);
      });
      return true;
    });
    return filed ?? false;
  }

  /** For what is learnt of a game after its end, such as its par. */
  async amend(id: string, changes: Partial<Summary>): Promise<void> {
    const game = await this.game(id);
    if (game) await this.keep({ ...game, summary: { ...game.summary, ...changes } });
  }

  /** Removes all of these games, or none. Returns whether it did. */
  async remove(ids: readonly string[]): Promise<boolean> {
    const gone = new Set<unknown>(ids);
    const removed = await this.#attempt(async () => {
      await this.#store('readwrite', (stored) => {
        for (const id of ids) stored.delete(replayOf(id));
        for (const key of new Set(ids.map(pageOf))) {
          const page = stored.get(key);
          page.onsuccess = () =>
            stored.put(
              entriesOf(page.result).filter((entry) => !gone.has(idOf(entry))),
              key,
            );
        }
        return promisifyRequest(stored.transaction);
      });
      return true;
    });
    for (const id of this.#outbox.ids()) if (gone.has(id)) this.#outbox.remove(id);
    return removed ?? false;
  }

  /** Oldest first. */
  async summaries(): Promise<Summary[]> {
    const waiting = new Map(this.#outbox.entries().map(([id, { summary }]) => [id, summary]));
    const [keys, pages] = (await this.#attempt(() =>
      this.#store('readonly', (stored) => {
        const range = IDBKeyRange.bound(PAGES, `${PAGES}\uffff`);
        return Promise.all([
          promisifyRequest(stored.getAllKeys(range)),
          promisifyRequest(stored.getAll(range)),
        ]);
      }),
    )) ?? [[], []];
    const filed = pages.flatMap((page, index) => this.#readPage(keys[index] as string, page));
    return [...filed.filter(({ id }) => !waiting.has(id)), ...waiting.values()].sort(
      (a, b) => a.date - b.date || Number(a.again) - Number(b.again) || (a.id < b.id ? -1 : 1),
    );
  }

  async game(id: string): Promise<KeptGame | undefined> {
    const waiting = this.#outbox.get(id);
    if (waiting) return waiting;
    const page = await this.#attempt(() => get<unknown>(pageOf(id), this.#store));
    return (await this.withReplays(this.#readPage(pageOf(id), page).filter((one) => one.id === id)))[0];
  }

  /** `complete` is false when the database could not be read. */
  async everything(): Promise<{ games: KeptGame[]; complete: boolean }> {
    const failures = this.#failures;
    const games = await this.withReplays(await this.summaries());
    return { games, complete: this.#failures === failures };
  }

  async withReplays(wanted: readonly Summary[]): Promise<KeptGame[]> {
    const waiting = new Map(this.#outbox.entries());
    const keys = wanted.map(({ id }) => replayOf(id));
    const values = (await this.#attempt(() => getMany<unknown>(keys, this.#store))) ?? [];
    return wanted.flatMap((summary, index) => {
      const [key, value] = [keys[index], values[index]];
      if (value === undefined) return waiting.get(summary.id) ?? [];
      const recording = this.#read(REPLAY, key, value, () => del(key, this.#store));
      return recording ? [{ summary, recording }] : [];
    });
  }

  #readPage(key: string, page: unknown): Summary[] {
    return entriesOf(page).flatMap((entry) => {
      const drop = (): Promise<void> =>
        this.#dropEntries(key, (other) => JSON.stringify(other) === JSON.stringify(entry));
      return this.#read(SUMMARY, key, entry, drop) ?? [];
    });
  }

  #dropEntries(key: string, isDropped: (entry: unknown) => boolean): Promise<void> {
    return update(key, (page) => entriesOf(page).filter((entry) => !isDropped(entry)), this.#store);
  }

  /** What is damaged is copied aside and then removed. What is from a newer version stays for that version. */
  #read<Data>(
    format: Format<Data>,
    key: string,
    value: unknown,
    remove: () => Promise<void>,
  ): Data | undefined {
    try {
      return decode(format, value);
    } catch (error) {
      if (!isNewer(error))
        void this.#attempt(() => set(`unreadable/${key}/${newId()}`, value, this.#store).then(remove));
      this.#notices.add(isNewer(error) ? 'newer' : 'setAside');
      return undefined;
    }
  }

  async #attempt<Result>(use: () => Promise<Result>): Promise<Result | undefined> {
    try {
      return await use();
    } catch {
      this.#failures++;
      this.#notices.add('cannotSave');
      return undefined;
    }
  }
}

function pageOf(id: string): string {
  return PAGES + id.slice(0, 2);
}

function replayOf(id: string): string {
  return `replay/${id}`;
}

/** A page that is no list counts as one entry, which reading will set aside. */
function entriesOf(page: unknown): unknown[] {
  return page === undefined ? [] : [page].flat();
}

function idOf(entry: unknown): string | undefined {
  return (entry as { data?: Summary } | null)?.data?.id;
}
