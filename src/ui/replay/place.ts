// The address follows a paused replay, so that a reload or a step back finds the same move.
import type { Pictures } from '../../play/pictures.ts';
import type { Review } from '../../play/replay/review.ts';
import { type ScreenContext, addressWriter, effectUntilLeft } from '../../play/services.ts';
import { wholeNumber, withQuery } from '../../systems/address.ts';

/** Plays the replay, unless its address names a move to wait at. */
export function begin({ playback }: Review<keyof Pictures>, context: ScreenContext): void {
  const { params } = context;
  if (params.has('move')) playback.seek(wholeNumber(params, 'move'));
  else playback.play();
  const showLater = addressWriter(context);
  const opened = location.hash;
  effectUntilLeft(context, () => playback.playing.value || showLater(atMove(opened, playback.moveIndex)));
}

/** The game that the replay was opened from, or else the menu. */
export function wayBack({ params }: ScreenContext): string {
  const from = params.get('from');
  return from?.startsWith('#/') ? from : '#/';
}

export function atMove(hash: string, move: number): string {
  return withQuery(hash.replace(/&move=\d+/, ''), { move });
}
