/**
 * Undo as a list of overwritten values. A game makes every change through `write`,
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

  undoMove(): void {
    const start = this.#moveStarts.pop() ?? 0;
    while (this.#keys.length > start)
      Reflect.set(this.#targets.pop()!, this.#keys.pop()!, this.#values.pop());
  }
}
