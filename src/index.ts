// The library. Each export is a promise for good, so each is named here.
export { Problem } from './core/problem.ts';
export type { PickResult } from './core/minesweeper/text-game.ts';
export { Maze, type MazeState, type Par, type ParOptions, findPar } from './library/maze.ts';
export {
  MineSweeper,
  type Position,
  type Probabilities,
  bestMove,
  probabilities,
} from './library/minesweeper.ts';
