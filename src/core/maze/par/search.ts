import { Problem } from '../../problem.ts';
import { isCave } from '../cave/twists.ts';
import type { MazeMove } from '../moves.ts';
import type { MazeSetup } from '../rules.ts';
import { landingCells } from '../shuffle.ts';
import { AStar } from './a-star.ts';
import { beam, walk } from './beam.ts';
import { SearchContext } from './context.ts';
import { isHopeless } from './hopeless.ts';
import { Puzzle } from './puzzle.ts';
import { movesTo } from './state.ts';

export interface ParOptions {
  /** The moves already played. */
  readonly after?: readonly MazeMove[];
  /** Asked every few milliseconds. */
  readonly shouldStop?: () => boolean;
  readonly maxStates?: number;
}

export type ParResult =
  | {
      readonly kind: 'route';
      /** The step count on reaching the exit. It is par only if `proven`. */
      readonly steps: number;
      /** The rest of the route. */
      readonly moves: MazeMove[];
      readonly proven: boolean;
      readonly states: number;
    }
  | { readonly kind: 'unwinnable' }
  | { readonly kind: 'unknown' };

const MAX_STATES = 600_000;

/** The proof and the beam take turns, each turn this many times the size of the last. */
const GROWTH = 4;
const FIRST_WIDTH = 4;
const PROOF_STATES_A_WIDTH = 500;

/** The best route of a level, for a player who knows every mine and every coming shuffle. */
export function findPar(setup: MazeSetup, options: ParOptions = {}): ParResult {
  if (isCave(setup.level)) throw new Problem('caveHasNoPar');
  const { after, shouldStop = () => false, maxStates = MAX_STATES } = options;
  const puzzle = new Puzzle(setup, after);
  const context = new SearchContext(puzzle, maxStates, shouldStop);
  context.best = walk(puzzle, shouldStop);
  if (!context.best && isHopeless(puzzle, landingCells(setup.level), shouldStop))
    return { kind: 'unwinnable' };

  const proven = puzzle.isWon(puzzle.start) || provePar(context);
  const { best, states } = context;
  if (!best) return { kind: proven ? 'unwinnable' : 'unknown' };
  return { kind: 'route', steps: best.steps, moves: movesTo(puzzle.ground, best), proven, states };
}

/** Whether it is proven that no route takes fewer steps. It stops at the first that does, so a no is quick. */
export function isUnbeatable(setup: MazeSetup, steps: number, maxStates: number): boolean {
  const puzzle = new Puzzle(setup);
  const context: SearchContext = new SearchContext(puzzle, maxStates, () => context.limit < steps);
  context.best = { ...puzzle.start, steps };
  return provePar(context) && context.limit === steps;
}

function provePar(context: SearchContext): boolean {
  const proof = new AStar(context);
  for (let width = FIRST_WIDTH; !context.isSpent; width *= GROWTH) {
    const turn = width * PROOF_STATES_A_WIDTH;
    // With a route to beat, the beam ends by itself. Without one it might wait for ever.
    beam(context, width, context.best ? Infinity : context.states + turn);
    if (proof.advance(context.states + turn)) return true;
  }
  return false;
}
