import { Bound } from './bound.ts';
import type { Puzzle } from './puzzle.ts';
import type { State } from './state.ts';

const POLL_EVERY = 32;

/** A state with a T has thousands of successors on a large board, and even those not kept take time. */
const TRIES_A_STATE = 30;

/** What the searches of one puzzle share: the bound, the budget and the best route so far. */
export class SearchContext {
  readonly puzzle: Puzzle;
  readonly bound: Bound;
  /** The winning state of the best route. */
  best: State | undefined;
  /** How many states the searches have kept. */
  states = 0;
  readonly #maxStates: number;
  readonly #shouldStop: () => boolean;
  #tries = 0;
  #isSpent = false;

  constructor(puzzle: Puzzle, maxStates: number, shouldStop: () => boolean) {
    this.puzzle = puzzle;
    this.bound = new Bound(puzzle);
    this.#maxStates = maxStates;
    this.#shouldStop = shouldStop;
  }

  /** The step count to beat. */
  get limit(): number {
    return this.best?.steps ?? Infinity;
  }

  get isSpent(): boolean {
    return this.#isSpent;
  }

  offer(won: State): void {
    if (won.steps < this.limit) this.best = won;
  }

  /** Asked before each state is looked at. */
  mayTry(): boolean {
    this.#isSpent ||=
      this.states >= this.#maxStates ||
      this.#tries >= this.#maxStates * TRIES_A_STATE ||
      (this.#tries++ % POLL_EVERY === 0 && this.#shouldStop());
    return !this.#isSpent;
  }
}
