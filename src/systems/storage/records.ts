import { Count, defineFormat } from '../../core/formats/envelope.ts';
import type { Field } from '../../core/minesweeper/board.ts';
import { dayBefore, today } from '../calendar.ts';
import { LocalStore } from './local-store.ts';

/** The lowest figure reached for each key: steps in the maze, milliseconds in Minesweeper. */
export const records = new LocalStore(defineFormat('record', 1, Count));

export type Mode = 'maze' | 'mines';

export const RECORD = {
  classic: 'maze/classic',
  freeClassic: 'maze/classic-anywhere',
  campaign: (id: string): string => `maze/campaign/${id}`,
  level: (fingerprint: string): string => `maze/level/${fingerprint}`,
  field: ({ rows, cols, mines }: Field, noGuess = false): string =>
    `mines/${rows}x${cols}x${mines}${noGuess ? '/no-guess' : ''}`,
  daily: (mode: Mode, date: string): string => `${mode}/daily/${date}`,
  /** Exists for a daily that was won, unassisted, on its own day. */
  onTheDay: (mode: Mode, date: string): string => `${mode}/on-the-day/${date}`,
  /** Exists once the first try at a daily board has begun. */
  tried: (date: string): string => `mines/tried/${date}`,
  /** An assisted win sets no record, but the level map still shows that the level was finished. */
  assisted: (key: string): string => `assisted/${key}`,
};

/** Returns whether the score is a new best. */
export function submit(key: string, score: number): boolean {
  const better = score < (records.get(key) ?? Infinity);
  if (better) records.put(key, score);
  return better;
}

/** Days in a row with the daily won. Today does not break the run while it lasts. */
export function streak(mode: Mode): number {
  const won = (date: string): boolean => records.get(RECORD.onTheDay(mode, date)) !== undefined;
  let days = 0;
  for (let date = won(today()) ? today() : dayBefore(today()); won(date); date = dayBefore(date)) days++;
  return days;
}
