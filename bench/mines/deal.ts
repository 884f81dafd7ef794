import { analyse } from '../../src/core/deduction/analyse.ts';
import { SAFE } from '../../src/core/deduction/knowledge.ts';
import { comparePairs } from '../../src/core/deduction/pairs.ts';
import { type Cell, countAround } from '../../src/core/grid.ts';
import { type Board, type Field, fieldOf, layMines, mineMap } from '../../src/core/minesweeper/board.ts';
import type { Position } from '../../src/core/minesweeper/position.ts';
import { GridKnowledge, positionOf } from '../../src/core/minesweeper/solver/grid-knowledge.ts';

/**
 * A game in which proven cells open by themselves. All solvers agree on those, so only the guesses
 * are left to play, and several can be tried on one board.
 */
export class Deal {
  readonly #known: GridKnowledge;
  readonly #mines: Uint8Array;
  readonly #numbers: Uint8Array;

  /** The board that the game lays for this seed, after a first reveal in a corner that alone is kept safe. */
  static of(field: Field, seed: number): Deal {
    return new Deal(layMines(field, 0, seed, 'cell'));
  }

  constructor(board: Board) {
    this.#known = new GridKnowledge(fieldOf(board));
    this.#mines = mineMap(board);
    this.#numbers = countAround(board, board.mineCells);
    this.#open([0], Infinity);
  }

  get isWon(): boolean {
    return this.#known.unknownCells === 0;
  }

  get position(): Position {
    return positionOf(this.#known);
  }

  /** Nothing for a mine. */
  numberAt(cell: Cell): number | undefined {
    return this.#mines[cell] ? undefined : this.#numbers[cell];
  }

  /** Opens safe cells and what follows from them, `most` in all. It then calls `playOn`, and takes it all back. */
  after<T>(cells: readonly Cell[], playOn: () => T, most = Infinity): T {
    const before = this.#known.trail.length;
    this.#open(cells, most);
    const result = playOn();
    this.#known.rewind(before);
    return result;
  }

  /** Proves by the cheapest means that gets further. */
  #open(cells: readonly Cell[], most: number): void {
    const known = this.#known;
    const { trail, state, counts } = known;
    let opened = trail.length;
    let compared = trail.length;
    const reveal = (cell: Cell): void => {
      known.reveal(cell, this.#numbers[cell]);
      known.follow();
      most--;
    };
    cells.forEach(reveal);
    while (opened < trail.length) {
      for (; opened < trail.length; opened++) {
        const cell = trail[opened];
        if (typeof cell !== 'number' || state[cell] !== SAFE || counts[cell]) continue;
        if (most <= 0) return;
        reveal(cell);
      }
      comparePairs(known, known.cluesChangedSince(compared));
      compared = trail.length;
      if (opened === trail.length) analyse(known);
    }
  }
}
