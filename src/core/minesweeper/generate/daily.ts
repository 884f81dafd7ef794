import { weekdayOf } from '../../date.ts';
import type { Grade } from '../../grade.ts';
import { type Cell, cellAt } from '../../grid.ts';
import { dice, draw } from '../../random.ts';
import { type Board, type Field, LEVELS } from '../board.ts';
import { layGraded } from './no-guess.ts';

/** Keeps a day's board apart from the one whose seed is the date's digits. */
const DAY_ROUND = 0xda12;

/** From Monday to Sunday. A date names its board for good, so these are fixed. */
const WEEK: readonly { field: Field; grade: Grade }[] = [
  { field: LEVELS.beginner, grade: 'easy' },
  { field: { rows: 12, cols: 12, mines: 22 }, grade: 'easy' },
  { field: { rows: 12, cols: 12, mines: 24 }, grade: 'normal' },
  { field: LEVELS.intermediate, grade: 'normal' },
  { field: { rows: 16, cols: 16, mines: 50 }, grade: 'normal' },
  { field: { rows: 16, cols: 16, mines: 50 }, grade: 'hard' },
  { field: LEVELS.expert, grade: 'hard' },
];

/** What a date's board is like, without the work of laying it. */
export function dayPlan(date: string): { field: Field; grade: Grade } {
  return WEEK[weekdayOf(date)];
}

/** The board of a `day=` link: graded, with a marked start. The same for everyone, for good. */
export function dayBoard(date: string): { board: Board; start: Cell; grade: Grade } {
  const { field, grade } = dayPlan(date);
  const seed = draw(Number(date.replaceAll('-', '')), DAY_ROUND, 0);
  const roll = dice(seed, DAY_ROUND);
  const start = cellAt(field, [1 + roll(field.rows - 2), 1 + roll(field.cols - 2)]);
  // On these fields the budget allows many times the drafts that a grade takes.
  return { board: layGraded(field, start, seed, grade)!, start, grade };
}
