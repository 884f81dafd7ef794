// Walkers that see only the view, and differ in how much of it they read.
import { prove } from '../../../src/core/deduction/analyse.ts';
import { Knowledge, MINE, SAFE, UNKNOWN } from '../../../src/core/deduction/knowledge.ts';
import { type Course, type Door, doorsOf } from '../../../src/core/descent/course.ts';
import { openDoor } from '../../../src/core/descent/floor.ts';
import type { DescentMove, DoorMove } from '../../../src/core/descent/moves.ts';
import { DescentGame, LIVES } from '../../../src/core/descent/rules.ts';
import { GRADES, type Grade } from '../../../src/core/grade.ts';
import type { Cell } from '../../../src/core/grid.ts';
import { sideTable, walkCosts } from '../../../src/core/maze/buried/steps.ts';
import { isWall } from '../../../src/core/maze/cave/twists.ts';
import { QUARTERS, turned } from '../../../src/core/maze/cave/wheels.ts';
import { USUAL_RULES } from '../../../src/core/maze/level-rules.ts';
import { type MazeMove, writeMove } from '../../../src/core/maze/moves.ts';
import { MazeGame } from '../../../src/core/maze/rules.ts';
import { range } from '../../../src/core/math.ts';
import { wayTo } from '../../../src/core/maze/preview/walk.ts';
import { evidenceOf } from '../../../src/core/maze/solver/clues.ts';
import { stepsLeftInPeriod } from '../../../src/core/maze/step.ts';
import { type MazeView, isCovered } from '../../../src/core/maze/view.ts';

export type Reading = Grade | 'nothing';

/** Of a bot's moves on foot. A wait is no step. */
export interface Effort {
  steps: number;
  /** The steps onto ground that was uncovered already. */
  open: number;
  /** The steps onto a cell that single counts had not proven, given all that was proven before. */
  deductions: number;
  turnsWaited: number;
}

/** Plays a run, or so many of its floors, taking the doors in turn. */
export function playRun(
  course: Course,
  reading: Reading,
  open: (door: Door) => DoorMove = openDoor,
  floors = Infinity,
) {
  const game = new DescentGame({ ...course, first: open(doorsOf(course)[0][0]) });
  const moves: DescentMove[] = [];
  const effort: Effort = { steps: 0, open: 0, deductions: 0, turnsWaited: 0 };
  let bot = new Bot(reading, effort);
  while (game.status === 'playing') {
    const view = game.view();
    if (view.cleared === floors) break;
    const door = view.doors[(course.seed + view.floor) % view.doors.length];
    if (door) bot = new Bot(reading, effort);
    for (const move of door ? [open(door)] : bot.next(view)) {
      game.play(move);
      moves.push(move);
    }
  }
  return { view: game.view(), moves, effort };
}

/**
 * On one floor. It heads for the nearest gem and last for the stairs, by the simplest proof that leads on, and
 * remembers what it has proven, as marks would. With nothing left to prove it leaves the gems, or else guesses.
 */
class Bot {
  readonly #grades: readonly Grade[];
  readonly #effort: Effort;
  /** By tile. */
  readonly #proven = new Map<Cell, number>();
  /** The tiles that more than single counts proved, until one of them is entered. */
  #hardWon = new Set<Cell>();
  #idleTurns = 0;

  constructor(reading: Reading, effort: Effort) {
    this.#grades = GRADES.slice(0, GRADES.indexOf(reading as Grade) + 1);
    this.#effort = effort;
  }

  next(view: MazeView): MazeMove[] {
    const { signs, exit } = view;
    const cells = [...signs.keys()];
    const sides = sideTable(view);
    const tileOf = (cell: Cell) => turned(view, cell, -(view.cave?.turns ?? 0));
    const evidence = evidenceOf(view);
    const recalled = (state: number) =>
      cells.filter((cell) => isCovered(view, cell) && this.#proven.get(tileOf(cell)) === state);
    const knowledge = new Knowledge({
      ...evidence,
      knownSafe: [...new Set([...evidence.knownSafe!, ...recalled(SAFE)])],
      knownMines: recalled(MINE),
    });
    const { state } = knowledge;

    const isOpen = (cell: Cell) => !isWall(signs[cell]) && !isCovered(view, cell) && cell !== exit;
    const near = walkCosts(sides, [view.position], (cell) => (isOpen(cell) ? 1 : Infinity));
    const stepsTo = (cell: Cell) => Math.min(...sides[cell].map((side) => near[side])) + 1;
    const gems = cells.filter((cell) => signs[cell] === 'G');
    const edge = cells.filter(
      (cell) =>
        (isCovered(view, cell) || signs[cell] === 'G' || cell === exit) &&
        (cell !== exit || gems.length === 0) &&
        stepsTo(cell) < Infinity,
    );
    const towards = (goals: Cell[]) => {
      const left = walkCosts(sides, goals, (cell) => (isWall(signs[cell]) || state[cell] === MINE ? 20 : 1));
      return (cell: Cell) => stepsTo(cell) + 1.2 * left[cell];
    };
    const best = (among: Cell[], cost: (cell: Cell) => number) =>
      among.toSorted((a, b) => cost(a) - cost(b)).at(0);

    let [safe, isHandy]: [Cell | undefined, boolean] = [undefined, false];
    for (const grade of this.#grades.length > 0 ? this.#grades : [undefined]) {
      if (grade) prove(knowledge, grade);
      const fresh = cells.filter((cell) => state[cell] !== UNKNOWN && !this.#proven.has(tileOf(cell)));
      for (const cell of fresh) this.#proven.set(tileOf(cell), state[cell]);
      if (grade !== 'easy') for (const cell of fresh) this.#hardWon.add(tileOf(cell));
      const cost = towards(gems.length > 0 ? gems : [exit]);
      safe = best(knowledge.cellsThatAre(SAFE, edge), cost);
      const ideal = best(
        [...knowledge.cellsThatAre(UNKNOWN, edge), ...(safe === undefined ? [] : [safe])],
        cost,
      );
      isHandy = safe !== undefined && cost(safe) <= cost(ideal!) + 3;
      if (safe !== undefined && safe === ideal) break;
    }

    // It looks at every turn once for a handy step, and once more for any.
    const patience = safe === undefined ? 2 * QUARTERS : isHandy ? 0 : QUARTERS;
    if (view.rules.wheels.length > 0 && this.#idleTurns++ < patience) {
      this.#effort.turnsWaited++;
      return Array(stepsLeftInPeriod(view.steps)).fill({ kind: 'wait' });
    }
    this.#idleTurns = 0;
    const toExit = towards([exit]);
    const target =
      safe ??
      (stepsTo(exit) < Infinity
        ? exit
        : best(edge, (cell) => toExit(cell) + 1000 * Number(state[cell] === MINE))!);
    const way = wayTo(view, target)!;
    const steps = way.filter(({ kind }) => kind === 'step').length;
    this.#effort.steps += steps;
    this.#effort.open += steps - Number(isCovered(view, target));
    if (this.#hardWon.has(tileOf(target))) {
      this.#effort.deductions++;
      this.#hardWon = new Set();
    }
    return way;
  }
}

/** The keys that walk into the nearest mine of a Gentle run's first floor, and then into the next, once for each life. */
export function keysToMines(seed: number): string[] {
  const { level } = openDoor(doorsOf({ seed, depth: 'gentle', daily: false })[0][0]);
  const game = new MazeGame({ level, seed: 0 });
  return range(LIVES).map(() => {
    const view = { ...game.view(true), rules: USUAL_RULES };
    const ways = view.items.flatMap(({ cell }) => [wayTo(view, cell) ?? []]).filter((way) => way.length > 0);
    const [way] = ways.sort((a, b) => a.length - b.length);
    for (const move of way) game.play(move);
    return way.map(writeMove).join(' ');
  });
}
