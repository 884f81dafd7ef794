// How likely each cell is to hold a hidden mine, from the counts in view. Counts that settle their
// neighbours alone are applied first. For a cell still in doubt, every layout of the doubtful cells
// nearest to it is weighed by how common mines seem to be. Counts that reach past those cells are
// only held to what they could still come to, so a risk of 0 or 1 is always true.
import { type Cell, neighbours } from '../grid.ts';
import type { MazeView } from './view.ts';

const MAX_WEIGHED = 12;

/** A count, less the mines known around it, and the cells that could hold the rest. */
interface Clue {
  mines: number;
  readonly cells: Set<Cell>;
}

export class Risks {
  /** The share of the floor that seems to be mined. */
  readonly density: number;
  readonly #view: MazeView;
  readonly #cluesOf = new Map<Cell, Clue[]>();
  readonly #risks = new Map<Cell, number>();

  constructor(view: MazeView) {
    this.#view = view;
    const clues = [...view.counts].map(([cell, mines]) => ({
      mines,
      cells: new Set(neighbours(view, cell).filter((other) => this.#couldBeMined(other))),
    }));
    // As if one more count had shown 1 in 7, so that a board with few counts gets a usual share.
    let [mines, places] = [1, 7];
    for (const clue of clues) {
      mines += clue.mines;
      places += clue.cells.size;
      for (const cell of clue.cells) this.#cluesOf.set(cell, [...(this.#cluesOf.get(cell) ?? []), clue]);
    }
    this.density = mines / places;
    this.#settle(clues);
  }

  of(cell: Cell): number {
    if (!this.#couldBeMined(cell)) return Number(this.#view.signs[cell] === '!');
    if (!this.#risks.has(cell)) this.#risks.set(cell, this.#weigh(cell));
    return this.#risks.get(cell)!;
  }

  /** Floor that shows a count has been stood on since the last shuffle. */
  #couldBeMined(cell: Cell): boolean {
    return this.#view.signs[cell] === '.' && !this.#view.counts.has(cell);
  }

  #settle(clues: Clue[]): void {
    for (let clue = clues.pop(); clue; clue = clues.pop()) {
      if (clue.mines > 0 && clue.mines < clue.cells.size) continue;
      const risk = Math.sign(clue.mines);
      for (const cell of clue.cells) {
        this.#risks.set(cell, risk);
        for (const other of this.#cluesOf.get(cell)!) {
          other.cells.delete(cell);
          other.mines -= risk;
          clues.push(other);
        }
      }
    }
  }

  #weigh(cell: Cell): number {
    const near = new Set([cell]);
    const clues = new Set<Clue>();
    for (const member of near) {
      for (const clue of this.#cluesOf.get(member) ?? []) {
        clues.add(clue);
        for (const other of clue.cells) if (near.size < MAX_WEIGHED) near.add(other);
      }
    }
    // A layout is a number with one bit a cell, the cell in question being the lowest.
    const limits = [...clues].map(({ mines, cells }) => {
      const mask = [...near].reduce((bits, member, bit) => (cells.has(member) ? bits | (1 << bit) : bits), 0);
      return { mask, most: mines, least: mines - (cells.size - countBits(mask)) };
    });
    const odds = this.density / (1 - this.density);
    let [mined, all] = [0, 0];
    for (let layout = 0; layout < 1 << near.size; layout++) {
      const fits = limits.every(({ mask, least, most }) => {
        const mines = countBits(layout & mask);
        return mines >= least && mines <= most;
      });
      if (!fits) continue;
      const weight = odds ** countBits(layout);
      all += weight;
      if (layout & 1) mined += weight;
    }
    return mined / all;
  }
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest > 0; rest &= rest - 1) count++;
  return count;
}
