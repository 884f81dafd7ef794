import type { Grade } from '../grade.ts';
import { Journal } from '../journal.ts';
import type { MazeMove } from '../maze/moves.ts';
import { type MazeEvent, MazeGame } from '../maze/rules.ts';
import type { MazeView } from '../maze/view.ts';
import { Problem } from '../problem.ts';
import { parseSeed } from '../random.ts';
import { type Game, type Rules, type Status, wasRefused } from '../rules.ts';
import { type Door, FLOORS, type FloorKind, GEMS, doorsOf } from './doors.ts';
import {
  type DescentMove,
  type DoorMove,
  parseDescentMove,
  parseDoorMove,
  writeDescentMove,
} from './moves.ts';

export const LIVES = 3;

export interface DescentSetup {
  readonly seed: number;
  /** The first floor has one door, so a run begins behind it. */
  readonly first: DoorMove;
}

/** A floor's own events come first, its `won` included, and then what they mean for the run. */
export type DescentEvent =
  | MazeEvent
  /** A step while a door is to be chosen, or a door where there is none. */
  | { readonly kind: 'refused'; readonly reason: 'chooseDoor' | 'noDoor' }
  | { readonly kind: 'descended'; readonly floor: number }
  | { readonly kind: 'lostLife'; readonly lives: number }
  | { readonly kind: 'cleared'; readonly floor: number; readonly gems: number; readonly metTarget: boolean }
  | { readonly kind: 'ended'; readonly status: 'won' | 'lost' };

/** How a floor went, or is going. */
export interface FloorResult {
  readonly door: number;
  readonly kind: FloorKind;
  readonly grade: Grade;
  readonly target: number;
  readonly steps: number;
  readonly explosions: number;
  readonly cleared: boolean;
  readonly metTarget: boolean;
  readonly gems: number;
}

/** The floor that the player is on or has just cleared, with every mine shown once it has ended. Its `status` is the floor's. */
export interface DescentView extends MazeView {
  /** From 1. */
  readonly floor: number;
  readonly lives: number;
  readonly cleared: number;
  readonly gems: number;
  /** The doors to choose from now. None while a floor is played. */
  readonly doors: readonly Door[];
  /** Every floor entered so far. */
  readonly floors: readonly FloorResult[];
}

interface Floor {
  readonly game: MazeGame;
  readonly result: FloorResult;
}

export class DescentGame implements Game<DescentMove, DescentEvent, DescentView> {
  readonly #seed: number;
  readonly #journal = new Journal();
  /** `moves` counts those made on the last floor. */
  readonly #state: { floors: readonly Floor[]; lives: number; moves: number } = {
    floors: [],
    lives: LIVES,
    moves: 0,
  };

  constructor({ seed, first }: DescentSetup) {
    this.#seed = seed;
    if (wasRefused(this.#descend(first))) throw new Problem('movesDoNotFit', { move: 1 });
  }

  get status(): Status {
    const { floors, lives } = this.#state;
    if (lives === 0) return 'lost';
    return floors[FLOORS - 1]?.result.cleared ? 'won' : 'playing';
  }

  play(move: DescentMove): DescentEvent[] {
    if (this.status !== 'playing') return [{ kind: 'refused', reason: 'over' }];
    return move.kind === 'door' ? this.#descend(move) : this.#walk(move);
  }

  /** For reviews and replays: the player of a run has no undo. */
  undo(): void {
    if (this.#state.moves > 0) this.#state.floors.at(-1)!.game.undo();
    this.#journal.undoMove();
  }

  view(): DescentView {
    const { floors, lives } = this.#state;
    const results = floors.map(({ result }) => result);
    const maze = floors.at(-1)!.game.view(lives === 0);
    return {
      ...maze,
      status: lives === 0 ? 'lost' : maze.status,
      floor: floors.length,
      lives,
      cleared: results.filter(({ cleared }) => cleared).length,
      gems: results.reduce((sum, { gems }) => sum + gems, 0),
      doors: this.#doors(),
      floors: results,
    };
  }

  #doors(): Door[] {
    const { floors } = this.#state;
    return (floors.at(-1)?.result.cleared ?? true) ? doorsOf(this.#seed, floors.length + 1) : [];
  }

  #descend({ index, grade, target, level }: DoorMove): DescentEvent[] {
    const door = this.#doors()[index];
    if (door?.grade !== grade) return [{ kind: 'refused', reason: 'noDoor' }];
    const { floors } = this.#state;
    const game = new MazeGame({ level, seed: level.seed ?? 0 }, floors.at(-1)?.game.view().bag);
    const begun = { steps: 0, explosions: 0, cleared: false, metTarget: false, gems: 0 };
    const result = { door: index, kind: door.kind, grade, target, ...begun };
    this.#journal.beginMove();
    this.#journal.write(this.#state, 'floors', [...floors, { game, result }]);
    this.#journal.write(this.#state, 'moves', 0);
    return [{ kind: 'descended', floor: door.floor }];
  }

  #walk(move: MazeMove): DescentEvent[] {
    const state = this.#state;
    const floor = state.floors.at(-1)!;
    if (floor.result.cleared) return [{ kind: 'refused', reason: 'chooseDoor' }];
    const { game, result } = floor;
    const events: DescentEvent[] = game.play(move);
    if (wasRefused(events)) return events;

    const { steps } = game;
    const exploded = events.some(({ kind }) => kind === 'exploded');
    const cleared = game.status === 'won';
    const metTarget = cleared && steps <= result.target;
    const gems = cleared ? GEMS[result.grade] + Number(metTarget) : 0;
    const explosions = result.explosions + Number(exploded);
    this.#journal.beginMove();
    this.#journal.write(state, 'moves', state.moves + 1);
    this.#journal.write(state, 'lives', state.lives - Number(exploded));
    this.#journal.write(floor, 'result', { ...result, steps, explosions, cleared, metTarget, gems });

    if (exploded) events.push({ kind: 'lostLife', lives: state.lives });
    if (cleared) events.push({ kind: 'cleared', floor: state.floors.length, gems, metTarget });
    const { status } = this;
    if (status !== 'playing') events.push({ kind: 'ended', status });
    return events;
  }
}

/** More than all the gems of a run, so that a score orders results by floors cleared and then by gems. */
const FLOOR_SCORE = 100;

export function readScore(score: number): { cleared: number; gems: number } {
  return { cleared: Math.floor(score / FLOOR_SCORE), gems: score % FLOOR_SCORE };
}

export const DESCENT_RULES: Rules<DescentSetup, DescentMove, DescentEvent, DescentView> = {
  id: 'descent/1',
  mode: 'descent',
  score: ({ cleared, gems }) => FLOOR_SCORE * cleared + gems,
  start: (setup) => new DescentGame(setup),
  parseSetup(text) {
    const [seed, first = ''] = text.split(' ');
    return { seed: parseSeed(seed), first: parseDoorMove(first) };
  },
  writeSetup: ({ seed, first }) => `${seed} ${writeDescentMove(first)}`,
  parseMove: parseDescentMove,
  writeMove: writeDescentMove,
};
