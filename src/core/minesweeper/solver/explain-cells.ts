// Why some cells are certain. Steps are taken in rounds, simplest first, until one reaches such a cell.
// Of the steps that it rests on, the hardest is the one worth showing, and among equals the earliest.
import { GRADE_OF, byMany, byPair, bySimpleMeans, bySingle } from '../../deduction/explain.ts';
import { MINE, UNKNOWN } from '../../deduction/knowledge.ts';
import { pairsWith } from '../../deduction/pairs.ts';
import { GRADES } from '../../grade.ts';
import type { Cell } from '../../grid.ts';
import { Face, type Position } from '../position.ts';
import { type PatternProof, withPattern } from './pattern.ts';
import { GridKnowledge, nearestFirst } from './grid-knowledge.ts';

const MAX_ROUNDS = 12;
/** More than an Expert board ever shows at once. */
const NEAREST_CLUES = 300;

/** `proven` holds all that the position proves, which includes `targets`. None of them is the marked start. */
export function explainCells(
  position: Position,
  proven: GridKnowledge,
  targets: readonly Cell[],
): PatternProof {
  const seen = plainMines(position, proven, targets);
  const clues = seen.cluesNear(targets[0]).slice(0, NEAREST_CLUES);
  const causes = new Map<Cell, PatternProof>();
  for (let round = 0; round < MAX_ROUNDS; round++) {
    const singles = clues.flatMap((clue) => bySingle(seen, clue) ?? []).map((one) => withPattern(seen, one));
    const pairs = clues
      .flatMap((clue) => pairsWith(seen, clue))
      .map((pair) => withPattern(seen, byPair(seen, pair)));
    const last = [...singles, ...pairs].find((step) => provenBy(step).some((cell) => targets.includes(cell)));
    if (last) return hardestBehind(last, causes);
    if (singles.length + pairs.length === 0) return withPattern(seen, byMany(seen, proven, targets));
    for (const step of singles.length > 0 ? singles : pairs) {
      for (const cell of seen.cellsThatAre(UNKNOWN, provenBy(step))) causes.set(cell, step);
      seen.settleAll(step.pattern);
    }
  }
  // So long a chain is best shown by where it begins.
  return [...causes.values()][0];
}

/** The simplest step from `seen`, and among equals the nearest to `near`. `proven` must hold more than `seen`. */
export function simplestStep(seen: GridKnowledge, proven: GridKnowledge, near?: Cell): PatternProof {
  const simple = bySimpleMeans(seen, near === undefined ? seen.clues() : seen.cluesNear(near));
  if (simple) return withPattern(seen, simple);
  const news = seen.cellsThatAre(UNKNOWN).filter((cell) => proven.state[cell] !== UNKNOWN);
  return withPattern(seen, byMany(seen, proven, nearestFirst(seen, news, near)));
}

/** Knows the mines that a player takes in at a glance: those of single numbers, and flags that are provably right. */
function plainMines(position: Position, proven: GridKnowledge, except: readonly Cell[]): GridKnowledge {
  const seen = new GridKnowledge(position);
  for (const cell of proven.cellsThatAre(MINE)) {
    const plain =
      position.faces[cell] === Face.flag || seen.cluesOn[cell].some(({ need, room }) => need === room);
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
