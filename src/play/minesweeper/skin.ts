import type { Place } from '../places.ts';
import type { Services } from '../services.ts';

/** Where every Minesweeper board is set: in a game, a replay, a drill or an analysis. */
export function minesPlace({ settings }: Services): Place | undefined {
  return settings.current.value.classicSkin ? 'classic' : undefined;
}
