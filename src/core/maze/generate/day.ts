import { DAYS_A_WEEK, dayNumber, weekdayOf } from '../../date.ts';
import type { Difficulty } from './generator.ts';
import type { MazeSetup } from '../rules.ts';
import { type PocketOrder, generatePocket } from './pocket.ts';

/** From Monday. */
const WEEK: readonly Difficulty[] = ['easy', 'easy', 'normal', 'normal', 'normal', 'hard', 'hard'];

/** The pocket maze of a date. The days of one difficulty take its seeds one after another, so none repeats. */
export function orderOfDay(date: string): PocketOrder {
  const weekday = weekdayOf(date);
  const difficulty = WEEK[weekday];
  const week = Math.floor((dayNumber(date) - weekday) / DAYS_A_WEEK);
  const daysAWeek = WEEK.filter((other) => other === difficulty).length;
  return { difficulty, seed: (week * daysAWeek + weekday) >>> 0, daily: true };
}

export function mazeOfDay(date: string): MazeSetup {
  const level = generatePocket(orderOfDay(date));
  return { level, seed: level.seed };
}
