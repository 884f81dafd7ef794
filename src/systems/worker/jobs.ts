// Everything that may take longer than a frame.
import type { Marks } from '../../core/maze/preview/walk.ts';
import { mineOdds } from '../../core/minesweeper/solver/grid-knowledge.ts';
import { openDoor } from '../../core/descent/floor.ts';
import { wayToGems } from '../../core/descent/gems.ts';
import { type Recording, playThrough, readRecording } from '../../core/formats/recording.ts';
import type { Grade } from '../../core/grade.ts';
import type { Cell } from '../../core/grid.ts';
import type { History } from '../../core/history.ts';
import { carefulMove } from '../../core/maze/solver/bot.ts';
import { type BuriedOrder, generateBuried } from '../../core/maze/cave/generate/generator.ts';
import { buriedHint, judgeStep } from '../../core/maze/buried/hint.ts';
import { risksTaken } from '../../core/maze/buried/risks.ts';
import { fairSeed, generateMaze } from '../../core/maze/generate/generator.ts';
import { type PocketOrder, generatePocket } from '../../core/maze/generate/pocket.ts';
import type { Pocket } from '../../core/maze/generate/tricks.ts';
import { findGoal } from '../../core/maze/solver/goal.ts';
import { hiddenHint } from '../../core/maze/solver/hint.ts';
import type { Level } from '../../core/maze/level.ts';
import type { MazeMove } from '../../core/maze/moves.ts';
import { findPar } from '../../core/maze/par/search.ts';
import { firstLoss, hiddenBlasts } from '../../core/maze/solver/review.ts';
import { MAZE_RULES, type MazeSetup } from '../../core/maze/rules.ts';
import type { MazeView } from '../../core/maze/view.ts';
import type { Field } from '../../core/minesweeper/board.ts';
import { dayBoard } from '../../core/minesweeper/generate/daily.ts';
import { layGraded, layNoGuess } from '../../core/minesweeper/generate/no-guess.ts';
import { playOut } from '../../core/minesweeper/solver/best-move.ts';
import { generateDrill } from '../../core/minesweeper/practice/generate.ts';
import { generateSprintPosition } from '../../core/minesweeper/practice/sprint.ts';
import {
  costsOf,
  drillsOf,
  figuresOf,
  sprintPositionsOf,
  summariseGame,
} from '../../core/minesweeper/review/recorded.ts';
import { reviewGame } from '../../core/minesweeper/review/review.ts';
import { MINES_RULES } from '../../core/minesweeper/rules.ts';
import { findHint } from '../../core/minesweeper/solver/hint.ts';
import { judgeMove } from '../../core/minesweeper/solver/verdict.ts';
import { RULEBOOK } from '../../core/rulebook.ts';
import type { GameEvent } from '../../core/rules.ts';

function after(seconds: number): () => boolean {
  const deadline = performance.now() + seconds * 1000;
  return () => performance.now() > deadline;
}

const pockets = new Map<string, Pocket>();

/** Remembers what it made, so that the next maze can be ordered before it is wanted. */
function pocket(order: PocketOrder): Pocket {
  const key = [order.difficulty, order.seed, order.daily].join();
  if (!pockets.has(key)) pockets.set(key, generatePocket(order));
  return pockets.get(key)!;
}

function mazeRunOf(recording: Recording): [MazeSetup, MazeMove[]] {
  const { setup, turns } = readRecording(MAZE_RULES, recording);
  return [setup, turns.map(({ move }) => move)];
}

/** A whole game comes as its recording, since the page copies text to a worker many times faster than objects. */
export const JOBS = {
  par: (setup: MazeSetup) => findGoal(setup, after(10)),
  bestRoute: (setup: MazeSetup, moves: MazeMove[]) => findPar(setup, { after: moves, shouldStop: after(3) }),
  moveBySight: (view: MazeView) => ({ move: view.rules.unseen ? hiddenHint(view) : carefulMove(view) }),
  buriedHint: (view: MazeView, marks: Marks) => ({ hint: buriedHint(view, marks) }),
  judgeStep,
  risksTaken: (recording: Recording) => {
    const { history } = playThrough(RULEBOOK[recording.rules], recording);
    return risksTaken(history as History<unknown, GameEvent, MazeView>, after(15));
  },
  firstLoss: (recording: Recording) => firstLoss(...mazeRunOf(recording), after(15)),
  hiddenBlasts: (recording: Recording) => hiddenBlasts(...mazeRunOf(recording)),
  generateMaze,
  pocket,
  fairSeed: (level: Level, from: number) => ({ seed: fairSeed(level, from) }),
  generateBuried: (order: BuriedOrder) => ({ level: generateBuried(order) }),
  openDoor,
  /** For checking a friend's run, which must not hold up the player's own next floor. */
  remakeFloor: openDoor,
  wayToGems,
  layNoGuess: (field: Field, start: Cell, seed: number, grade?: Grade) => ({
    board: grade ? layGraded(field, start, seed, grade) : layNoGuess(field, start, seed),
  }),
  dayBoard,
  mineOdds,
  findHint,
  judgeMove,
  reviewGame: (recording: Recording) => {
    const { setup, turns } = readRecording(MINES_RULES, recording);
    return reviewGame(setup, turns);
  },
  drillsOf,
  generateDrill,
  generateSprintPosition,
  sprintPositions: (recordings: Recording[], seed: number) =>
    recordings.flatMap((recording, index) => sprintPositionsOf(recording, seed + index)),
  minesCosts: (recording: Recording) => ({ costs: costsOf(recording) }),
  minesFigures: figuresOf,
  summariseMines: (recordings: Recording[]) => recordings.map(summariseGame),
  playOut,
};

export type Jobs = typeof JOBS;
