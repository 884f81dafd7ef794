// Levels, links and replays depend on every bit of this file: see "The shuffle" in docs/maze.md.
import { Problem, excerpt } from './problem.ts';

export const MAX_SEED = 0xffff_ffff;

function mix(value: number): number {
  let x = (value + 0x9e3779b9) | 0;
  x = Math.imul(x ^ (x >>> 16), 0x85ebca6b);
  x = Math.imul(x ^ (x >>> 13), 0xc2b2ae35);
  return (x ^ (x >>> 16)) >>> 0;
}

/** Number `index` of a seed's `round`, as an unsigned 32-bit integer. */
export function draw(seed: number, round: number, index: number): number {
  return mix(mix(mix(seed) + round) + index);
}

/** Gives a whole number below `bound`. */
export type Dice = (bound: number) => number;

/** A round's draws, one after another. */
export function dice(seed: number, round: number): Dice {
  const base = mix(mix(seed) + round);
  let index = 0;
  return (bound) => mix(base + index++) % bound;
}

/** One entry, or nothing from an empty list. Either way it takes one roll. */
export function pick<T>(list: readonly T[], roll: Dice): T | undefined {
  return list[roll(list.length || 1)];
}

export function shuffled<T>(list: readonly T[], roll: Dice): T[] {
  const copy = [...list];
  pickToFront(copy, copy.length, roll);
  return copy;
}

/** Brings an even pick of `count` entries to the front of the list, in place. */
export function pickToFront<T>(
  list: { length: number; [index: number]: T },
  count: number,
  roll: Dice,
): void {
  for (let i = 0; i < count; i++) {
    const j = i + roll(list.length - i);
    const picked = list[j];
    list[j] = list[i];
    list[i] = picked;
  }
}

/** `pickToFront` with a round's dice, as one integer loop: a long maze replay spends its time here. */
export function pickCellsToFront(cells: Uint16Array, count: number, seed: number, round: number): void {
  const base = mix(mix(seed) + round) | 0;
  for (let i = 0; i < count; i++) {
    const j = i + ((mix((base + i) | 0) % ((cells.length - i) >>> 0)) | 0);
    const picked = cells[j];
    cells[j] = cells[i];
    cells[i] = picked;
  }
}

export function checkSeed(seed: number): number {
  return parseSeed(String(seed));
}

export function parseSeed(text: string): number {
  if (/^\s*\d+\s*$/.test(text) && Number(text) <= MAX_SEED) return Number(text);
  throw new Problem('badSeed', { text: excerpt(text), max: MAX_SEED });
}
