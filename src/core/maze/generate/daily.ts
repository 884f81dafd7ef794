// The maze of a `daily=` link, which must be the same in every release. So nothing here asks the par
// search or the generator, and tests/fixtures/daily-mazes.json pins the result.
import { dice } from '../../random.ts';
import { USUAL_RULES } from '../level-rules.ts';
import { type Recipe, draftMaze } from './draft.ts';
import type { MazeSetup } from '../rules.ts';

const DAILY: Recipe = { rows: 15, cols: 15, mines: 15, bonuses: 'RRFFHHHT', openings: 8 };

/** The maze of a day, given as YYYY-MM-DD. */
export function dailyMaze(date: string): MazeSetup {
  const seed = Number(date.replaceAll('-', ''));
  // Round 0 is the one that no shuffle uses.
  const signs = draftMaze(DAILY, dice(seed, 0));
  return { level: { rows: DAILY.rows, cols: DAILY.cols, signs, seed, rules: USUAL_RULES }, seed };
}
