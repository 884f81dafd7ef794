// Hints and verdicts for buried mines. They get the player's view and nothing else.
import { analyse, prove } from '../../deduction/analyse.ts';
import { type Deduction, deductionsFor } from '../../deduction/explain.ts';
import { Knowledge, MINE, SAFE, UNKNOWN } from '../../deduction/knowledge.ts';
import { oddsOf } from '../../deduction/odds.ts';
import { type Verdict, judgeGuess } from '../../deduction/verdict.ts';
import { GRADES } from '../../grade.ts';
import { type Cell, distance } from '../../grid.ts';
import { evidenceOf } from '../solver/clues.ts';
import { type MazeView, canTeleportTo, isCovered } from '../view.ts';
import { sidesOf, walkCosts } from './steps.ts';

/** The steps out of its way that a hint goes to keep to a simpler grade. */
const GRADE_COST = 4;
/** What a wall or a proven mine adds to the estimate of the way left. */
const OBSTACLE = 20;
const ROUNDING = 1e-9;

/** A move that takes no risk. */
export type SafeWay =
  /** The exit can be reached with nothing more to work out. */
  | { readonly kind: 'exit'; readonly cell: Cell }
  /**
   * `cell` is the one to enter. Each of `steps` leans on those before, and the last proves it.
   * There is none if the cell shows a bonus.
   */
  | { readonly kind: 'safe'; readonly cell: Cell; readonly steps: Deduction[] }
  /** No step is safe without this bonus from the bag. For an F, `steps` prove that the cell is a mine. */
  | {
      readonly kind: 'bonus';
      readonly bonus: 'R' | 'F' | 'T';
      readonly cell: Cell;
      readonly steps: Deduction[];
    };

export type BuriedHint =
  | SafeWay
  | { readonly kind: 'guess'; readonly cell: Cell; readonly risk: number; readonly exact: boolean }
  /** Every way on is a proven mine, and `steps` prove this one. */
  | { readonly kind: 'mine'; readonly cell: Cell; readonly steps: Deduction[] };

export type BuriedVerdict = Verdict<SafeWay> & {
  readonly cell: Cell;
  /** The proof that it was a mine. Empty if it only might have been. */
  readonly steps: Deduction[];
};

/** Judges a step onto `cell` that was not proven safe, from the view before the move. */
export function judgeStep(before: MazeView, cell: Cell, flags: ReadonlySet<Cell> = new Set()): BuriedVerdict {
  const analysis = analyse(new Knowledge(evidenceOf(before)));
  const { knowledge } = analysis;
  const steps = knowledge.state[cell] === MINE ? proofOf(before, knowledge, cell, flags) : [];
  const hint = buriedHint(before, flags);
  const safe = hint?.kind === 'guess' || hint?.kind === 'mine' ? undefined : hint;
  return { ...judgeGuess(analysis, [cell], hint?.kind === 'guess' ? [hint.cell] : [], safe), cell, steps };
}

/**
 * The cell to enter next: near the way to the exit, and simple to prove. Flags that are provably right
 * are not explained again. Nothing if the game is over or the player is walled in.
 */
export function buriedHint(view: MazeView, flags: ReadonlySet<Cell> = new Set()): BuriedHint | undefined {
  if (view.status !== 'playing') return undefined;
  const { signs, position, exit, bag } = view;
  const isClear = (cell: Cell): boolean => signs[cell] !== '#' && !isCovered(view, cell);
  const near = walkCosts(view, position, (cell) => (isClear(cell) ? 1 : Infinity));
  const stepsTo = (cell: Cell): number => Math.min(...sidesOf(view, cell).map((side) => near[side])) + 1;
  if (stepsTo(exit) < Infinity) return { kind: 'exit', cell: exit };

  const knowledge = new Knowledge(evidenceOf(view));
  const byGrade = GRADES.map((grade) => {
    prove(knowledge, grade);
    return knowledge.state.slice();
  });
  const { state } = knowledge;
  const left = walkCosts(view, exit, (cell) => (signs[cell] === '#' || state[cell] === MINE ? OBSTACLE : 1));
  const best = (cells: Cell[], costOf: (cell: Cell) => number): Cell | undefined =>
    cells.map((cell) => ({ cell, cost: costOf(cell) })).sort((a, b) => a.cost - b.cost)[0]?.cell;
  // The way left counts double, so that of two cells on equally short ways the one farther on wins.
  const detour = (cell: Cell): number =>
    Math.min(stepsTo(cell), distance(view, position, cell) + OBSTACLE) + 2 * left[cell];
  const effort = (cell: Cell): number => GRADE_COST * byGrade.findIndex((states) => states[cell] !== UNKNOWN);

  const beyond = [...signs.keys()].filter((cell) => near[cell] === Infinity);
  const edge = beyond.filter((cell) => stepsTo(cell) < Infinity);
  const floor = edge.filter((cell) => signs[cell] !== '#');
  const safe = best(
    floor.filter((cell) => state[cell] === SAFE),
    (cell) => detour(cell) + effort(cell),
  );
  if (safe !== undefined) return { kind: 'safe', cell: safe, steps: proofOf(view, knowledge, safe, flags) };

  // A T may be used from anywhere that the player can walk to.
  const takeOffs = (bag.T > 0 ? edge : [])
    .flatMap((cell) => sidesOf(view, cell).filter((side) => near[side] < Infinity))
    .map((side) => ({ ...view, position: side }));
  const uses = {
    R: edge.filter((cell) => signs[cell] === '#'),
    F: edge.filter((cell) => state[cell] === MINE),
    T: beyond.filter((cell) => state[cell] === SAFE && takeOffs.some((from) => canTeleportTo(from, cell))),
  };
  for (const bonus of ['T', 'F', 'R'] as const) {
    const cell = bag[bonus] > 0 ? best(uses[bonus], detour) : undefined;
    if (cell !== undefined)
      return { kind: 'bonus', bonus, cell, steps: proofOf(view, knowledge, cell, flags) };
  }
  const { odds, exact } = oddsOf(analyse(knowledge));
  const risk = floor.reduce((least, cell) => Math.min(least, odds[cell]), 1);
  const cell = best(
    floor.filter((other) => odds[other] <= risk + ROUNDING),
    detour,
  );
  if (cell === undefined) return undefined;
  if (risk === 1) return { kind: 'mine', cell, steps: proofOf(view, knowledge, cell, flags) };
  return { kind: 'guess', cell, risk, exact };
}

function proofOf(view: MazeView, proven: Knowledge, cell: Cell, flags: ReadonlySet<Cell>): Deduction[] {
  const knownMines = [...flags].filter((flag) => flag !== cell && proven.state[flag] === MINE);
  return deductionsFor(new Knowledge({ ...evidenceOf(view), knownMines }), proven, cell);
}
