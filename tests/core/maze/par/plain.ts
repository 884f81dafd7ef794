// Textbook A*, which drops a state only when it has met that very state. The tests check the real
// search against it and use it to ban moves, and the benchmark counts its states.
import type { PersistentSet } from '../../../../src/core/maze/par/persistent-set.ts';
import { Distances } from '../../../../src/core/maze/par/distances.ts';
import { FAR } from '../../../../src/core/maze/par/ground.ts';
import type { Puzzle } from '../../../../src/core/maze/par/puzzle.ts';
import type { State } from '../../../../src/core/maze/par/state.ts';

export interface PlainOptions {
  /** Only routes of fewer steps count. */
  readonly limit?: number;
  readonly maxStates?: number;
  readonly isBanned?: (from: State, to: State) => boolean;
}

export interface PlainResult {
  readonly won: State | undefined;
  readonly states: number;
  readonly finished: boolean;
}

export function plainSearch(puzzle: Puzzle, options: PlainOptions = {}): PlainResult {
  const { limit = Infinity, maxStates = Infinity, isBanned } = options;
  const toExit = new Distances(puzzle.ground, puzzle.ground.exit, true);
  const seen = new Set<string>();
  const open = [[puzzle.start]];
  for (let floor = 0; floor < open.length; floor++) {
    for (let state = open[floor]?.pop(); state; state = open[floor].pop()) {
      if (puzzle.isWon(state)) return { won: state, states: seen.size, finished: true };
      if (seen.size >= maxStates) return { won: undefined, states: seen.size, finished: false };
      for (const next of puzzle.successors(state)) {
        const bound = plainBound(puzzle, toExit, next);
        if (bound >= limit || isBanned?.(state, next)) continue;
        const known = seen.size;
        if (seen.add(keyOf(next)).size > known) (open[Math.max(bound, floor)] ??= []).push(next);
      }
    }
  }
  return { won: undefined, states: seen.size, finished: true };
}

/** How many routes win in `par` steps. Bumping one wall or another is the same route. */
export function countRoutes(puzzle: Puzzle, par: number): number {
  const toExit = new Distances(puzzle.ground, puzzle.ground.exit, true);
  const counts = new Map<string, number>();
  const from = (state: State): number => {
    if (plainBound(puzzle, toExit, state) > par) return 0;
    if (puzzle.isWon(state)) return 1;
    const key = keyOf(state);
    if (!counts.has(key))
      counts.set(
        key,
        puzzle.successors(state).reduce((sum, next) => sum + from(next), 0),
      );
    return counts.get(key)!;
  };
  return from(puzzle.start);
}

/** The steps, less 2 for each unspent H, plus the way to the exit with every R and every unspent T. */
function plainBound(puzzle: Puzzle, toExit: Distances, state: State): number {
  if (puzzle.isWon(state)) return state.steps;
  const { bonuses, start } = puzzle;
  const { cell, steps, inventory } = state;
  const left = toExit.from(
    cell,
    start.inventory.R + bonuses.R.length,
    inventory.T + bonuses.T.length - inventory.takenT.size,
  );
  return left === FAR ? Infinity : steps - 2 * puzzle.unspentH(inventory) + left;
}

function keyOf({ cell, steps, shuffles, hopped, inventory }: State): string {
  const key = [cell, steps, shuffles, hopped, inventory.R, inventory.F, inventory.H, inventory.T];
  for (const chain of [
    inventory.takenR,
    inventory.takenF,
    inventory.takenH,
    inventory.takenT,
    inventory.takenMines,
    inventory.broken,
  ]) {
    addSorted(key, chain);
  }
  return String.fromCharCode(...key);
}

function addSorted(key: number[], chain: PersistentSet): void {
  const first = key.push(chain.size);
  for (let link = chain; link.rest; link = link.rest) {
    let slot = key.length;
    for (; slot > first && key[slot - 1] > link.member; slot--) key[slot] = key[slot - 1];
    key[slot] = link.member;
  }
}
