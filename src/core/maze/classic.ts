import freeSeeds from '../../../assets/levels/classic-free-seeds.json' with { type: 'json' };
import seeds from '../../../assets/levels/classic-seeds.json' with { type: 'json' };
import { type Level, parseLevel } from './level.ts';

/** Links name this level by a seed alone, so no sign of it may change. */
export const CLASSIC: Level = parseLevel(`
  teleport: 3
  B#.............
  .#!#######.####
  F#....!#T..#...
  .###.#.###.#R#.
  ...#!#.!!#.#.#.
  ##.#.###.#H#.#!
  .#!#...#.....#.
  .#.#.#.#######!
  ...#.!.#.!.#...
  !###.###.#!#H#.
  .#...!...#.H!#R
  !#######.#####.
  .!.#...#...#.!.
  ##F#.#.#.#!#.#.
  ..!..#!..#...#E
`);

/**
 * Turns any seed into one on which Classic is fair and its preview matters. `free` is Free teleport.
 * Judging a seed takes too long for a key press, so scripts/fair-tables.ts has listed some.
 */
export function fairClassicSeed(random: number, free = false): number {
  const table = free ? freeSeeds : seeds;
  return table[random % table.length];
}
