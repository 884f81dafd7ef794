// Where the campaign leads next.
import { address } from '../../systems/address.ts';
import type { Stores } from '../../systems/storage/stores.ts';
import { CAMPAIGN, type CampaignLevel, type Chapter, chapterOf, firstUnfinished } from './campaign.ts';

export interface Onward {
  readonly kind: 'nextLevel' | 'toEnding' | 'toMap';
  readonly address: string;
}

const MAP: Onward = { kind: 'toMap', address: address('campaign') };

function toLevel(level: CampaignLevel | undefined): Onward {
  return level ? { kind: 'nextLevel', address: address('maze', { campaign: level.id }) } : MAP;
}

/** A finished chapter ends after its last level, and once after whichever level finished it. */
export function afterLevel({ records, settings }: Stores, level: CampaignLevel): Onward {
  const chapter = chapterOf(level.id)!;
  const isDue = level === chapter.levels.at(-1) || !settings.current.value.seen.includes(endingId(chapter));
  return isDue && !firstUnfinished(records, chapter.levels)
    ? { kind: 'toEnding', address: address('campaign', { ending: chapter.id }) }
    : toLevel(CAMPAIGN[CAMPAIGN.indexOf(level) + 1]);
}

/** The next level that is still to be won, after this chapter or else before it. */
export function afterEnding({ records }: Stores, { levels }: Chapter): Onward {
  const later = CAMPAIGN.slice(CAMPAIGN.indexOf(levels[0]));
  return toLevel(firstUnfinished(records, [...later, ...CAMPAIGN]));
}

export function noteEndingSeen({ settings }: Stores, chapter: Chapter): void {
  const { seen } = settings.current.peek();
  if (!seen.includes(endingId(chapter))) settings.change({ seen: [...seen, endingId(chapter)] });
}

function endingId({ id }: Chapter): string {
  return `ending/${id}`;
}
