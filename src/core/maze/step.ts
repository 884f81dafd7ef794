// What one move does to the mole, its steps and its bag. The game, the previews, the hints and the
// bots all move by these functions. Only `par/puzzle.ts` has a faster copy, which is tested against the game.
import type { Cell } from '../grid.ts';
import { isWall } from './cave/twists.ts';
import { type Bonus, type Sign, isBonus } from './level.ts';

/** The steps from one shuffle, or one turn of the wheels, to the next. */
export const PERIOD = 5;
export const MINE_PENALTY = 5;
export const H_REFUND = 2;

export type Bag = Readonly<Record<Bonus, number>>;

export const EMPTY_BAG: Bag = { R: 0, F: 0, H: 0, T: 0 };

export interface Mole {
  readonly position: Cell;
  readonly steps: number;
  readonly bag: Bag;
}

export interface Arrival extends Mole {
  readonly outcome: 'walked' | 'bumped' | 'broke' | 'picked' | 'foundGem' | 'defused' | 'exploded';
}

/** A step toward a cell that holds `sign`. Unless it is `walked` or `bumped`, that thing leaves the board. */
export function stepInto({ position, steps, bag }: Mole, cell: Cell, sign: Sign): Arrival {
  const arrive = (outcome: Arrival['outcome'], after = bag, penalty = 0): Arrival => ({
    position: outcome === 'bumped' ? position : cell,
    steps: steps + 1 + penalty,
    bag: after,
    outcome,
  });
  if (sign === 'G') return arrive('foundGem');
  if (isWall(sign))
    return sign === '#' && bag.R > 0 ? arrive('broke', added(bag, 'R', -1)) : arrive('bumped');
  if (sign === '!')
    return bag.F > 0 ? arrive('defused', added(bag, 'F', -1)) : arrive('exploded', bag, MINE_PENALTY);
  return isBonus(sign) ? arrive('picked', added(bag, sign, 1)) : arrive('walked');
}

export function teleportInto({ position, steps, bag }: Mole, cell: Cell, sign: Sign): Arrival {
  return stepInto({ position, steps, bag: added(bag, 'T', -1) }, cell, sign);
}

export function spendH({ position, steps, bag }: Mole): Mole {
  return { position, steps: Math.max(steps - H_REFUND, 0), bag: added(bag, 'H', -1) };
}

export function waitAStep({ position, steps, bag }: Mole): Mole {
  return { position, steps: steps + 1, bag };
}

/** Whether a move that leaves the game unfinished at this step count brings on a shuffle, or turns the wheels. */
export function endsPeriod(steps: number): boolean {
  return steps % PERIOD === 0;
}

export function stepsLeftInPeriod(steps: number): number {
  return PERIOD - (steps % PERIOD);
}

function added(bag: Bag, bonus: Bonus, count: number): Bag {
  return { ...bag, [bonus]: bag[bonus] + count };
}
