// Dates are YYYY-MM-DD in the Gregorian calendar, and have no time zone.

export const DAYS_A_WEEK = 7;

const DAY = 24 * 60 * 60_000;

/** The days since 1970-01-01. */
export function dayNumber(date: string): number {
  return Date.parse(date) / DAY;
}

/** 0 for Monday, up to 6 for Sunday. */
export function weekdayOf(date: string): number {
  return (new Date(date).getUTCDay() + 6) % DAYS_A_WEEK;
}
