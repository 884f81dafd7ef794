// The saves as a whole: which of them are games to go on with, and which make room.
import type { Mode } from '../../core/rules.ts';
import { address } from '../../systems/address.ts';
import type { Save } from '../../systems/storage/saves.ts';
import type { Stores } from '../../systems/storage/stores.ts';
import { dayAddress, dayOf } from '../daily/days.ts';

/** Saves that are not unfinished games only serve to come back to a result, or to take a new game back. */
const MAX_OTHERS = 10;

type Saves = Pick<Stores, 'saves'>;

export function latestSaves({ saves }: Saves): Save[] {
  return saves
    .entries()
    .map(([id, save]) => ({ ...save, id }))
    .sort((a, b) => b.savedAt - a.savedAt || a.id.localeCompare(b.id));
}

/** Help counts as a beginning, so that no save can bring it back unannounced. A test in the editor is no game. */
function isUnfinished({ over, moves, helped, notes, label }: Save): boolean {
  return (
    !over &&
    label.kind !== 'test' &&
    (moves.length > 0 || helped || Boolean(notes.flags?.length || notes.ticks?.length))
  );
}

/** A daily that has several tries, as from two devices, is listed by the one that its address resumes. */
export function unfinishedGames(stores: Saves): Save[] {
  const listed = new Set<string>();
  return latestSaves(stores).filter((save) => {
    const day = !save.fromReplay && dayOf(save.label);
    const key = day ? dayAddress(day) : save.id;
    return isUnfinished(save) && !listed.has(key) && listed.add(key);
  });
}

/** The unfinished game that the player left last in a mode, unless they have finished another there since. */
export function gameLeftIn(stores: Saves, mode: Mode): Save | undefined {
  const isInMode = (save: Save): boolean => save.address.split('?')[0] === address(mode);
  const left = unfinishedGames(stores).find(isInMode);
  const finished = latestSaves(stores).find((save) => save.over && isInMode(save));
  return left && left.savedAt >= (finished?.savedAt ?? 0) ? left : undefined;
}

/** While its day lasts, the one attempt cannot be dismissed. */
export function isDayAttempt(
  { attempts }: Pick<Stores, 'attempts'>,
  { label, fromReplay }: Save,
  today: string,
): boolean {
  const day = dayOf(label);
  return day !== undefined && day.date >= today && !fromReplay && !attempts.at(day)?.result;
}

/** An unfinished game never goes, nor the one being played. */
export function makeRoom(stores: Saves, playing: string): void {
  const others = latestSaves(stores).filter((save) => save.id !== playing && !isUnfinished(save));
  for (const { id } of others.slice(MAX_OTHERS)) stores.saves.remove(id);
}
