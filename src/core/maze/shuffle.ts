import { type Cell, area } from '../grid.ts';
import { pickCellsToFront } from '../random.ts';
import { type Level, itemsOf } from './level.ts';

/**
 * Where the items lie after a shuffle: entry i is item i's cell. The one entry more is the spare,
 * which takes an item that would land on the player.
 */
export type Deal = Int32Array;

export const NO_ENTRY = -1;

/**
 * Deals a level's shuffles, in any order. A long replay has tens of thousands, so each is dealt into
 * the same two arrays, and a copy is made only when the whole deal is asked for.
 */
export class Dealer {
  readonly #seed: number;
  readonly #written: Uint16Array;
  readonly #landing: Uint16Array;
  /** The landing cells as shuffle `#shuffle` orders them. The first `#size` are its deal. */
  readonly #cells: Uint16Array;
  /** By cell, its entry in the last deal that had it. Checking that is cheaper than clearing it. */
  readonly #entries: Uint16Array;
  /** What `entryOf` has answered, so that redo and seeking in a replay deal no shuffle again. */
  readonly #answers = new Map<number, number>();
  #shuffle: number | undefined;
  #size = 0;

  constructor(level: Level, seed: number) {
    this.#seed = seed;
    this.#written = Uint16Array.from(itemsOf(level), (item) => item.cell);
    this.#landing = Uint16Array.from(landingCells(level));
    this.#cells = new Uint16Array(this.#landing.length);
    this.#entries = new Uint16Array(area(level));
  }

  /** Deal 0 is the level as written, and has no spare. */
  deal(shuffle: number): Deal {
    this.#turnTo(shuffle);
    return new Int32Array(this.#cells.subarray(0, this.#size));
  }

  /** The entry of a shuffle's deal that holds the cell, or NO_ENTRY. */
  entryOf(shuffle: number, cell: Cell): number {
    const key = shuffle * this.#entries.length + cell;
    const known = this.#answers.get(key);
    if (known !== undefined) return known;
    this.#turnTo(shuffle);
    const last = this.#entries[cell];
    const entry = last < this.#size && this.#cells[last] === cell ? last : NO_ENTRY;
    this.#answers.set(key, entry);
    return entry;
  }

  #turnTo(shuffle: number): void {
    if (shuffle === this.#shuffle) return;
    const [cells, entries] = [this.#cells, this.#entries];
    const size = shuffle === 0 ? this.#written.length : this.#written.length + 1;
    cells.set(shuffle === 0 ? this.#written : this.#landing);
    if (shuffle > 0) pickCellsToFront(cells, size, this.#seed, shuffle);
    for (let entry = 0; entry < size; entry++) entries[cells[entry]] = entry;
    this.#shuffle = shuffle;
    this.#size = size;
  }
}

/** Gives the deal of any shuffle. */
export function dealer(level: Level, seed: number): (shuffle: number) => Deal {
  const shuffles = new Dealer(level, seed);
  return (shuffle) => shuffles.deal(shuffle);
}

export function landingCells({ signs }: Level): Cell[] {
  return [...signs.matchAll(/[^#BE]/g)].map((match) => match.index);
}
