// What shows a way through a maze: before it is walked, and after a win.
import { DIRECTIONS, type Direction } from '../../core/grid.ts';
import { range } from '../../core/math.ts';
import type { Tile } from './sheets.ts';

/** Lights ground that can be reached before the shuffle. It goes under what lies there. */
export const REACHABLE: Tile = 'reachable';
/** The same for a wall that an R would break, which a light would only muddy. */
export const BREAKABLE: Tile = 'breakable';
/** Goes around the step on which the shuffle falls. */
export const SHUFFLE_MARK: Tile = 'shuffle-mark';
const ROUTE_DOT: Tile = 'route-dot';
/** The line of a hop is dots, and ends in an arrow that points up until it is turned. */
export const HOP_DOT: Tile = 'hop-dot';
export const HOP_ARROW: Tile = 'hop.point-w';

/** Where a hop would end. */
export const HOP_RING: Tile = 'hop-ring';
/** In the corner of each cell that a T reaches. */
export const IN_RANGE: Tile = 'in-range';

const STEP_KINDS = ['now', 'later', 'unknown', 'costly'] as const;
/** Before the shuffle, after it, past what the preview shows, or onto something that costs. */
export type StepKind = (typeof STEP_KINDS)[number];

const LAST_NUMBERED = 99;

/** A step's disc and its digits, to be painted in this order. Past 99 it is a dot. */
export function stepTiles(step: number, kind: StepKind = 'now'): Tile[] {
  if (step > LAST_NUMBERED) return [ROUTE_DOT];
  const ink = kind === 'now' || kind === 'unknown' ? 'black' : 'white';
  const digits =
    step < 10
      ? [`d${step}.${ink}.shrunk`]
      : [`d${Math.floor(step / 10)}.${ink}.step-tens`, `d${step % 10}.${ink}.step-ones`];
  return [`step-${kind}`, ...digits];
}

/** A cell of a won route: a line from its centre to each side named. With none, a dot. */
export function routeTile(sides: readonly Direction[]): Tile {
  const arms = DIRECTIONS.filter((direction) => sides.includes(direction));
  return ['line-rim', 'line']
    .flatMap((part) => [`${part}-hub`, ...arms.map((direction) => `${part}.point-${direction}`)])
    .join(' ');
}

export const ROUTE_TILES: Tile[] = [
  REACHABLE,
  BREAKABLE,
  SHUFFLE_MARK,
  ROUTE_DOT,
  ...STEP_KINDS.flatMap((kind) => range(LAST_NUMBERED).flatMap((step) => stepTiles(step + 1, kind))),
  HOP_DOT,
  HOP_ARROW,
  HOP_RING,
  IN_RANGE,
  ...range(16).map((sides) => routeTile(DIRECTIONS.filter((_, bit) => (sides >> bit) & 1))),
];
