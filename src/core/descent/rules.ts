import { type Recording, playThrough } from '../formats/recording.ts';
import { GRADES } from '../grade.ts';
import { area } from '../grid.ts';
import type { History } from '../history.ts';
import { Journal } from '../journal.ts';
import { sumBy } from '../math.ts';
import { type Twist, twistsOf } from '../maze/cave/twists.ts';
import { cellsWith } from '../maze/level.ts';
import type { MazeMove } from '../maze/moves.ts';
import { type MazeEvent, MazeGame } from '../maze/rules.ts';
import type { MazeView } from '../maze/view.ts';
import { parseChoice } from '../parse.ts';
import { Problem } from '../problem.ts';
import { parseSeed } from '../random.ts';
import { type Game, type Rules, type Status, wasRefused } from '../rules.ts';
import { type Course, DEPTHS, type Door, GEMS_A_FLOOR, doorsOf } from './course.ts';
import { type Insights, classifyStep } from './judge.ts';
import {
  type DescentMove,
  type DoorMove,
  parseDescentMove,
  parseDoorMove,
  writeDescentMove,
} from './moves.ts';
import { writeScore } from './score.ts';

export const LIVES = 3;
/** Well above any floor that is made. It bounds what judging the steps of a replay costs. */
const MAX_FLOOR_CELLS = 200;

const UNTOUCHED = { steps: 0, found: 0, gambles: 0, explosions: 0, hints: 0, feats: 0, bonus: 0 };

export interface DescentSetup extends Course {
  /** The first floor has one door, so a run begins behind it. */
  readonly first: DoorMove;
}

/** A floor's own events come first, its `won` included, and then what they mean for the run. */
export type DescentEvent =
  | MazeEvent
  /** A step while a door is to be chosen, a door where there is none, or paying for a hint that is free. */
  | { readonly kind: 'refused'; readonly reason: 'chooseDoor' | 'noDoor' | 'nothingToPay' }
  | { readonly kind: 'descended'; readonly floor: number }
  /** A `feat` is a step that needed three counts or more. */
  | { readonly kind: 'paid' | 'gambled' | 'feat' }
  | { readonly kind: 'lostLife'; readonly lives: number }
  | { readonly kind: 'cleared'; readonly floor: number; readonly bonus: number }
  | { readonly kind: 'ended'; readonly status: 'won' | 'lost' };

/** How a floor went, or is going. */
export interface FloorResult extends Pick<DoorMove, 'old'> {
  readonly door: number;
  readonly twists: readonly Twist[];
  readonly steps: number;
  readonly cleared: boolean;
  /** The gems picked up, and those that still lie there. */
  readonly found: number;
  readonly left: number;
  /** Every explosion is a gamble too. */
  readonly gambles: number;
  readonly explosions: number;
  readonly hints: number;
  readonly feats: number;
  /** What clearing it paid. */
  readonly bonus: number;
}

/** The floor that the player is on or has just cleared, with every mine shown once it has ended. Its `status` is the floor's. */
export interface DescentView extends MazeView {
  readonly depth: Course['depth'];
  /** From 1, up to `length`. */
  readonly floor: number;
  readonly length: number;
  readonly lives: number;
  readonly cleared: number;
  /** The purse, which may be below 0. */
  readonly gems: number;
  /** A hint has been paid for, and no covered ground entered since. */
  readonly hinted: boolean;
  /** The doors to choose from now. None while a floor is played. */
  readonly doors: readonly Door[];
  /** Every floor entered so far. */
  readonly floors: readonly FloorResult[];
}

interface Floor {
  readonly game: MazeGame;
  readonly result: FloorResult;
  readonly hinted: boolean;
  readonly insights: Insights;
}

export class DescentGame implements Game<DescentMove, DescentEvent, DescentView> {
  readonly #depth: Course['depth'];
  readonly #allDoors: Door[][];
  readonly #journal = new Journal();
  /** `walked` tells whether the last move was one of the floor's own game. */
  readonly #state: { floors: readonly Floor[]; lives: number; walked: boolean } = {
    floors: [],
    lives: LIVES,
    walked: false,
  };

  constructor(setup: DescentSetup) {
    this.#depth = setup.depth;
    this.#allDoors = doorsOf(setup);
    if (wasRefused(this.#descend(setup.first))) throw new Problem('movesDoNotFit', { move: 1 });
  }

  get status(): Status {
    const { floors, lives } = this.#state;
    if (lives === 0) return 'lost';
    return floors[this.#allDoors.length - 1]?.result.cleared ? 'won' : 'playing';
  }

  play(move: DescentMove): DescentEvent[] {
    if (this.status !== 'playing') return [{ kind: 'refused', reason: 'over' }];
    if (move.kind === 'door') return this.#descend(move);
    if (this.#floor.result.cleared) return [{ kind: 'refused', reason: 'chooseDoor' }];
    return move.kind === 'hint' ? this.#payForHint() : this.#walk(move);
  }

  /** For reviews and replays: the player of a run has no undo. */
  undo(): void {
    if (this.#state.walked) this.#floor.game.undo();
    this.#journal.undoMove();
  }

  view(): DescentView {
    const { floors, lives } = this.#state;
    const results = floors.map(({ result }) => result);
    const maze = this.#floor.game.view(lives === 0);
    const forLives = this.status === 'won' && this.#depth !== 'old' ? lives : 0;
    return {
      ...maze,
      status: lives === 0 ? 'lost' : maze.status,
      depth: this.#depth,
      floor: floors.length,
      length: this.#allDoors.length,
      lives,
      cleared: results.filter(({ cleared }) => cleared).length,
      gems: totalOf(results, 'found') + totalOf(results, 'bonus') - totalOf(results, 'hints') + forLives,
      hinted: this.#floor.hinted,
      doors: this.#doors(),
      floors: results,
    };
  }

  get #floor(): Floor {
    return this.#state.floors.at(-1)!;
  }

  #doors(): Door[] {
    const { floors } = this.#state;
    return ((floors.at(-1)?.result.cleared ?? true) && this.#allDoors[floors.length]) || [];
  }

  #beginMove(walked: boolean): void {
    this.#journal.beginMove();
    this.#journal.write(this.#state, 'walked', walked);
  }

  #descend({ index, level, old }: DoorMove): DescentEvent[] {
    const door = this.#doors()[index];
    const fits = door?.old
      ? old?.grade === door.grade
      : door && !old && level.rules.covered && area(level) <= MAX_FLOOR_CELLS;
    if (!fits) return [{ kind: 'refused', reason: 'noDoor' }];
    const { floors } = this.#state;
    const game = new MazeGame({ level, seed: level.seed ?? 0 }, floors.at(-1)?.game.view().bag);
    const result: FloorResult = {
      door: index,
      twists: twistsOf(level),
      old,
      cleared: false,
      left: cellsWith(level, 'G').length,
      ...UNTOUCHED,
    };
    const floor = { game, result, hinted: false, insights: new Map() };
    this.#beginMove(false);
    this.#journal.write(this.#state, 'floors', [...floors, floor]);
    return [{ kind: 'descended', floor: door.floor }];
  }

  #payForHint(): DescentEvent[] {
    const floor = this.#floor;
    if (floor.hinted || floor.result.old) return [{ kind: 'refused', reason: 'nothingToPay' }];
    this.#beginMove(false);
    this.#journal.write(floor, 'hinted', true);
    this.#journal.write(floor, 'result', { ...floor.result, hints: floor.result.hints + 1 });
    return [{ kind: 'paid' }];
  }

  #walk(move: MazeMove): DescentEvent[] {
    const [state, floor] = [this.#state, this.#floor];
    const { game, result, hinted, insights } = floor;
    const covered = game.coveredCellAt(move);
    const step =
      covered === undefined || result.old ? undefined : classifyStep(game.view(), covered, insights);
    const events: DescentEvent[] = game.play(move);
    if (wasRefused(events)) return events;

    if (step?.kind === 'gamble') events.push({ kind: 'gambled' });
    if (step?.kind === 'feat' && !hinted) events.push({ kind: 'feat' });
    const count = (kind: DescentEvent['kind']): number => Number(events.some((event) => event.kind === kind));
    const lost = count('exploded') || (this.#depth === 'oath' ? count('gambled') : 0);
    const walked: FloorResult = {
      ...result,
      steps: game.steps,
      cleared: game.status === 'won',
      found: result.found + count('foundGem'),
      left: result.left - count('foundGem'),
      gambles: result.gambles + (count('gambled') || count('exploded')),
      explosions: result.explosions + count('exploded'),
      feats: result.feats + count('feat'),
    };
    const bonus = bonusOf(walked);
    this.#beginMove(true);
    this.#journal.write(state, 'lives', state.lives - lost);
    this.#journal.write(floor, 'result', { ...walked, bonus });
    if (step) this.#journal.write(floor, 'hinted', false);
    if (step?.kind === 'feat') this.#journal.write(floor, 'insights', step.insights);

    if (lost) events.push({ kind: 'lostLife', lives: state.lives });
    if (walked.cleared) events.push({ kind: 'cleared', floor: state.floors.length, bonus });
    const { status } = this;
    if (status !== 'playing') events.push({ kind: 'ended', status });
    return events;
  }
}

/** A clean floor pays a gem. One of `descent/1` pays by its grade, and one more within its target. */
function bonusOf({ cleared, gambles, steps, old }: FloorResult): number {
  if (!cleared) return 0;
  return old ? GRADES.indexOf(old.grade) + 1 + Number(steps <= old.target) : Number(gambles === 0);
}

export function totalOf(floors: readonly FloorResult[], figure: 'left' | keyof typeof UNTOUCHED): number {
  return sumBy(floors, (floor) => floor[figure]);
}

/** For every gem, a clean floor each time, and every life. */
export function mostGems(length: number): number {
  return length * (GEMS_A_FLOOR + 1) + LIVES;
}

type DescentRules = Rules<DescentSetup, DescentMove, DescentEvent, DescentView>;

/** A setup is a seed, a depth, `run` or `daily`, and the first door. */
export const DESCENT_RULES: DescentRules = {
  id: 'descent/2',
  mode: 'descent',
  score: (view) => writeScore({ ...view, steps: totalOf(view.floors, 'steps') }),
  start: (setup) => new DescentGame(setup),
  parseSetup(text) {
    const [seed, depth = '', kind = '', first = ''] = text.split(' ');
    return {
      seed: parseSeed(seed),
      depth: parseChoice('depth', depth, DEPTHS),
      daily: parseChoice('setup', kind, ['run', 'daily']) === 'daily',
      first: parseDoorMove(first),
    };
  },
  writeSetup: ({ seed, depth, daily, first }) =>
    [seed, depth, daily ? 'daily' : 'run', writeDescentMove(first)].join(' '),
  parseMove: parseDescentMove,
  writeMove: writeDescentMove,
};

/** Stored runs only: no new one begins. */
export const OLD_DESCENT_RULES: DescentRules = {
  ...DESCENT_RULES,
  id: 'descent/1',
  score: (view) => writeScore({ ...view, steps: undefined }),
  parseSetup(text) {
    const [seed, first = ''] = text.split(' ');
    return { seed: parseSeed(seed), depth: 'old', daily: false, first: parseDoorMove(first) };
  },
  writeSetup: ({ seed, first }) => `${seed} ${writeDescentMove(first)}`,
};

export function descentRulesOf({ depth }: Course): DescentRules {
  return depth === 'old' ? OLD_DESCENT_RULES : DESCENT_RULES;
}

/** The setup of a stored run, under either rules. */
export function setupOf(text: string): DescentSetup {
  return (/^\d+ door/.test(text) ? OLD_DESCENT_RULES : DESCENT_RULES).parseSetup(text);
}

export function playDescent(recording: Recording): {
  setup: DescentSetup;
  history: History<DescentMove, DescentEvent, DescentView>;
} {
  return playThrough(recording.rules === OLD_DESCENT_RULES.id ? OLD_DESCENT_RULES : DESCENT_RULES, recording);
}
