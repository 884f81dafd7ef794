// Days are written YYYY-MM-DD, and change at the player's own midnight.
import { Problem, excerpt } from '../core/problem.ts';

const MINUTE = 60_000;
const DAY = 24 * 60 * MINUTE;

export function localDay(moment: Date): string {
  return dayAt(moment.getTime() - moment.getTimezoneOffset() * MINUTE);
}

export function addDays(date: string, days: number): string {
  return dayAt(Date.parse(date) + days * DAY);
}

export function parseDay(text: string, today: string): string {
  if (text === '' || text === 'today') return today;
  if (/^\d{4}-\d\d-\d\d$/.test(text) && dayAt(Date.parse(text) || 0) === text) return text;
  throw new Problem('badDate', { text: excerpt(text) });
}

function dayAt(time: number): string {
  return new Date(time).toISOString().slice(0, 10);
}
