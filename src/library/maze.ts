import { pointOf, toRows } from '../core/grid.ts';
import { parseLevel } from '../core/maze/level.ts';
import { parseMoves, writeMove } from '../core/maze/moves.ts';
import { findPar as search } from '../core/maze/par/search.ts';
import { MazeGame, type MazeSetup } from '../core/maze/rules.ts';
import { type MazeView, boardRows } from '../core/maze/view.ts';
import { Problem } from '../core/problem.ts';
import { wasRefused } from '../core/rules.ts';
import { checkType, seedOr, timeLimit } from './arguments.ts';

export interface MazeState {
  status: 'playing' | 'won';
  steps: number;
  shuffles: number;
  position: [row: number, col: number];
  bag: { R: number; F: number; H: number; T: number };
  /** How many moves were refused, those after a win included. */
  refused: number;
  /** A string a row, in the level's signs, with hidden mines shown and no mark for the player. */
  board: string[];
  /** Only with buried mines: a string a row, with the digit that a cell shows, `-` where it is covered, or `L` for a lantern. */
  counts?: string[];
  /** The rest only in a cave: the gems picked up, and how often the wheels have turned. */
  gems?: number;
  turns?: number;
  /** The counts of the lanterns, in reading order as they now stand, and of the veins, in the order of their headers. */
  lanterns?: number[];
  veins?: number[];
}

export interface ParOptions {
  /** Beats the level's own seed. With neither, the seed is 0. */
  seed?: number;
  /** How long the search may take: 10 unless given. */
  seconds?: number;
}

export interface Par {
  /** The steps of the best route found. */
  par: number;
  moves: string[];
  /** False when the search was cut short, so that a shorter route may exist. */
  proven: boolean;
}

const PAR_SECONDS = 10;

/** One game of a maze level. */
export class Maze {
  readonly #game: MazeGame;
  #refused = 0;

  /** `seed` beats the level's own. With neither, the seed is 0. */
  constructor(levelText: string, seed?: number) {
    this.#game = new MazeGame(setUp(levelText, seed));
  }

  get state(): MazeState {
    return stateOf(this.#game.view(true), this.#refused);
  }

  /** Plays one move or several, such as `'s'` or `'s s d h t4,2'`. If any is malformed, none is played. */
  play(moves: string): MazeState {
    checkType('moves', moves, 'string');
    for (const move of parseMoves(moves)) if (wasRefused(this.#game.play(move))) this.#refused++;
    return this.state;
  }
}

/** The best route of a level, or nothing if the search ends before it has found one. Throws if there is none. */
export function findPar(levelText: string, options: ParOptions = {}): Par | undefined {
  checkType('options', options, 'object');
  return parOf(setUp(levelText, options.seed), options.seconds);
}

export function parOf(setup: MazeSetup, seconds = PAR_SECONDS): Par | undefined {
  const result = search(setup, { shouldStop: timeLimit(seconds) });
  if (result.kind === 'unwinnable') throw new Problem('unwinnable');
  if (result.kind === 'unknown') return undefined;
  return { par: result.steps, moves: result.moves.map(writeMove), proven: result.proven };
}

export function stateOf(view: MazeView, refused: number): MazeState {
  const { steps, shuffles, bag, cave } = view;
  const status = view.status === 'won' ? 'won' : 'playing';
  return {
    status,
    steps,
    shuffles,
    position: pointOf(view, view.position),
    bag: { ...bag },
    refused,
    board: boardRows(view),
    ...(view.rules.covered && {
      counts: toRows(
        view,
        view.signs.map((sign, cell) => (sign === 'L' ? sign : String(view.counts.get(cell) ?? '-'))),
      ),
    }),
    ...(cave && {
      gems: cave.gems,
      turns: cave.turns,
      lanterns: cave.lanterns.map(({ mines }) => mines),
      veins: cave.veins.map(({ mines }) => mines),
    }),
  };
}

function setUp(levelText: string, seed: number | undefined): MazeSetup {
  checkType('levelText', levelText, 'string');
  const level = parseLevel(levelText);
  return { level, seed: seedOr(seed, () => level.seed ?? 0) };
}
