import { type Cell, cellAt } from '../grid.ts';
import { Problem, excerpt } from '../problem.ts';
import { dice, draw } from '../random.ts';
import { type Board, LEVELS } from './board.ts';
import { layNoGuess } from './no-guess.ts';

/** Keeps a day's board apart from the one whose seed is the date's digits. */
const DAILY_ROUND = 0xda11;

/** The day's Intermediate board, which needs no guess from its start. The same for everyone, for good. */
export function dailyBoard(date: string): { board: Board; start: Cell } {
  const field = LEVELS.intermediate;
  const seed = draw(dayNumber(date), DAILY_ROUND, 0);
  const roll = dice(seed, DAILY_ROUND);
  const start = cellAt(field, [1 + roll(field.rows - 2), 1 + roll(field.cols - 2)]);
  // Most Intermediate boards pass, so this cannot run out of draws.
  return { board: layNoGuess(field, start, seed)!, start };
}

/** 2027-01-31 as 20270131. */
function dayNumber(date: string): number {
  const [, year, month, day] = (/^(\d{4})-(\d\d)-(\d\d)$/.exec(date) ?? []).map(Number);
  const leap = year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);
  const days = [31, leap ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31][month - 1];
  if (day >= 1 && day <= days) return year * 10_000 + month * 100 + day;
  throw new Problem('badDate', { text: excerpt(date) });
}
