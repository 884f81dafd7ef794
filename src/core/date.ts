// Dates are YYYY-MM-DD in the Gregorian calendar, and have no time zone.

export const DAYS_A_WEEK = 7;

/** Days since 0000-03-01. Years that begin in March have their leap day last, so no month moves. */
function dayNumber(date: string): number {
  const [year, month, day] = date.split('-').map(Number);
  const years = month > 2 ? year : year - 1;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  // From March on, every 5 months hold 153 days.
  const daysBeforeMonth = Math.floor((153 * ((month + 9) % 12) + 2) / 5);
  return 365 * years + leapDays + daysBeforeMonth + day - 1;
}

/** Negative when `to` is the earlier date. */
export function daysBetween(from: string, to: string): number {
  return dayNumber(to) - dayNumber(from);
}

/** A date's place, from 0, in a cycle of `length` days that begins on `first` and repeats both ways. */
export function dayOfCycle(date: string, first: string, length: number): number {
  return ((daysBetween(first, date) % length) + length) % length;
}

const A_MONDAY = '2001-01-01';

/** 0 for Monday, up to 6 for Sunday. */
export function weekdayOf(date: string): number {
  return dayOfCycle(date, A_MONDAY, DAYS_A_WEEK);
}
