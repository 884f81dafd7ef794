// Friends over time: their dailies, and who leads the week.
import { type Finisher, rankOf } from '../../core/challenge/challenge.ts';
import { DAYS_A_WEEK, addDays, weekdayOf } from '../../core/date.ts';
import { range } from '../../core/math.ts';
import { MODES } from '../../core/rules.ts';
import { fingerprint } from '../../systems/fingerprint.ts';
import type { Day } from '../../systems/storage/attempts.ts';
import type { Stores } from '../../systems/storage/stores.ts';
import { dayAddress } from '../daily/days.ts';
import type { ScreenContext } from '../services.ts';
import { groupAt, splitOwn } from './group.ts';
import { CONTESTS } from './open.ts';

export interface WeekRow {
  /** Missing for the player. */
  readonly friend?: Pick<Finisher, 'player' | 'name'>;
  readonly wins: number;
}

export function resultsOn({ friends }: Stores, day: Day): ReturnType<typeof splitOwn> {
  return splitOwn(friends.under(fingerprint(dayAddress(day))));
}

/** Every friend and the player, most wins first. A win is a first place at a daily that two or more have played. */
export function weekOf(stores: Stores, date: string): WeekRow[] {
  const winners = dailiesOfWeek(date).flatMap((day) => {
    const { own, friends } = resultsOn(stores, day);
    const all = own ? [own.finisher, ...friends] : friends;
    const first = all.length > 1 ? all.filter((one) => rankOf(one, all) === 1) : [];
    return first.map((one) => (one === own?.finisher ? undefined : one.player));
  });
  return [undefined, ...stores.friends.everyone.value]
    .map((friend) => ({ friend, wins: winners.filter((player) => player === friend?.player).length }))
    .sort((a, b) => b.wins - a.wins);
}

/** Enters the dailies that were played where their friends' results were not known, as on another device, and checks pending games. */
export async function catchUp(context: ScreenContext, date: string): Promise<void> {
  const { services } = context;
  for (const day of dailiesOfWeek(date)) {
    const { own, friends } = resultsOn(services, day);
    const lacksOwn = !own && friends.length > 0 && services.attempts.at(day)?.result;
    if (!lacksOwn && !friends.some(({ pending }) => pending)) continue;
    const group = await groupAt(dayAddress(day), CONTESTS[day.mode], context);
    const played = lacksOwn && (await group.resultOfDay());
    if (played) group.enter(played);
    await group.check(context);
  }
}

/** From Monday to Sunday. */
function dailiesOfWeek(date: string): Day[] {
  return range(DAYS_A_WEEK).flatMap((weekday) =>
    MODES.map((mode) => ({ date: addDays(date, weekday - weekdayOf(date)), mode })),
  );
}
