// Makes a board solvable by moving mines. Where play is stuck, one number's unknown cells are all
// emptied or all filled, by trading with unknown cells elsewhere, and play goes on. A move can undo
// a comparison made earlier, so the board is played again until a whole game needs no move.
// Links rely on every choice made here, so none depends on the order in which the solver works.
import { type Budget, MINE, UNKNOWN } from '../../deduction/knowledge.ts';
import { type Cell, type Size, area } from '../../grid.ts';
import type { Dice } from '../../random.ts';
import { type Board, fieldOf, mineMap } from '../board.ts';
import { ProofPlayer } from './proof-player.ts';

/** Work, in cells looked at by a pick. */
const BUDGET = 20_000_000;
const BUDGET_PER_CELL = 1500;
const GAME_COST_PER_CELL = 20;
const MOVE_COST = 200;

export interface Repair {
  readonly start: Cell;
  /** The cells that may hold a mine. */
  readonly allowed: readonly Cell[];
  readonly roll: Dice;
  readonly budget: Budget;
  /** Plays as far as the reasoning that the board may need leads. */
  readonly play: (game: ProofPlayer) => void;
}

export function repairBudget(size: Size): Budget {
  return { left: BUDGET + BUDGET_PER_CELL * area(size) };
}

/** The repaired board, and the game that won it. Nothing if the budget runs out first. */
export function repairBoard(draft: Board, repair: Repair): { board: Board; game: ProofPlayer } | undefined {
  const { start, allowed, budget, play } = repair;
  const field = fieldOf(draft);
  const mover = new MineMover(draft, repair);
  while (budget.left > 0) {
    budget.left -= GAME_COST_PER_CELL * area(draft);
    const game = new ProofPlayer(field, mover.mines, start);
    play(game);
    if (game.won)
      return { board: { ...draft, mineCells: allowed.filter((cell) => mover.mines[cell]) }, game };
    while (!game.won && budget.left > 0 && mover.unstick(game)) play(game);
  }
  return undefined;
}

class MineMover {
  readonly mines: Uint8Array;
  readonly #budget: Budget;
  readonly #allowed: Uint8Array;
  /** All cells, in the order that the picks so far have left them. */
  readonly #deck: Cell[];
  readonly #roll: Dice;

  constructor(board: Board, { allowed, roll, budget }: Repair) {
    this.mines = mineMap(board);
    this.#budget = budget;
    this.#allowed = mineMap({ ...board, mineCells: allowed });
    this.#deck = [...this.mines.keys()];
    this.#roll = roll;
  }

  /** False if it had to change ground already played, so that the game must begin again. */
  unstick(game: ProofPlayer): boolean {
    this.#budget.left -= MOVE_COST;
    const { knowledge } = game;
    const { state, around } = knowledge;
    const [clue] = this.#pick(1, (cell) => knowledge.isClue(cell));
    if (clue === undefined) {
      // Safe cells are walled in by mines.
      this.#swap(
        this.#pick(1, (cell) => state[cell] === MINE && knowledge.countAround(cell, UNKNOWN) > 0)[0],
      );
      return false;
    }
    const own = knowledge.cellsThatAre(UNKNOWN, around[clue]);
    const full = own.filter((cell) => this.mines[cell]);
    const empty = own.filter((cell) => !this.mines[cell]);
    const options = full.length <= empty.length ? [full, empty] : [empty, full];
    if (options.some((moved) => this.#trade(game, moved, own))) return true;
    this.#swap(own[this.#roll(own.length)]);
    return false;
  }

  /** Trades cells that are all mines, or all safe, for unknown cells of the other kind, if enough exist. */
  #trade(game: ProofPlayer, moved: readonly Cell[], own: readonly Cell[]): boolean {
    const { state, cluesOn } = game.knowledge;
    const fits = (cell: Cell): boolean =>
      state[cell] === UNKNOWN && this.#differs(cell, moved[0]) && !own.includes(cell);
    // Cells that touch no number change nothing that has been seen, so they go first.
    const unseen = (cell: Cell): number => Number(cluesOn[cell].length === 0);
    const partners = this.#pick(4 * moved.length, fits).sort((a, b) => unseen(b) - unseen(a));
    if (partners.length < moved.length) return false;
    game.toggle([...moved, ...partners.slice(0, moved.length)]);
    return true;
  }

  /** Swaps a cell with one of the other kind, anywhere. */
  #swap(cell: Cell): void {
    for (const partner of this.#pick(1, (other) => this.#differs(other, cell))) {
      this.mines[cell] ^= 1;
      this.mines[partner] ^= 1;
    }
  }

  #differs(partner: Cell, cell: Cell): boolean {
    return this.#allowed[partner] === 1 && this.mines[partner] !== this.mines[cell];
  }

  /** Up to `count` cells, drawn evenly from those that fit. */
  #pick(count: number, fits: (cell: Cell) => boolean): Cell[] {
    const deck = this.#deck;
    const picked: Cell[] = [];
    for (let i = 0; i < deck.length && picked.length < count; i++, this.#budget.left--) {
      const j = i + this.#roll(deck.length - i);
      const cell = deck[j];
      deck[j] = deck[i];
      deck[i] = cell;
      if (fits(cell)) picked.push(cell);
    }
    return picked;
  }
}
