import { Route, User } from 'lucide-preact';
import type { Recording } from '../../core/formats/recording.ts';
import { parRecording, reviewMaze } from '../../play/maze/review.ts';
import type { Visit } from '../../play/services.ts';
import { address } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import type { Screen } from '../pages.ts';
import { Button } from '../parts/buttons.tsx';
import { begin } from '../replay/place.ts';
import { Viewer } from '../replay/viewer.tsx';

export async function openReplay(recording: Recording, visit: Visit): Promise<Screen> {
  const { params } = visit;
  const par = params.get('route') === 'par' ? await parRecording(recording, visit) : undefined;
  const review = reviewMaze(par?.recording ?? recording, !par, visit);
  const other = address('replay', { ...Object.fromEntries(params), route: !par && 'par', move: false });
  begin(review, visit);
  return () => (
    <Viewer
      review={review}
      visit={visit}
      buried={recording.rules === 'buried/1'}
      heading={par && t(par.name)}
    >
      <Button
        icon={par ? User : Route}
        label={t(par ? 'replay.playersRun' : 'replay.solversRoute')}
        href={other}
      />
    </Viewer>
  );
}
