import chapters from '../../../assets/levels/campaign.json';
import type { Label } from '../../core/formats/label.ts';
import { sumBy } from '../../core/math.ts';
import { award } from '../../core/maze/stars.ts';
import { RECORD, type Records } from '../../systems/storage/records.ts';
import type { KeysUnder } from '../../systems/text-keys.ts';
import type { Place } from '../places.ts';

export interface CampaignLevel {
  readonly id: KeysUnder<'campaign.levels'>;
  /** Where mines are unseen, the target. A cave has neither. */
  readonly par?: number;
}

/** The campaign's main path, its side paths, or the Descent's lessons. */
export type Track = 'main' | 'side' | 'caves';

export interface Chapter {
  readonly id: KeysUnder<'campaign.chapters'>;
  readonly track: Track;
  readonly place: Place;
  readonly levels: readonly CampaignLevel[];
}

export const CHAPTERS = chapters as readonly Chapter[];
/** The levels of every track. */
export const CAMPAIGN = CHAPTERS.flatMap(({ levels }) => levels);

export function chaptersOn(...tracks: Track[]): Chapter[] {
  return CHAPTERS.filter(({ track }) => tracks.includes(track));
}

export function levelsOn(...tracks: Track[]): CampaignLevel[] {
  return chaptersOn(...tracks).flatMap(({ levels }) => levels);
}

/** Side paths can be taken in any order, so they have letters. */
export function chapterNumber(chapter: Chapter): string {
  const index = chaptersOn(chapter.track).indexOf(chapter);
  return chapter.track === 'side' ? String.fromCharCode('A'.charCodeAt(0) + index) : String(index + 1);
}

/** From 1 on each track, and from A1, B1 and so on along the side paths. */
export function levelNumber(level: CampaignLevel): string {
  const chapter = chapterOf(level.id)!;
  return chapter.track === 'side'
    ? `${chapterNumber(chapter)}${chapter.levels.indexOf(level) + 1}`
    : String(levelsOn(chapter.track).indexOf(level) + 1);
}

export function chapterOf(levelId: string): Chapter | undefined {
  return CHAPTERS.find(({ levels }) => levels.some(({ id }) => id === levelId));
}

export function campaignLevelOf({ kind, name }: Label): CampaignLevel | undefined {
  return kind === 'campaign' ? CAMPAIGN.find(({ id }) => id === name) : undefined;
}

export interface LevelProgress {
  readonly best?: number;
  readonly stars: number;
  readonly medal: boolean;
}

/** A win with help earns the one star for finishing. */
export function progressAt(records: Records, { id, par }: CampaignLevel): LevelProgress {
  const key = RECORD.campaign(id);
  const [best, missed] = [records.get(key), records.get(RECORD.starsMissed(key))];
  if (best !== undefined && par !== undefined) return { best, ...award(best, par, true) };
  if (missed !== undefined) return { stars: 3 - missed, medal: false };
  return { stars: records.get(RECORD.assisted(key)) === undefined ? 0 : 1, medal: false };
}

export function starsEarned(records: Records, levels: readonly CampaignLevel[]): number {
  return sumBy(levels, (level) => progressAt(records, level).stars);
}

export function firstUnfinished(
  records: Records,
  levels: readonly CampaignLevel[],
): CampaignLevel | undefined {
  return levels.find((level) => progressAt(records, level).stars === 0);
}
