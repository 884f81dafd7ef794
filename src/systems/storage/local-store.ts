import { signal } from '@preact/signals';
import { type Format, isNewer, parseJson, writeJson } from '../../core/formats/envelope.ts';
import { notify } from '../notices.ts';

const SET_ASIDE = 'mazesweeper/unreadable/';

/** What local storage would not take. With it, the game goes on until the tab closes. */
const unsaved = new Map<string, string>();
/** Unreadable entries that stay in place, and must not be written over. */
const locked = new Set<string>();

/**
 * Entries of one format in local storage, a key each. Writing is synchronous, so it survives a closing
 * tab, and two tabs that store different entries never touch each other's.
 */
export class LocalStore<Data> {
  readonly format: Format<Data>;
  readonly #prefix: string;
  /** Reading it makes a component follow the shelf, whichever tab writes. */
  readonly #revision = signal(0);

  constructor(format: Format<Data>) {
    this.format = format;
    this.#prefix = `${format.name}/`;
    this.watchOtherTabs(() => this.#changed());
  }

  watchOtherTabs(changed: (id: string) => void, signal?: AbortSignal): void {
    const listener = ({ key }: StorageEvent): void => {
      if (key?.startsWith(this.#prefix)) changed(key.slice(this.#prefix.length));
    };
    addEventListener('storage', listener, { signal });
  }

  get(id: string): Data | undefined {
    void this.#revision.value;
    const text = read(this.#prefix + id);
    if (text === undefined) return undefined;
    try {
      return parseJson(this.format, text);
    } catch (error) {
      this.setAside(id, isNewer(error));
      return undefined;
    }
  }

  entries(): [id: string, data: Data][] {
    void this.#revision.value;
    return keysUnder(this.#prefix).flatMap((key) => {
      const id = key.slice(this.#prefix.length);
      const data = this.get(id);
      return data === undefined ? [] : [[id, data] as [string, Data]];
    });
  }

  put(id: string, data: Data): void {
    const key = this.#prefix + id;
    const text = writeJson(this.format, data);
    if (!locked.has(key) && attempt((storage) => storage.setItem(key, text))) unsaved.delete(key);
    else unsaved.set(key, text);
    this.#changed();
  }

  remove(id: string): void {
    const key = this.#prefix + id;
    unsaved.delete(key);
    if (!locked.has(key)) attempt((storage) => storage.removeItem(key));
    this.#changed();
  }

  /** Puts an entry that cannot be read out of the way, whole. A `newer` one stays where its own version will look. */
  setAside(id: string, newer = false): void {
    const key = this.#prefix + id;
    const text = read(key) ?? '';
    unsaved.delete(key);
    const moved =
      !newer &&
      attempt((storage) => {
        storage.setItem(`${SET_ASIDE}${key}/${Date.now()}`, text);
        storage.removeItem(key);
      });
    if (!moved) locked.add(key);
    notify('setAside');
  }

  #changed(): void {
    this.#revision.value = this.#revision.peek() + 1;
  }
}

/** What was set aside, as it was found. */
export function unreadableEntries(): Record<string, string> {
  const entries: Record<string, string> = {};
  attempt((storage) => {
    for (const key of [...keysUnder(SET_ASIDE), ...locked]) entries[key] = storage.getItem(key) ?? '';
  });
  return entries;
}

function read(key: string): string | undefined {
  let text = unsaved.get(key);
  if (text === undefined && !locked.has(key))
    attempt((storage) => (text = storage.getItem(key) ?? undefined));
  return text;
}

function keysUnder(prefix: string): string[] {
  let stored: string[] = [];
  attempt((storage) => (stored = Object.keys(storage)));
  return [...new Set([...stored, ...unsaved.keys()])].filter((key) => key.startsWith(prefix));
}

/** A blocked storage throws as soon as it is named, and a full one on writing. */
function attempt(use: (storage: Storage) => unknown): boolean {
  try {
    use(localStorage);
    return true;
  } catch {
    notify('cannotSave');
    return false;
  }
}
