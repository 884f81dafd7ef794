import { type Cell, cellAt } from '../grid.ts';

import { dice, draw } from '../random.ts';
import { type Board, LEVELS } from './board.ts';
import { layNoGuess } from './no-guess.ts';

/** Keeps a day's board apart from the one whose seed is the date's digits. */
const DAILY_ROUND = 0xda11;

/** The day's Intermediate board, which needs no guess from its start. The same for everyone, for good. */
export function dailyBoard(date: string): { board: Board; start: Cell } {
  const field = LEVELS.intermediate;
  const seed = draw(Number(date.replaceAll('-', '')), DAILY_ROUND, 0);
  const roll = dice(seed, DAILY_ROUND);
  const start = cellAt(field, [1 + roll(field.rows - 2), 1 + roll(field.cols - 2)]);
  // Most Intermediate boards pass, so this cannot run out of draws.
  return { board: layNoGuess(field, start, seed)!, start };
}
