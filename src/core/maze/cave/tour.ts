// How a level plays for someone who heads for the nearest gem, and last for the exit, and solves what lies just
// ahead. A grade says only that a level can be crossed: this says how much of that is walking and how much thought.
import { MINE, SAFE, UNKNOWN } from '../../deduction/knowledge.ts';
import type { Grade } from '../../grade.ts';
import { type Cell, type Size, distance } from '../../grid.ts';
import { Prover } from '../buried/prover.ts';
import { walkCosts } from '../buried/steps.ts';
import type { Level } from '../level.ts';
import { PERIOD } from '../step.ts';
import { QUARTERS, quarterOf } from './wheels.ts';

/** A step nearer the goal is worth a little more than a step saved, so that a tie goes to the cell farther on. */
export const PULL = 1.2;
/** What a wall or a proven mine adds to the estimate of the way left. */
export const OBSTACLE = 20;
/** A way on is handy if it costs at most this much more than the best that could be hoped for. */
export const HANDY = 3;
/** A tour ends after this many steps that have brought it no nearer. A gem is worth a longer search. */
const MAX_WANDER = { toExit: 12, toGems: 30 };
const WORTH = { deduction: 2, wait: -0.5, stop: -0.15 };

/** A tour as far as the nearest that it came to its end. */
export interface Tour {
  /** The tiles that it made for, one after another. */
  readonly stops: readonly Cell[];
  /** An estimate of the steps left, by way of the gems: 0 at the exit. */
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

/** It takes the gems in their order, and does not walk on through one, which would then be no detour. */
export function tourOf(level: Level, limit: Grade, gems: readonly Cell[]): Tour {
  const { signs } = level;
  const prover = new Prover(level, undefined, 0);
  const { sides, sidesAt, uncovered } = prover;
  const hasWheels = level.rules.wheels.length > 0;
  const goals = [...gems, signs.indexOf('E')];
  const ground = Array.from(signs, (sign) => !'#LEG'.includes(sign));
  const near = new Int16Array(signs.length);
  const cameFrom = new Int16Array(signs.length);
  const stops = [signs.indexOf('B')];
  const unknown = (): Cell[] => prover.knowledge.cellsThatAre(UNKNOWN);
  let [position, open, deductions, waits] = [stops[0], 0, 0, 0];
  let [steps, turns, idleTurns, wandered] = [0, 0, 0, 0];
  let best: Tour | undefined;

  while (goals.length > 0) {
    prover.enter(position);
    if (hasWheels && steps >= (turns + 1) * PERIOD) prover.turnTo((turns = Math.floor(steps / PERIOD)));
    const { state } = prover.knowledge;
    prover.knowledge.follow();
    const [goal] = goals;
    const isGround = (tile: Cell): boolean => tile === goal || ground[tile];
    const toGoal = walkCosts(sides, [goal], (tile) =>
      state[tile] === MINE || !isGround(tile) ? OBSTACLE : 1,
    );

    // Breadth first over open ground, to the covered tiles beside it and to the goal.
    const [behind, choices]: Cell[][] = [[position], []];
    near.fill(-1)[position] = 0;
    for (const tile of behind) {
      for (const next of sidesAt[quarterOf(turns)][tile]) {
        if (near[next] >= 0 || !isGround(next)) continue;
        near[next] = near[tile] + 1;
        cameFrom[next] = tile;
        (uncovered[next] && next !== goal ? behind : choices).push(next);
      }
    }
    const costOf = (tile: Cell): number => near[tile] + PULL * toGoal[tile];
    choices.sort((a, b) => costOf(a) - costOf(b));
    const left = toGoal[position] + straightWay(level, goals);
    if (left < (best?.left ?? Infinity)) {
      best = { stops: [...stops], left, ahead: choices.slice(0, 4), open, deductions, waits, unknown };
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
      hasWheels &&
      !isHandy() &&
      idleTurns < QUARTERS &&
      choices.some((tile) => near[tile] <= 2 && prover.isNearWheel(tile))
    ) {
      steps = (turns + 1) * PERIOD;
      idleTurns++;
      waits++;
      continue;
    }
    if (limit === 'hard' && gems.length > 0 && proven() === undefined)
      prover.reason('hard', () => proven() !== undefined);
    const next = proven();
    if (
      next === undefined ||
      (next !== goal && (wandered += near[next]) > MAX_WANDER[gems.length > 0 ? 'toGems' : 'toExit'])
    )
      return best!;
    const isGem = next === goal && goals.length > 1;
    stops.push(next);
    deductions += Number(next !== bySingles);
    open += near[next] - 1 + uncovered[next] + Number(isGem);
    steps += near[next] + Number(isGem);
    idleTurns = 0;
    position = isGem ? cameFrom[next] : next;
    if (next === goal) goals.shift();
  }
  return { stops, left: 0, ahead: [], open, deductions, waits, unknown };
}

/** How much better a tour is to play than another, in steps over open ground. */
export function worthOf({ deductions, waits, open, stops }: Tour): number {
  return WORTH.deduction * deductions + WORTH.wait * waits + WORTH.stop * stops.length - open;
}

/** Each place on it adds a little, so that to take a gem is always to come nearer the end. */
function straightWay(size: Size, places: readonly Cell[]): number {
  return places.slice(1).reduce((sum, cell, index) => sum + distance(size, places[index], cell) + 4, 0);
}
