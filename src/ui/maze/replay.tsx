import { Route, User } from 'lucide-preact';
import { type MazeReplay, parReplay, reviewMaze } from '../../play/maze/review.ts';
import type { ScreenContext } from '../../play/services.ts';
import { address } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import type { Screen } from '../pages.ts';
import { Button } from '../parts/buttons.tsx';
import { begin } from '../replay/place.ts';
import { Viewer } from '../replay/viewer.tsx';

export async function openReplay(replay: MazeReplay, context: ScreenContext): Promise<Screen> {
  const { params } = context;
  const par = params.get('route') === 'par' ? await parReplay(replay, context) : undefined;
  const review = reviewMaze(par?.replay ?? replay, !par, context);
  const other = address('replay', { ...Object.fromEntries(params), route: !par && 'par', move: false });
  const { rules, cave } = review.picture.peek().view;

  begin(review, context);
  return () => (
    <Viewer review={review} context={context} buried={rules.covered} heading={par && t(par.name)}>
      {!cave && (
        <Button
          icon={par ? User : Route}
          label={t(par ? 'replay.playersRun' : 'replay.solversRoute')}
          href={other}
        />
      )}
    </Viewer>
  );
}
