const CALL = Symbol('call');

/**
 * Undo as a list of overwritten values. A game makes every change through `write` or `onUndo`,
 * so taking a move back costs what the move cost, whatever the size of the board.
 */
export class Journal {
  readonly #targets: object[] = [];
  readonly #keys: PropertyKey[] = [];
  readonly #values: unknown[] = [];
  readonly #moveStarts: number[] = [];

  beginMove(): void {
    this.#moveStarts.push(this.#keys.length);
  }

  write<Target extends object, Key extends keyof Target>(target: Target, key: Key, value: Target[Key]): void {
    this.#targets.push(target);
    this.#keys.push(key);
    this.#values.push(target[key]);
    target[key] = value;
  }

  /** One entry for a change to many cells, which `restore` takes back. */
  onUndo(restore: () => void): void {
    this.#targets.push(restore);
    this.#keys.push(CALL);
    this.#values.push(undefined);
  }

  undoMove(): void {
    const start = this.#moveStarts.pop() ?? 0;
    while (this.#keys.length > start) {
      const target = this.#targets.pop()!;
      const key = this.#keys.pop()!;
      const value = this.#values.pop();
      if (key === CALL) (target as () => void)();
      else Reflect.set(target, key, value);
    }
  }
}
