import type { Cell } from '../grid.ts';
import { dice, pickToFront } from '../random.ts';
import { type Level, itemsOf } from './level.ts';

export const SHUFFLE_EVERY = 5;

/**
 * Where the items lie after a shuffle: entry i is item i's cell. The one entry more is the spare,
 * which takes an item that would land on the player.
 */
export type Deal = Int32Array;

/** Gives the deal of any shuffle. Deal 0 is the level as written, and has no spare. */
export function dealer(level: Level, seed: number): (shuffle: number) => Deal {
  const written = Int32Array.from(itemsOf(level), (item) => item.cell);
  const landing = Int32Array.from(landingCells(level));
  return (shuffle) => {
    if (shuffle === 0) return written;
    const cells = landing.slice();
    pickToFront(cells, written.length + 1, dice(seed, shuffle));
    return cells.slice(0, written.length + 1);
  };
}

export function landingCells({ signs }: Level): Cell[] {
  return [...signs.matchAll(/[^#BE]/g)].map((match) => match.index);
}

export function stepsToShuffle(steps: number): number {
  return SHUFFLE_EVERY - (steps % SHUFFLE_EVERY);
}
