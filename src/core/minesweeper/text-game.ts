// Text Minesweeper: a quarter of the cells are mines, and a pick shows its own count and nothing more.
import { type Size, area, checkSize, contains, pointOf } from '../grid.ts';
import type { Status } from '../rules.ts';
import { type Board, scatter } from './board.ts';

export type PickResult =
  | { readonly kind: 'safe'; readonly count: number }
  | { readonly kind: 'mine' }
  | { readonly kind: 'refused'; readonly reason: 'over' | 'offBoard' | 'picked' };

const COVERED = '-';
const MINE = '*';

/** The mines are laid before the first pick, which may therefore lose. */
export function layQuarter({ rows, cols }: Size, seed: number): Board {
  checkSize({ rows, cols });
  const cells = Array.from({ length: rows * cols }, (_, cell) => cell);
  return scatter({ rows, cols, mines: Math.floor(cells.length / 4) }, cells, seed);
}

export class MineSweeper {
  readonly rows: number;
  readonly cols: number;
  readonly mines: number;
  readonly #hasMine: boolean[][];
  readonly #shown: string[][];
  #safeLeft: number;
  #status: Status = 'playing';

  constructor(board: Board) {
    this.rows = board.rows;
    this.cols = board.cols;
    this.mines = board.mineCells.length;
    this.#safeLeft = area(board) - this.mines;
    this.#shown = Array.from({ length: this.rows }, () => Array<string>(this.cols).fill(COVERED));
    this.#hasMine = this.#shown.map((row) => row.map(() => false));
    for (const [row, col] of board.mineCells.map((cell) => pointOf(board, cell)))
      this.#hasMine[row][col] = true;
  }

  get status(): Status {
    return this.#status;
  }

  /** What the player sees, a string a row: counts, `-` where covered, and `*` for each mine once it is over. */
  get grid(): string[] {
    const isOver = this.#status !== 'playing';
    return this.#shown.map((signs, row) =>
      signs.map((sign, col) => (isOver && this.#hasMine[row][col] ? MINE : sign)).join(''),
    );
  }

  /** Reveals one cell. A refused pick changes nothing. */
  pick(row: number, col: number): PickResult {
    if (this.#status !== 'playing') return { kind: 'refused', reason: 'over' };
    if (!contains(this, [row, col])) return { kind: 'refused', reason: 'offBoard' };
    if (this.#shown[row][col] !== COVERED) return { kind: 'refused', reason: 'picked' };
    if (this.#hasMine[row][col]) {
      this.#status = 'lost';
      return { kind: 'mine' };
    }
    const count = this.#minesAround(row, col);
    this.#shown[row][col] = String(count);
    if (--this.#safeLeft === 0) this.#status = 'won';
    return { kind: 'safe', count };
  }

  #minesAround(row: number, col: number): number {
    let count = 0;
    for (let r = row - 1; r <= row + 1; r++) {
      for (let c = col - 1; c <= col + 1; c++) if (this.#hasMine[r]?.[c]) count++;
    }
    return count;
  }
}
