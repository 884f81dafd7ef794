// How a level plays for someone who heads for the nearest gem, and last for the exit, and solves what lies just
// ahead. A grade says only that a level can be crossed: this says how much of that is walking and how much thought.
import { MINE, SAFE, UNKNOWN } from '../../deduction/knowledge.ts';
import type { Grade } from '../../grade.ts';
import type { Cell } from '../../grid.ts';
import { Prover } from './prover.ts';
import { walkCosts } from './steps.ts';
import { type Level, cellsWith } from '../level.ts';
import { PERIOD } from '../step.ts';
import { isWall } from '../cave/twists.ts';
import { QUARTERS, quarterOf } from '../cave/wheels.ts';

/** A step nearer the goal is worth a little more than a step saved, so that a tie goes to the cell farther on. */
export const PULL = 1.2;
/** What a wall or a proven mine adds to the estimate of the way left. */
export const OBSTACLE = 20;
/** A way on is handy if it costs at most this much more than the best that could be hoped for. */
export const HANDY = 3;
/** Unless told otherwise, a tour ends after this many steps that have brought it no nearer the exit. */
const MAX_WANDER = 12;
const WORTH = { deduction: 2, wait: -0.5 };

/** A tour that does not reach the exit is cut off where it came nearest. */
export interface Tour {
  /** The tiles that it made for, one after another. */
  readonly stops: readonly Cell[];
  /** An estimate of the steps left: 0 at the exit. */
  readonly left: number;
  /** Where it would have liked to go next. */
  readonly ahead: readonly Cell[];
  /** Its steps over ground that was uncovered already. */
  readonly open: number;
  /** How often the best way on took more than single counts. */
  readonly deductions: number;
  /** How often it stood still until the wheels turned. */
  readonly waits: number;
  /** The tiles of which it never learnt anything. */
  readonly unknown: () => Cell[];
}

/** With `maxOpen` it may wander, but ends once it has taken more steps than that over open ground. */
export function tourOf(level: Level, limit: Grade, maxOpen?: number): Tour {
  const { signs } = level;
  const prover = new Prover(level, undefined, 0);
  const hasWheels = level.rules.wheels.length > 0;
  const exit = signs.indexOf('E');
  const blocks = Array.from(signs, isWall);
  const near = new Int16Array(signs.length);
  const stops = [signs.indexOf('B')];
  const unknown = (): Cell[] => prover.knowledge.cellsThatAre(UNKNOWN);
  let gems = cellsWith(level, 'G');
  let [open, deductions, waits] = [0, 0, 0];
  let [steps, turns, idleTurns, wandered] = [0, 0, 0, 0];
  let nearest: Tour | undefined;
  let toGoal: { costs: Float64Array; gems: number; minesLeft: number } | undefined;

  for (let position = stops[0]; position !== exit;) {
    prover.enter(position);
    if (hasWheels && steps >= (turns + 1) * PERIOD) prover.turnTo((turns = Math.floor(steps / PERIOD)));
    prover.knowledge.follow();
    const { state, minesLeft } = prover.knowledge;
    const goals = gems.length > 0 ? gems : [exit];
    if (toGoal?.gems !== gems.length || toGoal.minesLeft !== minesLeft) {
      const costs = walkCosts(prover.sides, goals, (tile) =>
        state[tile] === MINE || blocks[tile] ? OBSTACLE : 1,
      );
      toGoal = { costs, gems: gems.length, minesLeft };
    }
    const { costs } = toGoal;

    // Breadth first over open ground, to the covered tiles beside it and to any goal on it.
    const [behind, choices]: Cell[][] = [[position], []];
    near.fill(-1)[position] = 0;
    for (const tile of behind) {
      for (const next of prover.sidesAt[quarterOf(turns)][tile]) {
        if (near[next] >= 0 || blocks[next] || (next === exit && gems.length > 0)) continue;
        near[next] = near[tile] + 1;
        (prover.uncovered[next] && costs[next] > 0 ? behind : choices).push(next);
      }
    }
    const costOf = (tile: Cell): number => near[tile] + PULL * costs[tile];
    choices.sort((a, b) => costOf(a) - costOf(b));
    if (costs[position] < (nearest?.left ?? Infinity)) {
      nearest = {
        stops: [...stops],
        left: costs[position],
        ahead: choices.slice(0, 4),
        open,
        deductions,
        waits,
        unknown,
      };
      wandered = 0;
    }

    const ideal = (): Cell | undefined => choices.find((tile) => state[tile] !== MINE);
    const proven = (): Cell | undefined => choices.find((tile) => state[tile] === SAFE);
    const isHandy = (): boolean => proven() !== undefined && costOf(proven()!) <= costOf(ideal()!) + HANDY;
    const bySingles = proven();
    if (limit !== 'easy' && bySingles !== ideal()) prover.reason('normal', () => true);
    if (limit === 'hard' && !isHandy())
      prover.reasonAround(choices.filter((tile) => state[tile] === UNKNOWN).slice(0, 3));
    if (
      !isHandy() &&
      idleTurns < QUARTERS &&
      choices.some((tile) => near[tile] <= 2 && prover.isNearWheel(tile))
    ) {
      [steps, idleTurns, waits] = [(turns + 1) * PERIOD, idleTurns + 1, waits + 1];
      continue;
    }

    if (limit === 'hard' && maxOpen !== undefined && proven() === undefined) prover.reasonAround(choices);
    const next = proven();
    if (next === undefined) return nearest!;
    stops.push(next);
    deductions += Number(next !== bySingles);
    open += near[next] - 1 + prover.uncovered[next];
    steps += near[next];
    wandered += near[next];
    if (maxOpen === undefined ? wandered > MAX_WANDER : open > maxOpen) return nearest!;
    gems = gems.filter((gem) => gem !== next);
    [position, idleTurns] = [next, 0];
  }
  return { stops, left: 0, ahead: [], open, deductions, waits, unknown };
}

/** How much better a tour is to play than another, in steps over open ground. */
export function worthOf({ deductions, waits, open }: Tour): number {
  return WORTH.deduction * deductions + WORTH.wait * waits - open;
}
