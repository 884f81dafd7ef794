// Buried levels made to a grade, by hill climbing. A draft is walked by proof alone and scored; then
// one mine is moved, mostly where the walker was stuck, and the move is kept unless the score falls.
// The score asks for a way across, for several places where nothing simpler than the grade leads on,
// and for a way on each side of the board. The Descent names its floors by seed, so every constant
// and every roll of the dice here is fixed for good.
import { GRADES, type Grade } from '../../grade.ts';
import { type Cell, type Size, area, checkSize, distance, neighbours } from '../../grid.ts';
import { Problem } from '../../problem.ts';
import { type Dice, checkSeed, dice } from '../../random.ts';
import { type Level, cellsWith, withSign } from '../level.ts';
import { type ProofWalk, walkByProof } from './old-walk.ts';
import { type Draft, draftGround } from './draft.ts';
import { sideTable, walkCosts } from './steps.ts';
import { hasSafeWalk } from './target.ts';

const MIN_SIDE = 5;
const MAX_SIDE = 40;

/** Stalls count as separate when the walker has come this much nearer the exit between them. */
const STUCK_SPACING = 3;
/** The farther a walker has come, the more ways it has, and the harder it is to stall. */
const MAX_STUCK_SPACING = 8;
const STUCK_POINTS: Record<Grade, number> = { easy: 0, normal: 2, hard: 2 };
/** A draft gets this many moves for each row and column. */
const MOVES_A_SIDE = 16;
/** After this many drafts, the best one of the right grade will do. */
const CHOOSY_DRAFTS = 3;
const MAX_DRAFTS = 40;
/** On a larger board the first draft of the right grade will do, however long its safe walk. */
const MAX_CHOOSY_CELLS = 200;

export interface BuriedOrder extends Size {
  readonly seed: number;
  readonly grade: Grade;
  /** One letter a bonus. */
  readonly bonuses?: string;
}

interface Trial {
  readonly level: Level;
  readonly score: number;
  /** Whether it can be crossed, and by no simpler grade. */
  readonly isOfGrade: boolean;
  /** Where moving a mine is most likely to help. Nothing once the level has all that is asked. */
  readonly focus: readonly Cell[] | undefined;
}

/** A level of exactly this grade, or nothing if the board is too small to find one. */
export function generateBuried(order: BuriedOrder): Level | undefined {
  const { rows, cols, seed, grade, bonuses = 'RFH' } = order;
  checkSize(order);
  if (Math.min(rows, cols) < MIN_SIDE || Math.max(rows, cols) > MAX_SIDE)
    throw new Problem('buriedSize', { rows, cols, min: MIN_SIDE, max: MAX_SIDE });
  const roll = dice(checkSeed(seed), 0);
  const isLarge = area(order) > MAX_CHOOSY_CELLS;
  let best: Trial | undefined;
  for (let drafts = 0; drafts < (best ? CHOOSY_DRAFTS : MAX_DRAFTS); drafts++) {
    const trial = climb(draftGround({ rows, cols }, grade, bonuses, roll), grade, roll);
    if (!trial.isOfGrade) continue;
    const isShort = isLarge || hasSafeWalk(trial.level, longestWalk(order));
    if (isLarge || (isShort && !trial.focus)) return trial.level;
    if (isShort && trial.score > (best?.score ?? -Infinity)) best = trial;
  }
  return best?.level;
}

/** Twice the way from corner to corner. */
function longestWalk({ rows, cols }: Size): number {
  return 2 * (rows + cols - 2);
}

function climb(draft: Draft, grade: Grade, roll: Dice): Trial {
  let trial = judge(draft, draft.level, grade, -Infinity);
  for (let moves = 0; trial.focus && moves < MOVES_A_SIDE * (draft.level.rows + draft.level.cols); moves++) {
    const moved = moveMine(trial.level, trial.focus, roll);
    const next = moved ? judge(draft, moved, grade, trial.score) : trial;
    if (next.score >= trial.score) trial = next;
  }
  return trial;
}

/** Swaps a cell at or beside the focus with one of the other kind, mine for floor: a near one, or any. */
function moveMine(level: Level, focus: readonly Cell[], roll: Dice): Level | undefined {
  const { signs } = level;
  const doorstep = neighbours(level, signs.indexOf('B'));
  const pick = (cells: readonly Cell[], wanted: string): Cell | undefined => {
    const fitting = cells.filter((cell) => wanted.includes(signs[cell]) && !doorstep.includes(cell));
    return fitting[roll(fitting.length || 1)];
  };
  const centre = focus[roll(focus.length)];
  const cell = pick([centre, ...neighbours(level, centre)], '.!');
  if (cell === undefined) return undefined;
  const kind = signs[cell] === '!' ? '.' : '!';
  const other = pick(roll(2) === 0 ? neighbours(level, cell) : cellsWith(level, kind), kind);
  if (other === undefined) return undefined;
  return { ...level, signs: withSign(withSign(signs, cell, kind), other, signs[cell]) };
}

/** Each demand is weighed only once those before it are met, and none once `toBeat` is out of reach. */
function judge(draft: Draft, level: Level, grade: Grade, toBeat: number): Trial {
  const free = walkByProof(level, grade);
  const wanted = Math.min(STUCK_POINTS[grade], Math.floor((level.rows + level.cols) / 7));
  const stuckPoints = Math.min(countStuckPoints(free, grade), wanted);
  const isOfGrade = free.left === 0 && (grade === 'easy' || stuckPoints > 0);
  // Stalls come first: mines moved farther on leave them in place, while a wide open way seldom gains one.
  let score = 1000 * stuckPoints - 10 * free.left;
  if (stuckPoints < wanted || free.left > 0) {
    const focus = free.left > 0 ? free.doubtful : free.entered;
    const partial = stuckPoints < wanted ? nearMiss(level, free, stuckPoints, wanted) : score;
    return { level, score: partial, isOfGrade, focus: focus.length > 0 ? focus : free.entered };
  }

  const shortest = distance(level, draft.start, draft.exit);
  const entered = new Set(free.entered);
  const walk = walkCosts(sideTable(level), [draft.start], (cell) => (entered.has(cell) ? 1 : Infinity))[
    draft.exit
  ];
  score += 1000;
  if (walk <= shortest || walk > longestWalk(level)) return { level, score, isOfGrade, focus: free.entered };

  // The way past the bonuses may take the next grade up.
  const limits = [grade, GRADES[GRADES.indexOf(grade) + 1] ?? grade];
  score += 1000;
  let focus: readonly Cell[] | undefined;
  for (const [side, limit] of limits.entries()) {
    if (score < toBeat) return { level, score, isOfGrade, focus: free.entered };
    const { left, doubtful, entered: reached } = walkByProof(level, limit, draft.otherSides[side]);
    score -= left;
    if (left > 0) focus ??= doubtful.length > 0 ? doubtful : reached;
  }
  return { level, score, isOfGrade, focus };
}

/** While stalls are lacking, the best draft is one whose walker is stuck just where the next is due. */
function nearMiss(level: Level, free: ProofWalk, stuckPoints: number, wanted: number): number {
  const shortest = level.rows + level.cols - 2;
  const due = shortest - (stuckPoints + 1) * Math.min(shortest / (wanted + 1), MAX_STUCK_SPACING);
  return 1000 * stuckPoints - 10 * Math.max(Math.abs(free.left - due), STUCK_SPACING) - 500;
}

function countStuckPoints({ stuckPoints }: ProofWalk, grade: Grade): number {
  let [count, last] = [0, Infinity];
  for (const stuck of stuckPoints) {
    if (stuck.grade === grade && stuck.left <= last - STUCK_SPACING) [count, last] = [count + 1, stuck.left];
  }
  return count;
}
