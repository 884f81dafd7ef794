import chapters from '../../../assets/levels/campaign.json';
import { award } from '../../core/maze/stars.ts';
import { RECORD, records } from '../../systems/storage/records.ts';

export interface CampaignLevel {
  readonly id: string;
  readonly par: number;
}

export const CHAPTERS: readonly { readonly id: string; readonly levels: readonly CampaignLevel[] }[] =
  chapters;
export const CAMPAIGN = CHAPTERS.flatMap(({ levels }) => levels);

export interface Progress {
  readonly best?: number;
  readonly stars: number;
  readonly medal: boolean;
}

/** A win with help earns the one star for finishing. */
export function progressAt({ id, par }: CampaignLevel): Progress {
  const key = RECORD.campaign(id);
  const best = records.get(key);
  if (best !== undefined) return { best, ...award(best, par, true) };
  return { stars: records.get(RECORD.assisted(key)) === undefined ? 0 : 1, medal: false };
}

export function starsEarned(): number {
  return CAMPAIGN.reduce((sum, level) => sum + progressAt(level).stars, 0);
}
