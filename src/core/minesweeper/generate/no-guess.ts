// Boards that need no guess. Links and dailies name them by seed, so every constant here is fixed for good.
import { GRADES, type Grade } from '../../grade.ts';
import { type Cell, area } from '../../grid.ts';
import { type Dice, dice, draw, pick } from '../../random.ts';
import { type Board, type Field, LEVELS, allowedCells, checkField, mineMap, scatter } from '../board.ts';
import { ProofPlayer } from './proof-player.ts';
import { repairBoard, repairBudget } from './repair.ts';

/** Up to Expert's density and twice its size, a fair share of random boards need no guess. */
const REDRAW_DENSITY = 0.21;
const REDRAW_AREA = 1000;
const REDRAWS = 1000;

/** A board that can be won from `start` by proof alone, or nothing if its density defeats the search. */
export function layNoGuess(field: Field, start: Cell, seed: number): Board | undefined {
  checkField(field);
  const allowed = allowedCells(field, start, 'area');

  // Drawing again leaves every solvable board equally likely, which moving mines does not.
  if (area(field) <= REDRAW_AREA && field.mines <= REDRAW_DENSITY * area(field)) {
    for (let round = 0; round < REDRAWS; round++) {
      const board = scatter(field, allowed.slice(), seed, round);
      const game = new ProofPlayer(field, mineMap(board), start);
      game.playFully();
      if (game.won) return board;
    }
  }

  return repairBoard(scatter(field, allowed.slice(), seed), {
    start,
    allowed,
    roll: dice(seed, REDRAWS),
    budget: repairBudget(field),
    play: (game) => game.playSimply(),
  })?.board;
}

const MAX_DRAFTS = 2000;
const MINES_MOVED = 6;
/** Work for the drafts after the first. */
const CLIMB_BUDGET = 40_000_000;
/** Keeps a seed's graded boards apart from each other, and from its ordinary ones. */
const GRADED_ROUND = 0x67ade;

/**
 * A board that can be won from `start` by reasoning of this grade, and by no easier. A draft is repaired until that
 * reasoning wins it, and scored by how often it was needed. Such moments are rare, so this is hill climbing: each draft
 * is the best so far with a few mines moved. If none has enough, it is the one with the most, or nothing if none had any.
 */
export function layGraded(field: Field, start: Cell, seed: number, grade: Grade): Board | undefined {
  checkField(field);
  const allowed = allowedCells(field, start, 'area');
  const gradeSeed = draw(seed, GRADED_ROUND, GRADES.indexOf(grade));
  const budget = { left: repairBudget(field).left + CLIMB_BUDGET };
  let best: { board?: Board; moments: number } = { moments: 0 };
  for (let round = 0; round < MAX_DRAFTS; round++) {
    const roll = dice(gradeSeed, MAX_DRAFTS + round);
    const draft = best.board
      ? vary(best.board, allowed, roll)
      : scatter(field, allowed.slice(), gradeSeed, round);
    const repaired = repairBoard(draft, {
      start,
      allowed,
      roll,
      budget,
      play: (game) => game.playUpTo(grade, budget),
    });
    if (!repaired) break;
    if (grade === 'easy') return repaired.board;
    const moments = repaired.game.moments[grade];
    if (moments >= wantedMoments(field)) return repaired.board;
    if (moments >= Math.max(best.moments, 1)) best = { board: repaired.board, moments };
  }
  return best.board;
}

/** Moves a few mines, each to any free cell. */
function vary(board: Board, allowed: readonly Cell[], roll: Dice): Board {
  const mineCells = [...board.mineCells];
  for (let moved = 0; moved < MINES_MOVED; moved++) {
    const cell = pick(allowed, roll)!;
    if (!mineCells.includes(cell)) mineCells[roll(mineCells.length)] = cell;
  }
  return { ...board, mineCells };
}

/** In a long game, a single moment is hardly felt. */
function wantedMoments({ mines }: Field): number {
  if (mines >= LEVELS.expert.mines) return 3;
  return mines >= LEVELS.intermediate.mines ? 2 : 1;
}
