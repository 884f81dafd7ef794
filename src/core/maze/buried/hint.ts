// Hints and verdicts for buried mines. They get the player's view and nothing else.
import { type Deduction, deductionsFor } from '../../deduction/explain.ts';
import { prove } from '../../deduction/grade.ts';
import { Knowledge, MINE, SAFE, UNKNOWN } from '../../deduction/knowledge.ts';
import { oddsOf } from '../../deduction/odds.ts';
import { readNumbers, analyse } from '../../deduction/analyse.ts';
import { GRADES } from '../../grade.ts';
import { type Cell, distance } from '../../grid.ts';
import { cluesOf } from '../solver/clues.ts';
import { type MazeView, canTeleportTo, isCovered } from '../view.ts';
import { sidesOf, walkCosts } from './steps.ts';

/** The steps out of its way that a hint goes to keep to a simpler grade. */
const GRADE_COST = 4;
/** What a wall or a proven mine adds to the estimate of the way left. */
const OBSTACLE = 20;

export type BuriedHint =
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
    }
  | { readonly kind: 'guess'; readonly cell: Cell; readonly risk: number };

export interface BuriedVerdict {
  readonly cell: Cell;
  /** The chance of a mine there, by all that the screen showed. */
  readonly risk: number;
  /** The proof that it was a mine. Empty if it only might have been. */
  readonly steps: Deduction[];
  /** What was safe instead. Nothing if a guess was forced. */
  readonly instead: Exclude<BuriedHint, { kind: 'guess' }> | undefined;
}

/** Judges a step onto `cell` that was not proven safe, from the view before the move. */
export function judgeStep(before: MazeView, cell: Cell, flags: ReadonlySet<Cell> = new Set()): BuriedVerdict {
  const analysis = analyse({ ...cluesOf(before), mines: before.mines ?? 0 });
  const isProven = analysis.knowledge.state[cell] === MINE;
  const hint = buriedHint(before, flags);
  return {
    cell,
    risk: oddsOf(analysis).odds[cell],
    steps: isProven ? proofOf(before, analysis.knowledge, cell, flags) : [],
    instead: hint?.kind === 'guess' ? undefined : hint,
  };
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

  const clues = { ...cluesOf(view), mines: view.mines ?? 0 };
  const knowledge = readNumbers(clues);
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
  const safe = best(
    edge.filter((cell) => state[cell] === SAFE),
    (cell) => detour(cell) + effort(cell),
  );
  if (safe !== undefined) return { kind: 'safe', cell: safe, steps: proofOf(view, knowledge, safe, flags) };

  const uses = {
    R: edge.filter((cell) => signs[cell] === '#'),
    F: edge.filter((cell) => state[cell] === MINE),
    T: beyond.filter((cell) => state[cell] !== UNKNOWN && state[cell] !== MINE && canTeleportTo(view, cell)),
  };
  for (const bonus of ['T', 'F', 'R'] as const) {
    const cell = bag[bonus] > 0 ? best(uses[bonus], detour) : undefined;
    if (cell !== undefined)
      return { kind: 'bonus', bonus, cell, steps: proofOf(view, knowledge, cell, flags) };
  }
  const { odds } = oddsOf(analyse(clues));
  const cell = best(
    edge.filter((other) => signs[other] !== '#'),
    (other) => 1000 * odds[other] + detour(other),
  );
  return cell === undefined ? undefined : { kind: 'guess', cell, risk: odds[cell] };
}

function proofOf(view: MazeView, proven: Knowledge, cell: Cell, flags: ReadonlySet<Cell>): Deduction[] {
  const knownMines = [...flags].filter((flag) => flag !== cell && proven.state[flag] === MINE);
  return deductionsFor(new Knowledge({ ...cluesOf(view), knownMines }), proven, cell);
}
