// Quick routes with no proof. They give the proof a count to beat, and are the answer if it runs out.
import { H_REFUND } from '../step.ts';
import type { SearchContext } from './context.ts';
import { type KeptState, DominanceTable } from './dominance.ts';
import { EDGE, FAR } from './ground.ts';
import type { Puzzle } from './puzzle.ts';
import type { State } from './state.ts';

/** An F saves 5 steps, but only if a mine gets in the way. */
const F_WORTH = 2;

/** How much a state's prospect counts in its rank, beside its bound. */
const PROSPECT_WEIGHT = 2;

/** A shorter walk is never stopped, so that even a search with no time has a route to give. */
const WALK_POLL_EVERY = 1000;

interface Ranked {
  readonly entry: KeptState;
  readonly rank: number;
}

/** The shortest walk to the exit, through whatever lies on it, if there is one and it is not stopped. */
export function walk(puzzle: Puzzle, shouldStop = (): boolean => false): State | undefined {
  const { ground, toExit } = puzzle;
  let state = puzzle.start;
  if (toExit.from(state.cell, 0, 0) === FAR) return undefined;
  for (let left = toExit.from(state.cell, 0, 0); left > 0; left--) {
    if (left % WALK_POLL_EVERY === 0 && shouldStop()) return undefined;
    while (left === 1 && state.inventory.H > 0) state = puzzle.spendH(state);
    const way = ground.sides
      .subarray(state.cell * 4, state.cell * 4 + 4)
      .findIndex((cell) => cell !== EDGE && !ground.walls[cell] && toExit.from(cell, 0, 0) < left);
    state = puzzle.step(state, way);
  }
  return state;
}

/** Follows the `width` most promising states of each move, until the search has kept `states` states. */
export function beam(context: SearchContext, width: number, states: number): void {
  let front = [context.puzzle.start];
  while (front.length > 0 && context.states < states) {
    front = advance(context, front, width);
    context.states += front.length;
  }
}

function advance(context: SearchContext, front: readonly State[], width: number): State[] {
  const { puzzle } = context;
  const dominance = new DominanceTable(puzzle);
  let ranked: Ranked[] = [];
  let cutoff = Infinity;
  for (const state of front) {
    for (const next of puzzle.successors(state)) {
      if (!context.mayTry()) return [];
      if (puzzle.isWon(next)) context.offer(next);
      if (puzzle.isWon(next) || dominance.outdo(next)) continue;
      const bound = context.bound.of(next, context.limit);
      const rank = bound + PROSPECT_WEIGHT * prospect(puzzle, next);
      if (bound >= context.limit || rank >= cutoff) continue;
      // Teleports can offer thousands of states each, too many to keep until the end of the move.
      if (ranked.push({ entry: dominance.add(next), rank }) < width * 4) continue;
      ranked = bestOf(ranked, width);
      cutoff = ranked[width - 1]?.rank ?? Infinity;
    }
  }
  return bestOf(ranked, width).map(({ entry }) => entry.state);
}

function bestOf(ranked: readonly Ranked[], count: number): Ranked[] {
  return ranked
    .filter(({ entry }) => !entry.outdone)
    .sort((a, b) => a.rank - b.rank)
    .slice(0, count);
}

/** The finish with only what is in the bag. By the bound alone, a beam would wait for bonuses for ever. */
function prospect({ toExit }: Puzzle, { cell, steps, inventory }: State): number {
  return (
    steps + toExit.surely(cell, inventory.R, inventory.T) - H_REFUND * inventory.H - F_WORTH * inventory.F
  );
}
