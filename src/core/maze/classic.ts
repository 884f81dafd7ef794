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
