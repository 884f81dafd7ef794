import { signal } from '@preact/signals-core';
import { type Format, isNewer, parseJson, writeJson } from '../../core/formats/envelope.ts';
import type { LocalSpace } from './local-space.ts';

/**
 * Entries of one format in local storage, a key each. Writing is synchronous, so it survives a closing
 * tab, and two tabs that store different entries never touch each other's.
 */
export class LocalStore<Data> {
  readonly format: Format<Data>;
  readonly #space: LocalSpace;
  readonly #prefix: string;
  /** Reading it makes a component follow the store, whichever tab writes. */
  readonly #revision = signal(0);

  constructor(format: Format<Data>, space: LocalSpace) {
    this.format = format;
    this.#space = space;
    this.#prefix = `${format.name}/`;
    space.watchOtherTabs((key) => (key === null || key.startsWith(this.#prefix)) && this.#changed());
  }

  /** Calls back when another tab writes or removes the entry that `id` names at that time. */
  watchOtherTabs(id: () => string, changed: () => void, until: AbortSignal): void {
    this.#space.watchOtherTabs((key) => (key === null || key === this.#prefix + id()) && changed(), until);
  }

  get(id: string): Data | undefined {
    void this.#revision.value;
    const text = this.#space.read(this.#prefix + id);
    if (text === undefined) return undefined;
    try {
      return parseJson(this.format, text);
    } catch (error) {
      this.setAside(id, isNewer(error));
      return undefined;
    }
  }

  ids(): string[] {
    void this.#revision.value;
    const keys = this.#space.keysUnder(this.#prefix).filter((key) => this.#space.read(key) !== undefined);
    return keys.map((key) => key.slice(this.#prefix.length));
  }

  entries(): [id: string, data: Data][] {
    return this.ids().flatMap((id) => {
      const data = this.get(id);
      return data === undefined ? [] : [[id, data] as [string, Data]];
    });
  }

  put(id: string, data: Data): void {
    const [key, text] = [this.#prefix + id, writeJson(this.format, data)];
    if (text === this.#space.read(key)) return;
    this.#space.write(key, text);
    this.#changed();
  }

  remove(id: string): void {
    this.#space.remove(this.#prefix + id);
    this.#changed();
  }

  setAside(id: string, newer = false): void {
    this.#space.setAside(this.#prefix + id, newer);
  }

  #changed(): void {
    this.#revision.value = this.#revision.peek() + 1;
  }
}
