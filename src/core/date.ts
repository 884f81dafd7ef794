// Dates are YYYY-MM-DD in the Gregorian calendar, and have no time zone.

export const DAYS_A_WEEK = 7;

const DAY = 24 * 60 * 60_000;

/** A date's place, from 0, in a cycle of `length` days that begins on `first` and repeats both ways. */
export function dayOfCycle(date: string, first: string, length: number): number {
  const days = (Date.parse(date) - Date.parse(first)) / DAY;
  return ((days % length) + length) % length;
}

/** 0 for Monday, up to 6 for Sunday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % DAYS_A_WEEK;
}
