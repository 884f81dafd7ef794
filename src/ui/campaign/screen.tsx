import { CHAPTERS, firstUnfinished } from '../../play/campaign/campaign.ts';
import { noteEndingSeen } from '../../play/campaign/onward.ts';
import type { ScreenContext } from '../../play/services.ts';
import type { Screen } from '../pages.ts';
import { ChapterEnding } from './ending.tsx';
import { CampaignMap } from './map.tsx';

/** An ending that has not been earned opens the map. */
export function open({ params, services }: ScreenContext): Screen {
  const chapter = CHAPTERS.find(({ id }) => id === params.get('ending'));
  if (!chapter || firstUnfinished(services.records, chapter.levels))
    return () => <CampaignMap records={services.records} />;
  noteEndingSeen(services, chapter);
  services.sound([firstUnfinished(services.records) ? 'chapterEnded' : 'journeyEnded']);
  return () => <ChapterEnding chapter={chapter} stores={services} />;
}
