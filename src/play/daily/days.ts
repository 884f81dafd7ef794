// Between a date's puzzles, their addresses and labels, and the streak that they keep.
import type { Label } from '../../core/formats/label.ts';
import { Problem } from '../../core/problem.ts';
import { MODES, type Mode } from '../../core/rules.ts';
import { address, optional } from '../../systems/address.ts';
import { addDays, parseDay } from '../../core/date.ts';
import type { Clock } from '../../systems/clock.ts';
import type { Day } from '../../systems/storage/attempts.ts';
import { RECORD } from '../../systems/storage/records.ts';
import type { Stores } from '../../systems/storage/stores.ts';
import type { Entry } from '../session/run.ts';
import type { ScreenContext } from '../services.ts';

const KINDS = { maze: 'dayMaze', mines: 'dayMines', descent: 'dayDescent' } as const satisfies Record<
  Mode,
  Label['kind']
>;

export function dayOf({ kind, name }: Label): Day | undefined {
  const mode = MODES.find((one) => KINDS[one] === kind);
  return mode && name ? { mode, date: name } : undefined;
}

/** Of either series. */
export function isDaily(label: Label): boolean {
  return (
    label.kind === 'dailyMaze' ||
    label.kind === 'dailyMines' ||
    Object.values<string>(KINDS).includes(label.kind)
  );
}

export function dayAddress({ mode, date }: Day): string {
  return address(mode, { day: date });
}

/** All of a day's entry but its setup. */
export function dayEntry(day: Day): Omit<Entry<unknown>, 'setup'> {
  return { address: dayAddress(day), label: { kind: KINDS[day.mode], name: day.date } };
}

/** The day that an address names, if it names one, with all of its entry but the setup. */
export function readDay(
  { params, services }: ScreenContext,
  mode: Mode,
): { date: string; entry: Omit<Entry<unknown>, 'setup'> } | undefined {
  if (params.has('daily')) throw new Problem('firstSeries');
  const today = services.clock.today();
  const date = optional(params, 'day', (text) => parseDay(text, today));
  if (!date) return undefined;
  const attempt = services.attempts.at({ date, mode });
  // One that has begun stays open to a player who has flown west.
  if (date > today && !attempt) throw new Problem('dayWaits', { date });
  const runId = attempt ? undefined : services.settings.sharedId(`${date}-${mode}`);
  return { date, entry: { ...dayEntry({ date, mode }), runId } };
}

/** Whether a puzzle that was begun on this date has been finished. Wins in the first series count too. */
export function keepsStreak({ attempts, records }: Stores, date: string): boolean {
  return MODES.some((mode) => {
    const attempt = attempts.at({ date, mode });
    return (attempt?.onTime && attempt.result) || records.has(RECORD.onTheDay(mode, date));
  });
}

/** A flight east of this many hours crosses the date line, where a date can go by unseen. */
const DATE_LINE = 12;

function zonesOn({ attempts }: Stores, date: string): number[] {
  return MODES.flatMap((mode) => attempts.at({ date, mode })?.zone ?? []);
}

/** The kept date that leads on to this one, for a player who is then in one of `zones`. */
function keptBefore(
  stores: Stores,
  date: string,
  zones = (): number[] => zonesOn(stores, date),
): string | undefined {
  const [eve, earlier] = [addDays(date, -1), addDays(date, -2)];
  if (keepsStreak(stores, eve)) return eve;
  const flown = Math.max(...zones()) - Math.min(...zonesOn(stores, earlier));
  return flown >= DATE_LINE && keepsStreak(stores, earlier) ? earlier : undefined;
}

/** Days in a row. Today does not break the run while it lasts, and a flight west may have put later dates in it. */
export function streakOf(stores: Stores, clock: Pick<Clock, 'today' | 'zone'>): number {
  const today = clock.today();
  let date =
    [2, 1, 0].map((offset) => addDays(today, offset)).find((one) => keepsStreak(stores, one)) ??
    keptBefore(stores, today, () => [clock.zone()]);
  let days = 0;
  for (; date; date = keptBefore(stores, date)) days++;
  return days;
}

export function bestStreak(stores: Stores): number {
  const keys = [...stores.attempts.ids(), ...stores.records.ids()];
  const dates = new Set(keys.flatMap((key) => /\d{4}-\d\d-\d\d/.exec(key) ?? []));
  const lengths = new Map<string | undefined, number>();
  for (const date of [...dates].sort())
    if (keepsStreak(stores, date)) lengths.set(date, 1 + (lengths.get(keptBefore(stores, date)) ?? 0));
  return Math.max(0, ...lengths.values());
}
