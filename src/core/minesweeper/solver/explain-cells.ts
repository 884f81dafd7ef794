// Why some cells are certain. Steps are taken in rounds, simplest first, until one reaches such a cell.
// Of the steps that it rests on, the hardest is the one worth showing, and among equals the earliest.
import { settleAll } from '../../deduction/certain.ts';
import { GRADE_OF, byMany, byPair, bySingle } from '../../deduction/explain.ts';
import { Knowledge, MINE, UNKNOWN } from '../../deduction/knowledge.ts';
import { pairsWith } from '../../deduction/pairs.ts';
import { nearestFirst } from '../../deduction/proof.ts';
import { GRADES } from '../../grade.ts';
import type { Cell } from '../../grid.ts';
import { Face, type Position } from '../position.ts';
import { type PatternProof, withPattern } from './pattern.ts';

const MAX_ROUNDS = 12;
/** More than an Expert board ever shows at once. */
const NEAREST_CLUES = 300;

/** `proven` holds all that the position proves, which includes `targets`. None of them is the marked start. */
export function explainCells(position: Position, proven: Knowledge, targets: readonly Cell[]): PatternProof {
  const seen = plainMines(position, proven, targets);
  const clues = nearestFirst(seen, seen.clues(), targets[0]).slice(0, NEAREST_CLUES);
  const causes = new Map<Cell, PatternProof>();
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const live = clues.filter((clue) => seen.isClue(clue));
    const singles = live.flatMap((clue) => bySingle(seen, clue) ?? []).map((one) => withPattern(seen, one));
    const pairs = live
      .flatMap((clue) => pairsWith(seen, clue))
      .map((pair) => withPattern(seen, byPair(seen, pair)));
    const last = [...singles, ...pairs].find((step) => provenBy(step).some((cell) => targets.includes(cell)));
    if (last) return hardestBehind(last, causes);
    if (singles.length + pairs.length === 0) return withPattern(seen, byMany(seen, proven, targets));
    for (const step of singles.length > 0 ? singles : pairs) {
      const isNew = (cell: Cell): boolean => seen.state[cell] === UNKNOWN;
      for (const cell of provenBy(step).filter(isNew)) causes.set(cell, step);
      settleAll(seen, { safe: step.pattern.safe.filter(isNew), mines: step.pattern.mines.filter(isNew) });
    }
  }
  // So long a chain is best shown by where it begins.
  return [...causes.values()][0];
}

/** Knows the mines that a player takes in at a glance: those of single numbers, and flags that are provably right. */
function plainMines(position: Position, proven: Knowledge, except: readonly Cell[]): Knowledge {
  const seen = new Knowledge(position);
  const isFull = (clue: Cell): boolean => seen.isClue(clue) && seen.need[clue] === seen.room[clue];
  for (const cell of proven.cellsThatAre(MINE)) {
    const plain = position.faces[cell] === Face.flag || seen.around[cell].some(isFull);
    if (plain && !except.includes(cell)) seen.settle(cell, MINE);
  }
  return seen;
}

function hardestBehind(last: PatternProof, causes: ReadonlyMap<Cell, PatternProof>): PatternProof {
  const needed = new Set([last]);
  // The set grows as it is walked.
  for (const { pattern } of needed) {
    for (const cell of [...pattern.given, ...pattern.cleared]) needed.add(causes.get(cell) ?? last);
  }
  const rank = ({ kind }: PatternProof): number => GRADES.indexOf(GRADE_OF[kind]);
  return [...causes.values(), last]
    .filter((step) => needed.has(step))
    .reduce((hardest, step) => (rank(step) > rank(hardest) ? step : hardest));
}

function provenBy({ pattern }: PatternProof): Cell[] {
  return [...pattern.safe, ...pattern.mines];
}
