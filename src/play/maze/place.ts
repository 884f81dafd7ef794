import type { Label } from '../../core/formats/label.ts';
import type { Level } from '../../core/maze/level.ts';
import { DEFAULT_PLACE, type Place } from '../places.ts';
import { chapterOf } from '../campaign/campaign.ts';

const BY_GRADE = { easy: 'orchard', normal: 'ruins', hard: 'castle' } as const;
/** From Sunday. */
const BY_WEEKDAY = ['observatory', 'garden', 'orchard', 'shore', 'ruins', 'castle', 'snow'] as const;

/** Where a maze is set, in play and in its replays. */
export function placeOf({ kind, name = '', grade = 'normal' }: Label, level: Level): Place {
  if (kind === 'campaign') return chapterOf(name)?.place ?? DEFAULT_PLACE;
  if (level.rules.covered) return 'burrow';
  // A run of pocket mazes travels.
  if (kind === 'pocket') return BY_WEEKDAY[Number(name) % BY_WEEKDAY.length] ?? DEFAULT_PLACE;
  if (kind === 'random') return level.rules.unseen ? 'marsh' : BY_GRADE[grade];
  if (kind === 'dayMaze' || kind === 'dailyMaze')
    return BY_WEEKDAY[new Date(name).getUTCDay()] ?? DEFAULT_PLACE;
  return DEFAULT_PLACE;
}
