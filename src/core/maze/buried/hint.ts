// Hints and verdicts for buried mines. They get the player's view and marks, and nothing else.
import { analyse, prove } from '../../deduction/analyse.ts';
import { type Deduction, deductionsFor } from '../../deduction/explain.ts';
import { type Evidence, Knowledge, MINE, SAFE, UNKNOWN } from '../../deduction/knowledge.ts';
import { ROUNDING } from '../../deduction/layout-count.ts';
import { oddsOf } from '../../deduction/odds.ts';
import { type Verdict, judgeGuess } from '../../deduction/verdict.ts';
import { GRADES, type Grade } from '../../grade.ts';
import { type Cell, distance } from '../../grid.ts';
import { minBy } from '../../math.ts';
import { HANDY, OBSTACLE, PULL } from './tour.ts';
import { isWall } from '../cave/twists.ts';
import { cellsNearWheels } from '../cave/wheels.ts';
import { type MazeView, type ShownCount, canTeleportTo, isCovered, shownCounts } from '../view.ts';
import { type Marks, NO_MARKS } from '../preview/walk.ts';
import { allKnowledge, evidenceOf } from '../solver/clues.ts';
import { sideTable, walkCosts } from './steps.ts';

/** The steps out of its way that a hint goes to keep to a simpler grade. */
const GRADE_COST = 4;

/** In a hint, each of `steps` leans on those before, and the last proves `cell`. */
interface Proven {
  readonly cell: Cell;
  readonly steps: Deduction[];
}

/** A move that takes no risk. */
export type SafeWay =
  /** The exit can be reached with nothing more to work out, or nothing more that can be. */
  | { readonly kind: 'exit'; readonly cell: Cell }
  /** A cell to enter. There are no steps if it shows a bonus or a gem, or is rightly ticked. */
  | ({ readonly kind: 'safe' } & Proven)
  /** A gem, or a bonus that would open a way, lies on open ground. */
  | { readonly kind: 'fetch'; readonly cell: Cell }
  /** A cell to enter, which only the counts of several turns prove together. */
  | { readonly kind: 'remembered'; readonly cell: Cell }
  /** Another turn will tell more. First `steps` prove something to mark, if the turn would take its proof away. */
  | ({ readonly kind: 'wait' } & Proven)
  /** No step is safe without this bonus from the bag. For an F, `steps` prove that the cell is a mine. */
  | ({ readonly kind: 'bonus'; readonly bonus: 'R' | 'F' | 'T' } & Proven);

export type BuriedHint =
  | SafeWay
  | { readonly kind: 'guess'; readonly cell: Cell; readonly risk: number; readonly exact: boolean }
  /** Every way on is a proven mine, and `steps` prove this one. */
  | ({ readonly kind: 'mine' } & Proven);

export type BuriedVerdict = Verdict<SafeWay> & {
  readonly cell: Cell;
  /** The proof that it was a mine. Empty if it only might have been, or if the proof was no longer on the screen. */
  readonly steps: Deduction[];
};

/** Judges a step onto `cell` that was not proven safe, from the view before the move. */
export function judgeStep(before: MazeView, cell: Cell, marks = NO_MARKS): BuriedVerdict {
  const finder = new HintFinder(before, marks);
  const hint = finder.hint();
  const safe = hint?.kind === 'guess' || hint?.kind === 'mine' ? undefined : hint;
  const verdict = judgeGuess(
    analyse(allKnowledge(before)),
    [cell],
    hint?.kind === 'guess' ? [hint.cell] : [],
    safe,
  );
  return { ...verdict, cell, steps: finder.proofOf(cell).steps };
}

/**
 * What to do next: on the way to the nearest gem, or else to the exit, and simple to prove. Marks that are
 * provably right are not explained again. Nothing if the game is over or the player is walled in.
 */
export function buriedHint(view: MazeView, marks = NO_MARKS): BuriedHint | undefined {
  return view.status === 'playing' ? new HintFinder(view, marks).hint() : undefined;
}

/** What one view proves, and where that lets the player go. */
class HintFinder {
  readonly #view: MazeView;
  readonly #sides: Cell[][];
  /** The steps to each tile over uncovered ground. */
  readonly #near: Float64Array;
  /** The counts of the moment, with the marks that are right. */
  readonly #evidence: Evidence;
  readonly #knowledge: Knowledge;
  /** For each grade, the cells' states once it has proven all that it can. */
  readonly #byGrade: Uint8Array[];

  constructor(view: MazeView, { flags, ticks }: Marks) {
    this.#view = view;
    this.#sides = sideTable(view);
    const isClear = (cell: Cell): boolean =>
      !isWall(view.signs[cell]) && !isCovered(view, cell) && cell !== view.exit;
    this.#near = walkCosts(this.#sides, [view.position], (cell) => (isClear(cell) ? 1 : Infinity));

    const evidence = evidenceOf(view);
    const truth = flags.size + ticks.size > 0 ? analyse(allKnowledge(view)).knowledge : undefined;
    this.#evidence = {
      ...evidence,
      knownMines: truth?.cellsThatAre(MINE, [...flags]),
      knownSafe: [...evidence.knownSafe!, ...(truth?.cellsThatAre(SAFE, [...ticks]) ?? [])],
    };
    const knowledge = (this.#knowledge = new Knowledge(this.#evidence));
    this.#byGrade = GRADES.map((grade) => {
      prove(knowledge, grade);
      return knowledge.state.slice();
    });
  }

  hint(): BuriedHint | undefined {
    const view = this.#view;
    const { signs, exit } = view;
    const toExit = this.#stepsTo(exit) < Infinity ? ({ kind: 'exit', cell: exit } as const) : undefined;
    const gems = [...signs.keys()].filter((cell) => signs[cell] === 'G');
    if (toExit && gems.length === 0) return toExit;

    const isObstacle = (cell: Cell): boolean => isWall(signs[cell]) || this.#knowledge.state[cell] === MINE;
    const left = walkCosts(this.#sides, gems.length > 0 ? gems : [exit], (cell) =>
      isObstacle(cell) ? OBSTACLE : 1,
    );
    // Where there is a step target to meet, the hint is bolder for the exit, and keener on simple proofs.
    const [pull, gradeCost] = view.cave ? [PULL, ROUNDING] : [2, GRADE_COST];
    const detour = (cell: Cell): number =>
      Math.min(this.#stepsTo(cell), distance(view, view.position, cell) + OBSTACLE) + pull * left[cell];
    const edge = [...signs.keys()].filter(
      (cell) => this.#near[cell] === Infinity && this.#stepsTo(cell) < Infinity && cell !== exit,
    );
    const floor = edge.filter((cell) => !isWall(signs[cell]));

    const gem = minBy(gems, (cell) => this.#stepsTo(cell));
    if (gem !== undefined && this.#near[gem] < Infinity) return { kind: 'fetch', cell: gem };
    const safeBy = (grade: Grade, cells: readonly Cell[]): SafeWay | undefined => {
      const proven = cells.filter((cell) => this.#provenBy(grade)[cell] === SAFE);
      const cell = minBy(proven, (other) => detour(other) + gradeCost * this.#effort(other));
      return cell === undefined ? undefined : { kind: 'safe', ...this.proofOf(cell) };
    };
    // In a cave it is better to wait, or to think harder, than to walk off to something simple.
    const hopeful = view.cave ? floor.filter((cell) => this.#knowledge.state[cell] !== MINE) : [];
    const ideal = Math.min(...hopeful.map(detour));
    const handy = hopeful.filter((cell) => detour(cell) <= ideal + HANDY);
    const next =
      safeBy('normal', handy) ??
      this.#waitFor('normal', handy) ??
      safeBy('hard', handy) ??
      safeBy('hard', floor) ??
      this.#waitFor('normal') ??
      this.#waitFor('hard');
    if (next) return next;

    const analysis = analyse(allKnowledge(view));
    const remembered = minBy(analysis.knowledge.cellsThatAre(SAFE, floor), detour);
    if (remembered !== undefined) return { kind: 'remembered', cell: remembered };
    const safeWay = toExit ?? this.#useBag(edge, analysis.knowledge, detour);
    if (safeWay) return safeWay;

    const { odds, exact } = oddsOf(analysis);
    const risk = floor.reduce((lowest, cell) => Math.min(lowest, odds[cell]), 1);
    const cell = minBy(
      floor.filter((other) => odds[other] <= risk + ROUNDING),
      detour,
    );
    if (cell === undefined) return undefined;
    return risk === 1 ? { kind: 'mine', ...this.proofOf(cell) } : { kind: 'guess', cell, risk, exact };
  }

  /** No steps if the screen does not prove the cell. A mine is proven afresh, though it may be flagged. */
  proofOf(cell: Cell): Proven {
    const evidence = {
      ...this.#evidence,
      knownMines: this.#evidence.knownMines?.filter((mine) => mine !== cell),
    };
    let proven = this.#knowledge;
    if (this.#evidence.knownMines?.includes(cell)) prove((proven = new Knowledge(evidence)), 'hard');
    return {
      cell,
      steps: proven.state[cell] === UNKNOWN ? [] : deductionsFor(new Knowledge(evidence), proven, cell),
    };
  }

  #stepsTo(cell: Cell): number {
    return Math.min(...this.#sides[cell].map((side) => this.#near[side])) + 1;
  }

  #effort(cell: Cell): number {
    return this.#byGrade.findIndex((states) => states[cell] !== UNKNOWN);
  }

  #provenBy(grade: Grade): Uint8Array {
    return this.#byGrade[GRADES.indexOf(grade)];
  }

  /** A wait, if a turn will show a new count of these cells, or bring back counts that prove one safe. Without cells, any news will do. */
  #waitFor(grade: Grade, wanted?: readonly Cell[]): SafeWay | undefined {
    const view = this.#view;
    const proven = this.#provenBy(grade);
    const [knownSafe, knownMines] = [SAFE, MINE].map((state) =>
      [...proven.keys()].filter((cell) => proven[cell] === state),
    );
    const isWorthIt = view.cave?.otherTurns.some((counts) => {
      const unseen = counts.filter((count) => !('mines' in count));
      if (unseen.some(({ cells }) => !wanted || wanted.some((cell) => cells.includes(cell)))) return true;
      const seen = counts.filter((count) => 'mines' in count);
      const then = new Knowledge({
        ...this.#evidence,
        counts: [...this.#lastingCounts(), ...seen],
        knownSafe,
        knownMines,
      });
      return prove(then, grade) && (!wanted || wanted.some((cell) => then.state[cell] === SAFE));
    });
    if (!isWorthIt) return undefined;
    const lasting = new Knowledge({ ...this.#evidence, counts: this.#lastingCounts() });
    prove(lasting, 'normal');
    const fleeting = lasting.cellsThatAre(UNKNOWN).filter((cell) => proven[cell] !== UNKNOWN);
    const cell = minBy(
      fleeting,
      (other) => distance(view, view.position, other) + OBSTACLE * this.#effort(other),
    );
    return {
      kind: 'wait',
      ...(cell === undefined ? { cell: view.position, steps: [] } : this.proofOf(cell)),
    };
  }

  /** The counts that `otherTurns` leaves out, since no turn changes them. */
  #lastingCounts(): ShownCount[] {
    const near = new Set(cellsNearWheels(this.#view));
    return shownCounts(this.#view).filter(
      ({ kind, at }) => kind === 'vein' || (kind === 'cell' && !near.has(at)),
    );
  }

  #useBag(edge: readonly Cell[], { state }: Knowledge, detour: (cell: Cell) => number): SafeWay | undefined {
    const view = this.#view;
    const { signs, bag } = view;
    // A T may be used from anywhere that the player can walk to.
    const takeOffs = (bag.T > 0 || signs.includes('T') ? edge : [])
      .flatMap((cell) => this.#sides[cell].filter((side) => this.#near[side] < Infinity))
      .map((side) => ({ ...view, position: side }));
    const uses = {
      R: edge.filter((cell) => signs[cell] === '#'),
      F: edge.filter((cell) => state[cell] === MINE),
      T: [...signs.keys()].filter(
        (cell) =>
          this.#near[cell] === Infinity &&
          state[cell] === SAFE &&
          takeOffs.some((from) => canTeleportTo(from, cell)),
      ),
    };
    const bonus = (['T', 'F', 'R'] as const).find((one) => bag[one] > 0 && uses[one].length > 0);
    if (bonus) return { kind: 'bonus', bonus, ...this.proofOf(minBy(uses[bonus], detour)!) };
    const lying = view.items.find(
      ({ sign, cell }) =>
        this.#near[cell] < Infinity && sign in uses && uses[sign as keyof typeof uses].length > 0,
    );
    return lying && { kind: 'fetch', cell: lying.cell };
  }
}
