import { Route, User } from 'lucide-preact';
import type { Recording } from '../../core/formats/recording.ts';
import { reviewDescent, reviewTarget } from '../../play/descent/review.ts';
import type { ScreenContext } from '../../play/services.ts';
import { type Query, address, go, wholeNumber } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import type { Screen } from '../pages.ts';
import { Button } from '../parts/buttons.tsx';
import { begin } from '../replay/place.ts';
import { Viewer } from '../replay/viewer.tsx';

export async function openReplay(recording: Recording, context: ScreenContext): Promise<Screen> {
  const query: Query = { ...Object.fromEntries(context.params), move: false };
  const floor = context.params.has('floor') ? wholeNumber(context.params, 'floor') : 1;
  if (query.route === 'par') {
    const route = await reviewTarget(recording, floor, context);
    begin(route, context);
    return () => (
      <Viewer review={route} context={context} heading={t('replay.targetRoute')}>
        <Button
          icon={User}
          label={t('replay.playersRun')}
          href={address('replay', { ...query, route: false })}
        />
      </Viewer>
    );
  }
  const review = reviewDescent(recording, context);
  review.seekFloor(floor);
  begin(review, context);
  const showRoute = (): void => go(address('replay', { ...query, floor: review.floor, route: 'par' }));
  return () => (
    <Viewer review={review} context={context} buried>
      <Button icon={Route} label={t('replay.targetRoute')} onClick={showRoute} />
    </Viewer>
  );
}
