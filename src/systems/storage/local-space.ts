// Local storage takes a write at once and tells other tabs of it, but holds only a few megabytes. So once it
// fills up, its entries move to the shelf: one value in IndexedDB, which each tab keeps in memory.
// Local storage then holds only what has changed since, as a write-ahead log does.
import { type UseStore, get, update } from 'idb-keyval';
import { newId } from '../ids.ts';
import type { Notices } from '../notices.ts';

const OURS = 'mazesweeper/';
const SET_ASIDE = `${OURS}unreadable/`;
/** In IndexedDB, the shelf. In local storage, a stamp that changes with it. */
const SHELF = `${OURS}shelf`;
/** Hides an entry that may be on the shelf. */
const TOMBSTONE = 'removed';
/** The page reads the settings before it has the shelf. */
const NEVER_SHELVED = [SHELF, SET_ASIDE, `${OURS}settings/`];
/** A third of what browsers allow a site, or less. */
const MAX_CHARACTERS = 800_000;

type Entries = Map<string, string>;

/** Keys and texts as one tab has them. It never throws: what cannot be stored is kept, and tried again. */
export class LocalSpace {
  readonly #storage: () => Storage;
  readonly #database: UseStore;
  readonly #notices: Notices;
  readonly #unsaved: Entries = new Map();
  /** Unreadable entries that stay where they are, and must not be written over. */
  readonly #locked = new Set<string>();
  readonly #watchers = new Set<(key: string | null) => void>();
  #shelf: Entries = new Map();
  #loading: Promise<void> | undefined;
  #settling: Promise<void> | undefined;
  /** Characters written since local storage was last measured. */
  #written = 0;

  /** `storage` is a function because a blocked storage throws as soon as it is named. */
  constructor(storage: () => Storage, database: UseStore, notices: Notices) {
    this.#storage = storage;
    this.#database = database;
    this.#notices = notices;
  }

  /** How many entries would not outlast the tab. */
  get unsaved(): number {
    return this.#unsaved.size;
  }

  /** To be awaited before anything but the settings is read. */
  async open(): Promise<void> {
    await this.#load();
    void this.settle();
  }

  read(key: string): string | undefined {
    const text = this.#unsaved.get(key) ?? (this.#locked.has(key) ? undefined : this.#stored(key));
    return text === TOMBSTONE ? undefined : text;
  }

  write(key: string, text: string): void {
    const stored = this.#store(key, text);
    this.#written += text.length;
    if (!stored || this.#written > MAX_CHARACTERS) void this.settle();
  }

  remove(key: string): void {
    this.#unsaved.delete(key);
    if (this.#locked.has(key)) return;
    if (this.#local(SHELF)) this.write(key, TOMBSTONE);
    else this.#attempt((storage) => storage.removeItem(key));
  }

  /** Some may have been removed, and read as nothing. */
  keysUnder(prefix: string): string[] {
    let local: string[] = [];
    this.#attempt((storage) => (local = Object.keys(storage)));
    const all = [...local, ...this.#shelf.keys(), ...this.#unsaved.keys()];
    return [...new Set(all.filter((key) => key.startsWith(prefix)))];
  }

  /** Tries the failed writes again. It is synchronous, so that a page can do it as it closes. */
  retry(): void {
    for (const [key, text] of this.#unsaved) this.#store(key, text);
  }

  /** Shelves the entries if they have grown many, and tries the failed writes again. */
  settle(): Promise<void> {
    return (this.#settling ??= Promise.resolve().then(async () => {
      this.#written = 0;
      try {
        const size = [...this.#shelvable(), ...this.#unsaved].reduce(
          (sum, [key, text]) => sum + key.length + text.length,
          0,
        );
        if (size > MAX_CHARACTERS) await this.#shelve();
      } catch {
        // All is still where it was.
      }
      this.retry();
      if ([...this.#unsaved.keys()].some((key) => !this.#locked.has(key))) this.#notices.add('cannotSave');
      this.#settling = undefined;
    }));
  }

  /** Moves an entry that cannot be read out of the way, whole. A `newer` one stays where its own version will look. */
  setAside(key: string, newer: boolean): void {
    const text = this.read(key) ?? '';
    this.#unsaved.delete(key);
    if (!newer && this.#attempt((storage) => storage.setItem(`${SET_ASIDE}${key}/${Date.now()}`, text)))
      this.remove(key);
    else this.#locked.add(key);
    this.#notices.add(newer ? 'newer' : 'setAside');
  }

  /** What was set aside, as it was found. */
  unreadable(): Record<string, string> {
    const keys = [...this.keysUnder(SET_ASIDE), ...this.#locked];
    return Object.fromEntries(keys.map((key) => [key, this.#stored(key) ?? '']));
  }

  watchOtherTabs(changed: (key: string | null) => void, until?: AbortSignal): void {
    this.#watchers.add(changed);
    until?.addEventListener('abort', () => this.#watchers.delete(changed));
  }

  /** Another tab wrote this key. With `null`, any key may have changed. */
  changedElsewhere(key: string | null): void {
    if (key !== null && this.#local(key) !== undefined) this.#unsaved.delete(key);
    const tell = (): void => this.#watchers.forEach((changed) => changed(key === SHELF ? null : key));
    // Until the new shelf is here, what moved to it would look removed.
    if (key === null || key === SHELF) {
      const loading = (this.#loading = this.#load().then(() => {
        if (this.#loading === loading) this.#loading = undefined;
      }));
    }
    if (this.#loading) void this.#loading.then(tell);
    else tell();
  }

  async #load(): Promise<void> {
    try {
      if (this.#local(SHELF)) this.#shelf = (await get<Entries>(SHELF, this.#database)) ?? new Map();
    } catch {
      this.#notices.add('cannotSave');
    }
  }

  async #shelve(): Promise<void> {
    const storage = this.#storage();
    const stamp = (): void => storage.setItem(SHELF, newId());
    // The stamp goes first if it fits, so that a removal during the move leaves a tombstone.
    if (!storage.getItem(SHELF)) this.#attempt(stamp, false);
    let [local, moved, shelf]: Entries[] = [];
    // Inside the transaction, so that two tabs cannot shelve in the wrong order.
    const add = (stored: Entries = new Map()): Entries => {
      local = this.#shelvable();
      moved = new Map([...local, ...[...this.#unsaved].filter(([key]) => this.#mayShelve(key))]);
      shelf = new Map([...new Map([...stored, ...moved])].filter(([, text]) => text !== TOMBSTONE));
      return shelf;
    };
    await update(SHELF, add, this.#database);
    const going = [...local].filter(([key, text]) => storage.getItem(key) === text);
    const stamped = this.#attempt(stamp, false);
    for (const [key] of going) storage.removeItem(key);
    // Without a stamp nobody would look on the shelf, so everything goes back.
    if (!stamped && !this.#attempt(stamp, false))
      return going.forEach(([key, text]) => this.#store(key, this.#unsaved.get(key) ?? text));
    this.#shelf = shelf;
    for (const [key, text] of moved) if (this.#unsaved.get(key) === text) this.#unsaved.delete(key);
  }

  #shelvable(): Entries {
    const storage = this.#storage();
    const keys = Object.keys(storage).filter((key) => this.#mayShelve(key));
    return new Map(keys.map((key) => [key, storage.getItem(key)!]));
  }

  #mayShelve(key: string): boolean {
    return (
      key.startsWith(OURS) && !this.#locked.has(key) && !NEVER_SHELVED.some((kept) => key.startsWith(kept))
    );
  }

  #store(key: string, text: string): boolean {
    const stored = !this.#locked.has(key) && this.#attempt((storage) => storage.setItem(key, text), false);
    if (stored) this.#unsaved.delete(key);
    else this.#unsaved.set(key, text);
    return stored;
  }

  #stored(key: string): string | undefined {
    return this.#local(key) ?? this.#shelf.get(key);
  }

  #local(key: string): string | undefined {
    let text: string | undefined;
    this.#attempt((storage) => (text = storage.getItem(key) ?? undefined));
    return text;
  }

  #attempt(use: (storage: Storage) => unknown, tell = true): boolean {
    try {
      use(this.#storage());
      return true;
    } catch {
      if (tell) this.#notices.add('cannotSave');
      return false;
    }
  }
}
