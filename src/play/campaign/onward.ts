// Where the campaign leads next.
import { address } from '../../systems/address.ts';
import type { Stores } from '../../systems/storage/stores.ts';
import { type CampaignLevel, type Chapter, chapterOf, firstUnfinished, levelsOn } from './campaign.ts';

export interface Onward {
  readonly kind: 'nextLevel' | 'toEnding' | 'toMap';
  readonly address: string;
}

/** The main path and the side paths share a map. */
export function mapOf({ track }: Chapter): string {
  return address('campaign', { track: track === 'caves' && track });
}

function toLevel(level: CampaignLevel | undefined, from: Chapter): Onward {
  return level
    ? { kind: 'nextLevel', address: address('maze', { campaign: level.id }) }
    : { kind: 'toMap', address: mapOf(from) };
}

/** A finished chapter ends after its last level, and once after whichever level finished it. */
export function afterLevel({ records, settings }: Stores, level: CampaignLevel): Onward {
  const chapter = chapterOf(level.id)!;
  const isDue = level === chapter.levels.at(-1) || !settings.current.value.seen.includes(endingId(chapter));
  const road = chapter.track === 'side' ? chapter.levels : levelsOn(chapter.track);
  return isDue && !firstUnfinished(records, chapter.levels)
    ? { kind: 'toEnding', address: address('campaign', { ending: chapter.id }) }
    : toLevel(road[road.indexOf(level) + 1], chapter);
}

/** The track's next level that is still to be won, after this chapter or else before it. A side path leads back. */
export function afterEnding({ records }: Stores, chapter: Chapter): Onward {
  const road = chapter.track === 'side' ? [] : levelsOn(chapter.track);
  const later = road.slice(road.indexOf(chapter.levels[0]));
  return toLevel(firstUnfinished(records, [...later, ...road]), chapter);
}

/** Whether a chapter's ending is the campaign's too. */
export function isFinale({ records }: Stores, { track }: Chapter): boolean {
  return track === 'main' && !firstUnfinished(records, levelsOn(track));
}

export function noteEndingSeen({ settings }: Stores, chapter: Chapter): void {
  const { seen } = settings.current.peek();
  if (!seen.includes(endingId(chapter))) settings.change({ seen: [...seen, endingId(chapter)] });
}

function endingId({ id }: Chapter): string {
  return `ending/${id}`;
}
