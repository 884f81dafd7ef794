import { Bot } from 'lucide-preact';
import type { Recording } from '../../core/formats/recording.ts';
import { parseSeed } from '../../core/random.ts';
import { fieldQuery, readField } from '../../play/minesweeper/entry.ts';
import { botRecording, reviewMines } from '../../play/minesweeper/review.ts';
import type { Visit } from '../../play/services.ts';
import { address, go, optional, withQuery } from '../../systems/address.ts';
import { newSeed } from '../../systems/ids.ts';
import { t } from '../../systems/language.ts';
import type { Screen } from '../pages.ts';
import { Button } from '../parts/buttons.tsx';
import { Viewer } from '../replay/viewer.tsx';
import { MinesFigures } from './figures.tsx';

export function openReplay(recording: Recording, visit: Visit): Screen {
  const review = reviewMines(recording, visit);
  review.playback.play();
  return () => (
    <Viewer
      review={review}
      visit={visit}
      gauges={<MinesFigures {...review.figures} />}
      odds={review.showsOdds}
    />
  );
}

/** The solver's own game. */
export async function openBot(visit: Visit): Promise<Screen> {
  const field = readField(visit);
  const seed = optional(visit.params, 'seed', parseSeed) ?? newSeed();
  const review = reviewMines(await botRecording(field, seed, visit), visit);
  const another = address('replay', { bot: 1, ...fieldQuery(field) });
  visit.services.addressBar.show(withQuery(another, { seed }));
  review.playback.play();
  return () => (
    <Viewer review={review} visit={visit} heading={t('replay.bot')} odds={review.showsOdds}>
      <Button icon={Bot} label={t('replay.another')} onClick={() => go(another)} />
    </Viewer>
  );
}
