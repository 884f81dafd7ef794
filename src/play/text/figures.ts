import { type Cell, type Size, pointOf } from '../../core/grid.ts';
import { clamp } from '../../core/math.ts';
import { currentLanguage, t } from '../../systems/language.ts';

export function decimal(value: number, digits: number): string {
  return value.toLocaleString(currentLanguage(), {
    minimumFractionDigits: digits,
    maximumFractionDigits: digits,
  });
}

/** A browser loads its locale data for the first number that it formats, which would add 20 ms to a game's last move. */
export function prepareFigures(): void {
  decimal(0, 0);
}

export function seconds(milliseconds: number, digits = 3): string {
  return t('app.seconds', { value: decimal(milliseconds / 1000, digits) });
}

/** Rounding never makes a chance look like a certainty. */
export function percent(share: number): string {
  const shown = share > 0 && share < 1 ? clamp(share, 0.001, 0.999) : share;
  return shown.toLocaleString(currentLanguage(), { style: 'percent', maximumFractionDigits: 1 });
}

export function wholePercent(share: number | undefined): string | undefined {
  return share === undefined ? undefined : percent(Math.round(share * 100) / 100);
}

export function day(
  date: number | string,
  form: Intl.DateTimeFormatOptions = { dateStyle: 'medium' },
): string {
  const moment = typeof date === 'string' ? new Date(`${date}T12:00`) : new Date(date);
  return moment.toLocaleDateString(currentLanguage(), form);
}

export function longDay(date: string): string {
  return day(date, { dateStyle: 'full' });
}

export function coordinates(size: Size, cell: Cell): string {
  return pointOf(size, cell).join(',');
}

export function sentences(...parts: (string | false | undefined)[]): string {
  return parts.filter(Boolean).join(' ');
}
