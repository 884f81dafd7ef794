import chapters from '../../../assets/levels/campaign.json';
import type { Label } from '../../core/formats/label.ts';
import { award } from '../../core/maze/stars.ts';
import { RECORD, type Records } from '../../systems/storage/records.ts';
import type { KeysUnder } from '../../systems/text-keys.ts';
import type { Place } from '../places.ts';

export interface CampaignLevel {
  readonly id: KeysUnder<'campaign.levels'>;
  /** Where mines are unseen, the target. */
  readonly par: number;
}

export interface Chapter {
  readonly id: KeysUnder<'campaign.chapters'>;
  readonly act: KeysUnder<'campaign.acts'>;
  readonly place: Place;
  readonly levels: readonly CampaignLevel[];
}

export const CHAPTERS = chapters as readonly Chapter[];
export const CAMPAIGN = CHAPTERS.flatMap(({ levels }) => levels);

export function chapterOf(levelId: string): Chapter | undefined {
  return CHAPTERS.find(({ levels }) => levels.some(({ id }) => id === levelId));
}

export function campaignLevelOf({ kind, name }: Label): CampaignLevel | undefined {
  return kind === 'campaign' ? CAMPAIGN.find(({ id }) => id === name) : undefined;
}

export interface Progress {
  readonly best?: number;
  readonly stars: number;
  readonly medal: boolean;
}

/** A win with help earns the one star for finishing. */
export function progressAt(records: Records, { id, par }: CampaignLevel): Progress {
  const key = RECORD.campaign(id);
  const best = records.get(key);
  if (best !== undefined) return { best, ...award(best, par, true) };
  return { stars: records.get(RECORD.assisted(key)) === undefined ? 0 : 1, medal: false };
}

export function starsEarned(records: Records, levels: readonly CampaignLevel[] = CAMPAIGN): number {
  return levels.reduce((sum, level) => sum + progressAt(records, level).stars, 0);
}

export function firstUnfinished(
  records: Records,
  levels: readonly CampaignLevel[] = CAMPAIGN,
): CampaignLevel | undefined {
  return levels.find((level) => progressAt(records, level).stars === 0);
}
