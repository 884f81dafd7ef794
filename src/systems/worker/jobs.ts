// The worker's side: everything that may think for longer than a frame.
import { expose } from 'comlink';
import type { Cell } from '../../core/grid.ts';
import { dailyMaze } from '../../core/maze/daily.ts';
import { generateMaze } from '../../core/maze/generator.ts';
import { hiddenHint } from '../../core/maze/hint.ts';
import type { MazeMove } from '../../core/maze/moves.ts';
import { findPar } from '../../core/maze/par/search.ts';
import { firstLoss } from '../../core/maze/review.ts';
import type { MazeSetup } from '../../core/maze/rules.ts';
import type { Field } from '../../core/minesweeper/board.ts';
import { dailyBoard } from '../../core/minesweeper/daily.ts';
import { layNoGuess } from '../../core/minesweeper/no-guess.ts';
import { playOut } from '../../core/minesweeper/play-out.ts';
import { findGuesses } from '../../core/minesweeper/review.ts';
import { findHint } from '../../core/minesweeper/solver/hint.ts';
import { mineOdds } from '../../core/deduction/odds.ts';
import { judge } from '../../core/minesweeper/solver/verdict.ts';
import { type Details, Problem, type ProblemCode } from '../../core/problem.ts';

function after(seconds: number): () => boolean {
  const deadline = performance.now() + seconds * 1000;
  return () => performance.now() > deadline;
}

const JOBS = {
  par: (setup: MazeSetup) => findPar(setup, { shouldStop: after(10) }),
  bestRoute: (setup: MazeSetup, moves: MazeMove[]) => findPar(setup, { after: moves, shouldStop: after(3) }),
  hiddenHint: (...view: Parameters<typeof hiddenHint>) => ({ move: hiddenHint(...view) }),
  firstLoss: (setup: MazeSetup, moves: MazeMove[]) => firstLoss(setup, moves, after(15)),
  generateMaze,
  dailyMaze,
  layNoGuess: (field: Field, start: Cell, seed: number) => ({ board: layNoGuess(field, start, seed) }),
  dailyBoard,
  mineOdds,
  findHint,
  judge,
  findGuesses,
  playOut,
};

export type Jobs = typeof JOBS;
export type Reply = { answer: unknown } | { code: ProblemCode; details: Details };

const solver = {
  /** Holds a lock for as long as the worker lives. Nothing else tells a page that its worker has gone. */
  holdLock(name: string): Promise<void> {
    return new Promise((held) => void navigator.locks.request(name, () => new Promise(() => held())));
  },

  /** A Problem is taken apart, since only an error's message survives the way back. */
  run(job: keyof Jobs, args: unknown[]): Reply {
    try {
      return { answer: Reflect.apply(JOBS[job], undefined, args) };
    } catch (error) {
      if (error instanceof Problem) return { code: error.code, details: error.details };
      throw error;
    }
  },
};

export type Solver = typeof solver;

expose(solver);
