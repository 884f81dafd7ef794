// Bots that play as a careful person could: they get the player's view and nothing else. A plan is a
// beam search through this board and the previewed one, up to the first shuffle that the screen does
// not show. Where it ends, the rest of the game is estimated, and that is where the bots differ.
// A bot plays its plan up to the next shuffle and then plans again (a receding horizon).
import { type Cell, DIRECTIONS } from '../../grid.ts';
import { type MazeMove, writeMove } from '../moves.ts';
import { DominanceTable, type KeptState } from '../par/dominance.ts';
import { FAR } from '../par/ground.ts';
import { shownForesight } from '../par/foresight.ts';
import { Puzzle } from '../par/puzzle.ts';
import { type State, movesTo, trail } from '../par/state.ts';
import { MazeGame, type MazeSetup } from '../rules.ts';
import { H_REFUND } from '../step.ts';
import type { MazeView } from '../view.ts';

/** How a bot weighs the part of a game that it cannot see, all in steps. */
export interface Bot {
  /** What mines are expected to add to each step still to go. */
  readonly mineCost: number;
  /** The most that an F saves. */
  readonly worthOfF: number;
  /** What an R or a T is worth for being kept, beyond the best shortcut that it gives now. */
  readonly worthOfKeeping: number;
  /** Whether it reads the preview. */
  readonly preview: boolean;
  /** It searches a small board no more widely than a large one. */
  readonly isQuick?: boolean;
}

export const BOTS: readonly Bot[] = [
  { mineCost: 0.2, worthOfF: 2.5, worthOfKeeping: 0.5, preview: true },
  { mineCost: 0.05, worthOfF: 1, worthOfKeeping: 0, preview: true },
  { mineCost: 0.4, worthOfF: 4, worthOfKeeping: 0.2, preview: true },
];

/** The states that a plan keeps after each move. */
const WIDTH = 40;

/** A pocket maze's best route may lead away from the exit for long, and there is little else to search. */
const SMALL_BOARD = { cells: 63, width: 600 };

/** A T with no range gives a state thousands of successors. Past this many, the best plan so far stands. */
const MAX_TRIES = 200_000;

/** While the bag is too poor to reach the exit, an R or a T is worth any detour. */
const WORTH_OF_A_WAY_OUT = 1000;

/** Of two plans that end alike, the one that gains its ground sooner is a little better. */
const DELAY_COST = 1e-6;

export interface Plan {
  /** Up to the next shuffle, or the exit. */
  readonly moves: MazeMove[];
  /** The step count that the bot expects at the exit. */
  readonly estimate: number;
}

export interface PlanOptions {
  readonly width?: number;
  /** The move that the plan must start with. */
  readonly first?: MazeMove;
  /** Cells that it may not enter before the shuffle. */
  readonly isAvoided?: (cell: Cell) => boolean;
  /** The steps that unseen mines are expected to add to the move that led to this state. */
  readonly riskOf?: (from: State, to: State) => number;
  readonly shouldStop?: () => boolean;
}

interface Candidate {
  readonly kept: KeptState;
  readonly delay: number;
  readonly risk: number;
  readonly estimate: number;
}

/** A move for a player who cannot afford an explosion, unless there is no other. */
export function carefulMove(view: MazeView): MazeMove | undefined {
  const isAvoided = (cell: Cell): boolean => view.signs[cell] === '!' && view.bag.F === 0;
  return (plan(view, BOTS[2], { isAvoided }) ?? plan(view, BOTS[2]))?.moves[0];
}

/** A bot's best plan: nothing if it has no move, or was stopped. */
export function plan(view: MazeView, bot: Bot, options: PlanOptions = {}): Plan | undefined {
  const isSmall = view.signs.length <= SMALL_BOARD.cells && !view.rules.unseen && !bot.isQuick;
  const { width = isSmall ? SMALL_BOARD.width : WIDTH, first, isAvoided, riskOf, shouldStop } = options;
  const puzzle = new Puzzle(shownForesight(bot.preview ? view : { ...view, coming: [] }));
  const horizon = view.shuffles + (bot.preview ? 2 : 1);
  // One state can outdo another only if it took the same risks.
  const tables = new Map<number, DominanceTable>();
  const tableFor = (risk: number): DominanceTable =>
    tables.get(risk) ?? tables.set(risk, new DominanceTable(puzzle)).get(risk)!;
  let best: { state: State; estimate: number; delay: number } | undefined;
  let front: Candidate[] = [{ kept: tableFor(0).add(puzzle.start), delay: 0, risk: 0, estimate: 0 }];
  let tries = 0;
  while (front.length > 0) {
    const next: Candidate[] = [];
    for (const { kept, delay: delayBefore, risk: riskBefore } of front) {
      if (shouldStop?.()) return undefined;
      if (tries > MAX_TRIES) break;
      const from = kept.state;
      for (const state of first && !from.parent ? after(puzzle, first) : puzzle.successors(from)) {
        tries++;
        if (from.shuffles === view.shuffles && isAvoided?.(state.cell)) continue;
        const risk = riskBefore + (riskOf?.(from, state) ?? 0);
        const estimate = estimateFor(bot, puzzle, state) + risk;
        const delay = delayBefore + DELAY_COST * estimate;
        if (puzzle.isWon(state) || state.shuffles === horizon) {
          if (!best || estimate + delay < best.estimate + best.delay) best = { state, estimate, delay };
        } else if (!tableFor(risk).outdo(state)) {
          next.push({ kept: tableFor(risk).add(state), delay, risk, estimate });
        }
      }
    }
    front = next
      .filter(({ kept }) => !kept.outdone)
      .sort((a, b) => a.estimate + a.delay - b.estimate - b.delay)
      .slice(0, width);
  }
  if (!best) return undefined;
  const last = trail(best.state).find(({ shuffles }) => shuffles > view.shuffles) ?? best.state;
  return { moves: movesTo(view, last), estimate: best.estimate };
}

/** The state that a first move leads to. A search lists only one of the bumps, so a step is made directly. */
function after(puzzle: Puzzle, move: MazeMove): State[] {
  if (move.kind === 'step') return [puzzle.step(puzzle.start, DIRECTIONS.indexOf(move.direction))];
  return puzzle
    .successors(puzzle.start)
    .filter((state) => writeMove(movesTo(puzzle.ground, state)[0]) === writeMove(move));
}

function estimateFor(bot: Bot, puzzle: Puzzle, state: State): number {
  const { cell, steps, inventory } = state;
  if (puzzle.isWon(state)) return steps;
  const left = puzzle.toExit.surely(cell, inventory.R, inventory.T);
  const mines = Math.max(bot.mineCost * left - bot.worthOfF * inventory.F, 0);
  const keeping = left === FAR ? WORTH_OF_A_WAY_OUT : bot.worthOfKeeping;
  return steps + left + mines - H_REFUND * inventory.H - keeping * (inventory.R + inventory.T);
}

/** Gives the next moves of a game, or nothing to give up. */
export type Player = (view: MazeView) => readonly MazeMove[] | undefined;

export interface Route {
  readonly steps: number;
  readonly moves: MazeMove[];
}

/** Plays one game, with no undo. Nothing if the player gives up, or takes more than `maxSteps`. */
export function routeBy(setup: MazeSetup, player: Player, maxSteps: number): Route | undefined {
  const game = new MazeGame(setup);
  const moves: MazeMove[] = [];
  let view = game.view();
  while (view.status === 'playing') {
    const unspentH = view.bag.H + view.items.filter(({ sign }) => sign === 'H').length;
    const next = view.steps - H_REFUND * unspentH < maxSteps ? player(view) : undefined;
    if (!next) return undefined;
    for (const move of next) game.play(move);
    moves.push(...next);
    view = game.view();
  }
  return view.steps <= maxSteps ? { steps: view.steps, moves } : undefined;
}

/** The steps after which a player who is still inside is taken to be going round in circles. */
export function patienceFor({ level }: MazeSetup): number {
  return 2 * level.signs.length + 20;
}

/** A bot's steps on a level with visible mines: Infinity if they are more than `maxSteps`. */
export function botSteps(setup: MazeSetup, bot: Bot, maxSteps = patienceFor(setup)): number {
  return routeBy(setup, (view) => plan(view, bot)?.moves, maxSteps)?.steps ?? Infinity;
}
