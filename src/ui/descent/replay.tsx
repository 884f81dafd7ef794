import { User } from 'lucide-preact';
import { type DescentReplay, reviewDescent, reviewGems } from '../../play/descent/review.ts';
import type { ScreenContext } from '../../play/services.ts';
import { address, wholeNumber } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import type { Screen } from '../pages.ts';
import { Button } from '../parts/buttons.tsx';
import { begin } from '../replay/place.ts';
import { Viewer } from '../replay/viewer.tsx';

export async function openReplay(replay: DescentReplay, context: ScreenContext): Promise<Screen> {
  const { params } = context;
  const floor = params.has('floor') ? wholeNumber(params, 'floor') : 1;
  if (params.get('route') === 'gems') {
    const proofs = await reviewGems(replay, floor, context);
    begin(proofs, context);
    proofs.playback.pause();
    const back = address('replay', { ...Object.fromEntries(params), move: false, route: false });
    return () => (
      <Viewer review={proofs} context={context} heading={t('descent.review.wayToGems')} buried>
        <Button icon={User} label={t('replay.playersRun')} href={back} />
      </Viewer>
    );
  }
  const review = reviewDescent(replay, context);
  review.seekFloor(floor);
  begin(review, context);
  return () => <Viewer review={review} context={context} buried />;
}
