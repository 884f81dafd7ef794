import { type Cell, type Size, area, countAround, neighbours } from '../../grid.ts';
import type { Journal } from '../../journal.ts';
import { type Level, type Sign, cellsWith } from '../level.ts';

/** Which cells of a buried level are uncovered, and what each would count. */
export class Cover {
  readonly #level: Level;
  readonly #ground: readonly Sign[];
  readonly #journal: Journal;
  readonly #counts: Uint8Array;
  readonly #uncovered: Uint8Array;

  /** `ground` is the game's own, so that it tells which walls still stand. */
  constructor(level: Level, ground: readonly Sign[], journal: Journal) {
    this.#level = level;
    this.#ground = ground;
    this.#journal = journal;
    this.#counts = countAround(level, cellsWith(level, '!'));
    this.#uncovered = new Uint8Array(area(level));
    this.enter(level.signs.indexOf('B'), false);
  }

  isUncovered(cell: Cell): boolean {
    return this.#uncovered[cell] === 1;
  }

  /** Uncovers the player's cell, and spreads from every 0. A mine that was there may leave new ones around it. */
  enter(cell: Cell, hadMine: boolean): void {
    const journal = this.#journal;
    const counts = this.#counts;
    if (this.isUncovered(cell)) return;
    journal.write(this.#uncovered, cell, 1);
    const waiting = [cell];
    for (const next of hadMine ? neighbours(this.#level, cell) : []) {
      journal.write(counts, next, counts[next] - 1);
      if (this.isUncovered(next)) waiting.push(next);
    }
    spreadZeros(
      this.#level,
      waiting,
      (from) => counts[from] === 0,
      (next) => {
        if (this.isUncovered(next) || this.#ground[next] === '#') return false;
        journal.write(this.#uncovered, next, 1);
        return true;
      },
    );
  }
}

/** The flood fill: each 0 among `cells` uncovers its neighbours, and so on. `uncover` tells whether it had a cover to lift. */
export function spreadZeros(
  size: Size,
  cells: Cell[],
  isZero: (cell: Cell) => boolean,
  uncover: (cell: Cell) => boolean,
): void {
  for (const cell of cells)
    if (isZero(cell)) for (const next of neighbours(size, cell)) if (uncover(next)) cells.push(next);
}
