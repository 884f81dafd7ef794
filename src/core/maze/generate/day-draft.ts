// The drafts from which each daily maze was chosen. The table of choices holds only their numbers,
// so nothing that this file draws may ever change.
import { DAYS_A_WEEK } from '../../date.ts';
import { dice, draw } from '../../random.ts';
import { USUAL_RULES } from '../level-rules.ts';
import { draftMaze } from './draft.ts';
import type { MazeSetup } from '../rules.ts';

/** From Monday to Sunday. */
const WEEK = [
  { side: 11, mines: 10, bonuses: 'RFHHT' },
  { side: 11, mines: 14, bonuses: 'RFHHT' },
  { side: 13, mines: 15, bonuses: 'RFFHHT' },
  { side: 15, mines: 15, bonuses: 'RRFFHHHT' },
  { side: 15, mines: 18, bonuses: 'RRFFHHT' },
  { side: 17, mines: 19, bonuses: 'RRFFHHT' },
  { side: 19, mines: 20, bonuses: 'RRFFHHT' },
];

/** One of the drafts for a day of the series. Day 0 is a Monday. */
export function dayDraft(day: number, draft: number): MazeSetup {
  const { side, mines, bonuses } = WEEK[day % DAYS_A_WEEK];
  const size = { rows: side, cols: side };
  const seed = draw(day, 0, draft);
  // Round 0 is the one that no shuffle uses.
  const signs = draftMaze({ ...size, mines, bonuses, openings: 8 }, dice(seed, 0));
  return { level: { ...size, signs, seed, rules: USUAL_RULES }, seed };
}
