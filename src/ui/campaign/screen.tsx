import { CHAPTERS, firstUnfinished } from '../../play/campaign/campaign.ts';
import { isFinale, noteEndingSeen } from '../../play/campaign/onward.ts';
import type { ScreenContext } from '../../play/services.ts';
import { choice } from '../../systems/address.ts';
import type { Screen } from '../pages.ts';
import { ChapterEnding } from './ending.tsx';
import { CampaignMap } from './map.tsx';

/** An ending that has not been earned opens the map. */
export function open({ params, services }: ScreenContext): Screen {
  const chapter = CHAPTERS.find(({ id }) => id === params.get('ending'));
  const track = choice(params, 'track', ['caves']) ?? (chapter?.track === 'caves' ? 'caves' : 'main');
  if (!chapter || firstUnfinished(services.records, chapter.levels))
    return () => <CampaignMap records={services.records} track={track} />;
  noteEndingSeen(services, chapter);
  services.sound([isFinale(services, chapter) ? 'journeyEnded' : 'chapterEnded']);
  return () => <ChapterEnding chapter={chapter} stores={services} />;
}
