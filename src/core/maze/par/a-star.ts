// A* over whole game states: take them in the order of their bounds until none is left that could
// beat the best route. Dropping outdone states has one catch: a state cannot copy another's
// teleport onto a cell where only it still has a visible mine. So that rule is waived at first, which
// can only lower the result. If the best route then breaks it, the rule is put back for the mine
// in question, and the search starts again.
import type { SearchContext } from './context.ts';
import { type KeptState, DominanceTable } from './dominance.ts';
import { NO_ITEM, type State, trail } from './state.ts';

export class AStar {
  readonly #context: SearchContext;
  /** By item number: 1 while the rule is waived for that mine, Infinity once it is back. */
  readonly #mineWeights: Float64Array;
  #dominance!: DominanceTable;
  /** The states to go on from, by their bound. The newest goes first, being the nearest to the exit. */
  #open = new Map<number, KeptState[]>();
  /** No route takes fewer steps than this. */
  #floor = 1;
  /** The best route that breaks the rule. */
  #illegal: { steps: number; mines: number[] } | undefined;

  constructor(context: SearchContext) {
    this.#context = context;
    this.#mineWeights = new Float64Array(context.puzzle.signs.length).fill(1);
    this.#begin();
  }

  /** Goes on until the search has kept `states` states. True once no route can beat the best so far. */
  advance(states: number): boolean {
    const context = this.#context;
    const isWaived = (mine: number): boolean => this.#mineWeights[mine] === 1;
    while (this.#floor < context.limit) {
      if (context.states >= states) return false;
      const entry = this.#open.get(this.#floor)?.pop();
      if (!entry) this.#raiseFloor();
      if (!entry || entry.outdone) continue;
      for (const next of context.puzzle.successors(entry.state, isWaived)) {
        if (!context.mayTry()) return false;
        if (context.puzzle.isWon(next)) this.#judge(next);
        else this.#keep(next);
      }
    }
    return true;
  }

  #begin(): void {
    this.#dominance = new DominanceTable(this.#context.puzzle, this.#mineWeights);
    this.#open = new Map();
    this.#illegal = undefined;
    this.#keep(this.#context.puzzle.start);
  }

  #keep(state: State): void {
    const context = this.#context;
    if (this.#dominance.outdo(state)) return;
    const bound = context.bound.of(state, context.limit, this.#floor);
    if (bound >= context.limit) return;
    context.states++;
    if (!this.#open.has(bound)) this.#open.set(bound, []);
    this.#open.get(bound)!.push(this.#dominance.add(state));
  }

  #judge(won: State): void {
    const { puzzle, limit } = this.#context;
    if (won.steps >= limit) return;
    const mines = trail(won)
      .map(({ move, parent, cell }) => (move === 't' ? puzzle.visibleMine(parent!, cell) : NO_ITEM))
      .filter((mine) => mine !== NO_ITEM);
    if (mines.length === 0) this.#context.offer(won);
    else if (won.steps < (this.#illegal?.steps ?? Infinity)) this.#illegal = { steps: won.steps, mines };
  }

  #raiseFloor(): void {
    this.#open.delete(this.#floor);
    const illegal = this.#illegal;
    this.#floor = Math.min(...this.#open.keys(), illegal?.steps ?? Infinity);
    if (this.#floor !== illegal?.steps) return;
    for (const mine of illegal.mines) this.#mineWeights[mine] = Infinity;
    this.#begin();
  }
}
