import type { Notices } from '../notices.ts';

const SET_ASIDE = 'mazesweeper/unreadable/';

/** Local storage as one tab has it. It never throws: what cannot be stored is kept until the tab closes. */
export class LocalSpace {
  readonly #storage: () => Storage;
  readonly #notices: Notices;
  readonly #unsaved = new Map<string, string>();
  /** Unreadable entries that stay where they are, and must not be written over. */
  readonly #locked = new Set<string>();
  readonly #watchers = new Set<(key: string | null) => void>();

  /** `storage` is a function because a blocked storage throws as soon as it is named. */
  constructor(storage: () => Storage, notices: Notices) {
    this.#storage = storage;
    this.#notices = notices;
  }

  read(key: string): string | undefined {
    let text = this.#unsaved.get(key);
    if (text === undefined && !this.#locked.has(key))
      this.#attempt((storage) => (text = storage.getItem(key) ?? undefined));
    return text;
  }

  /** Returns whether the text will outlast the tab. */
  write(key: string, text: string): boolean {
    const stored = !this.#locked.has(key) && this.#attempt((storage) => storage.setItem(key, text));
    if (stored) this.#unsaved.delete(key);
    else this.#unsaved.set(key, text);
    return stored;
  }

  remove(key: string): void {
    this.#unsaved.delete(key);
    if (!this.#locked.has(key)) this.#attempt((storage) => storage.removeItem(key));
  }

  keysUnder(prefix: string): string[] {
    let stored: string[] = [];
    this.#attempt((storage) => (stored = Object.keys(storage)));
    return [...new Set([...stored, ...this.#unsaved.keys()])].filter((key) => key.startsWith(prefix));
  }

  /** Moves an entry that cannot be read out of the way, whole. A `newer` one stays where its own version will look. */
  setAside(key: string, newer: boolean): void {
    const text = this.read(key) ?? '';
    this.#unsaved.delete(key);
    const moved =
      !newer &&
      this.#attempt((storage) => {
        storage.setItem(`${SET_ASIDE}${key}/${Date.now()}`, text);
        storage.removeItem(key);
      });
    if (!moved) this.#locked.add(key);
    this.#notices.add(newer ? 'newer' : 'setAside');
  }

  /** What was set aside, as it was found. */
  unreadable(): Record<string, string> {
    const entries: Record<string, string> = {};
    this.#attempt((storage) => {
      for (const key of [...this.keysUnder(SET_ASIDE), ...this.#locked])
        entries[key] = storage.getItem(key) ?? '';
    });
    return entries;
  }

  watchOtherTabs(changed: (key: string | null) => void, until?: AbortSignal): void {
    this.#watchers.add(changed);
    until?.addEventListener('abort', () => this.#watchers.delete(changed));
  }

  /** Another tab wrote this key. With `null`, any key may have changed. */
  changedElsewhere(key: string | null): void {
    for (const changed of this.#watchers) changed(key);
  }

  #attempt(use: (storage: Storage) => unknown): boolean {
    try {
      use(this.#storage());
      return true;
    } catch {
      this.#notices.add('cannotSave');
      return false;
    }
  }
}
