// Greedy ZiNi, after Elmar Zimmermann and Christoph Nikolaus: an estimate of the fewest clicks with
// flags and chords. A cell's premium is the units that a chord on it would clear, less the clicks that
// it would take. The best chord is made while one breaks even, and otherwise a unit is clicked. Ties go
// column by column, as in other programs. A click changes only the premiums near what it opens.
import { type Cell, type Size, area, countAround, neighbours } from '../../grid.ts';
import { type Board, mineMap } from '../board.ts';
import { unitsOf } from './bbbv.ts';

export function zini(board: Board): number {
  const player = new GreedyPlayer(board);
  const units = unitsOf(board);
  const premiums = new Premiums(board);
  const unitAt = new Map(units.flatMap((unit) => unit.map((cell) => [cell, unit])));
  const premiumOf = (cell: Cell): number => {
    const unsolved = player.block(cell).filter((next) => !player.done[next] && unitAt.has(next));
    const gain = new Set(unsolved.map((next) => unitAt.get(next))).size;
    return gain - player.unflaggedAround(cell).length - (player.done[cell] ? 1 : 2);
  };
  const rate = (cells: Iterable<Cell>): void => {
    for (const cell of cells) if (!player.mines[cell]) premiums.set(cell, premiumOf(cell));
  };

  rate(player.mines.keys());
  for (const cell of [...unitAt.keys()].sort((a, b) => columnOrder(board, a) - columnOrder(board, b))) {
    while (!player.done[cell]) {
      const best = premiums.best();
      const changed = best === undefined ? player.reveal(cell) : player.chord(best);
      rate(new Set(changed.flatMap((one) => player.block(one))));
    }
  }
  return player.clicks;
}

function columnOrder({ rows, cols }: Size, cell: Cell): number {
  return (cell % cols) * rows + Math.floor(cell / cols);
}

/** Knows where the mines are. Each action gives the cells that it changed. */
class GreedyPlayer {
  clicks = 0;
  readonly mines: Uint8Array;
  /** 1 for a cell that is revealed or flagged. */
  readonly done: Uint8Array;
  readonly #size: Size;
  readonly #counts: Uint8Array;

  constructor(board: Board) {
    this.#size = board;
    this.mines = mineMap(board);
    this.done = new Uint8Array(area(board));
    this.#counts = countAround(board, board.mineCells);
  }

  block(cell: Cell): Cell[] {
    return [cell, ...neighbours(this.#size, cell)];
  }

  unflaggedAround(cell: Cell): Cell[] {
    return neighbours(this.#size, cell).filter((next) => this.mines[next] && !this.done[next]);
  }

  reveal(cell: Cell): Cell[] {
    this.clicks++;
    return this.#finish([cell]);
  }

  /** Reveals the cell and flags its mines first, where that is still to do. */
  chord(cell: Cell): Cell[] {
    this.clicks += (this.done[cell] ? 1 : 2) + this.unflaggedAround(cell).length;
    return this.#finish(this.block(cell));
  }

  #finish(cells: Cell[]): Cell[] {
    const changed: Cell[] = [];
    // The list grows as it is walked: it is the flood's queue.
    for (const cell of cells) {
      if (this.done[cell]) continue;
      this.done[cell] = 1;
      changed.push(cell);
      if (!this.mines[cell] && this.#counts[cell] === 0) cells.push(...neighbours(this.#size, cell));
    }
    return changed;
  }
}

/** A tournament tree: each node holds the greater key of its two children, so the root holds the best. */
class Premiums {
  readonly #size: Size;
  readonly #keys: Int32Array;

  constructor(size: Size) {
    this.#size = size;
    this.#keys = new Int32Array(2 * area(size)).fill(-1);
  }

  set(cell: Cell, premium: number): void {
    const keys = this.#keys;
    const cells = area(this.#size);
    let node = cells + cell;
    keys[node] = premium * cells + (cells - 1 - columnOrder(this.#size, cell));
    for (node >>= 1; node >= 1; node >>= 1) keys[node] = Math.max(keys[2 * node], keys[2 * node + 1]);
  }

  /** The first cell with the highest premium, if that is 0 or more. */
  best(): Cell | undefined {
    if (this.#keys[1] < 0) return undefined;
    const { rows, cols } = this.#size;
    const cells = rows * cols;
    // Column order is reading order on the transposed board, so transposing again undoes it.
    return columnOrder({ rows: cols, cols: rows }, cells - 1 - (this.#keys[1] % cells));
  }
}
