// The daily series. The bots chose each day's draft once, in scripts/fair-tables.ts, and only the choice
// is kept. So they are free to improve, and a date still gives the same maze in every release.
import drafts from '../../../../assets/levels/day-drafts.json' with { type: 'json' };
import { dayOfCycle } from '../../date.ts';
import { dayDraft } from './day-draft.ts';
import type { MazeSetup } from '../rules.ts';

/** A Monday. The table holds whole weeks, so a date keeps its weekday when the table is used again. */
export const FIRST_DAY = '2026-12-21';

/** The maze of a day, given as YYYY-MM-DD: fair, and harder from Monday to Sunday. */
export function mazeOfDay(date: string): MazeSetup {
  const day = dayOfCycle(date, FIRST_DAY, drafts.length);
  return dayDraft(day, drafts[day]);
}
