import chapters from '../../../assets/levels/campaign.json';
import { award } from '../../core/maze/stars.ts';
import { RECORD, type Records } from '../../systems/storage/records.ts';
import type { KeysUnder } from '../../systems/text-keys.ts';

export interface CampaignLevel {
  readonly id: KeysUnder<'campaign.levels'>;
  readonly par: number;
}

export interface Chapter {
  readonly id: KeysUnder<'campaign.chapters'>;
  readonly levels: readonly CampaignLevel[];
}

export const CHAPTERS = chapters as readonly Chapter[];
export const CAMPAIGN = CHAPTERS.flatMap(({ levels }) => levels);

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

export function starsEarned(records: Records): number {
  return CAMPAIGN.reduce((sum, level) => sum + progressAt(records, level).stars, 0);
}
