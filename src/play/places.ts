import type { Services } from './services.ts';

/** Where a board can be set. Each place has its own walls, floor and backdrop, by day and by night. */
export const PLACES = [
  'garden',
  'orchard',
  'castle',
  'ruins',
  'shore',
  'marsh',
  'snow',
  'observatory',
  'burrow',
  'cave',
  'crystal',
  'magma',
  'gallery',
  'mill',
  'vault',
  'starfall',
  // Minesweeper's plain grey skin.
  'classic',
] as const;

export type Place = (typeof PLACES)[number];

export const DEFAULT_PLACE: Place = 'garden';

/** Where every Minesweeper board is set: in a game, a replay, a drill or an analysis. */
export function minesPlace({ settings }: Services): Place | undefined {
  return settings.current.value.classicSkin ? 'classic' : undefined;
}
