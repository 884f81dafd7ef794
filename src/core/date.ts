// Dates are YYYY-MM-DD in the Gregorian calendar, and have no time zone.
import { Problem, excerpt } from './problem.ts';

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

export function addDays(date: string, days: number): string {
  return dayAt(Date.parse(date) + days * DAY);
}

export function parseDay(text: string, today: string): string {
  if (text === '' || text === 'today') return today;
  if (/^\d{4}-\d\d-\d\d$/.test(text) && dayAt(Date.parse(text) || 0) === text) return text;
  throw new Problem('badDate', { text: excerpt(text) });
}

/** The date in Greenwich at a time since 1970. */
export function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
