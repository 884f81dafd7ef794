// The saves as a whole: which of them are games to go on with, and which make room.
import type { Notices } from '../../systems/notices.ts';
import type { Save } from '../../systems/storage/saves.ts';
import type { Stores } from '../../systems/storage/stores.ts';
import { dayOf } from '../daily/days.ts';

const MAX_UNFINISHED = 100;

/** The other saves only serve to come back to a result, or to take a new game back. */
const MAX_OTHERS = 10;

/** Half of what a browser allows a site. */
const MAX_CHARACTERS = 2_500_000;

type Saves = Pick<Stores, 'saves'>;

export function latestSaves({ saves }: Saves): Save[] {
  return saves
    .entries()
    .map(([id, save]) => ({ ...save, id }))
    .sort((a, b) => b.savedAt - a.savedAt);
}

/** Help counts as a beginning, so that no save can bring it back unannounced. */
function isUnfinished({ over, moves, helped, notes }: Save): boolean {
  return !over && (moves.length > 0 || helped || Boolean(notes.flags?.length || notes.ticks?.length));
}

export function unfinishedGames(stores: Saves): Save[] {
  return latestSaves(stores).filter(isUnfinished);
}

/** A date's one attempt cannot be dismissed for a fresh one. */
export function isDayAttempt({ attempts }: Pick<Stores, 'attempts'>, { label, fromReplay }: Save): boolean {
  const day = dayOf(label);
  return day !== undefined && !fromReplay && !attempts.at(day)?.result;
}

/** Past the count the oldest go, and past the size the largest. The game being played never does. */
export function makeRoom(services: Saves & { notices: Notices }, playing: string): void {
  const all = latestSaves(services).filter(({ id }) => id !== playing);
  const [unfinished, others] = [all.filter(isUnfinished), all.filter((save) => !isUnfinished(save))];
  const going = [...unfinished.splice(MAX_UNFINISHED - 1), ...others.splice(MAX_OTHERS)];

  const largestFirst = (saves: Save[]): { save: Save; size: number }[] =>
    saves
      .map((save) => ({ save, size: JSON.stringify(save).length }))
      .reverse()
      .sort((a, b) => b.size - a.size);
  const staying = [...largestFirst(others), ...largestFirst(unfinished)];
  let excess = staying.reduce((sum, { size }) => sum + size, -MAX_CHARACTERS);
  for (const { save, size } of staying) {
    if (excess <= 0) break;
    going.push(save);
    excess -= size;
  }

  for (const { id } of going) services.saves.remove(id);
  if (going.some(isUnfinished)) services.notices.add('madeRoom');
}
