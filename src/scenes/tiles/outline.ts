// A wall's outline, by the method known as blob autotiling: each corner of a cell takes one of five
// shapes, by which of the three neighbours at that corner are walls. Where walls join, the outline runs on
// past the cell's border, so no seam shows. A place then gives the open sides their profile.
import { type Cell, type Size, contains, pointOf } from '../../core/grid.ts';
import { range } from '../../core/math.ts';

type Spot = readonly [x: number, y: number];

/** The profile of a wall's open sides. */
export interface Edge {
  /** How much is taken off an outer corner. */
  readonly corner: number;
  /** About how often the profile repeats. */
  readonly period: number;
  /** Points of one period: how far along it, from 0 to 1, and how far outward. */
  readonly profile: readonly Spot[];
  /** The points are those of cubic curves, and corners are round. */
  readonly curved?: boolean;
}

/** Clockwise from the top left, with the point of a lone wall's top. Its face and shadow fill the room below. */
const CORNERS = [
  { across: -1, down: -1, x: 7, y: 6 },
  { across: 1, down: -1, x: 57, y: 6 },
  { across: 1, down: 1, x: 57, y: 42 },
  { across: -1, down: 1, x: 7, y: 42 },
];
const SIDE = 64;
const OVERRUN = 18;

/** Four digits, one a corner: 0 outer, 1 joined across, 2 joined down, 3 inner, 4 filled. */
export type Joints = string;

export function jointsAt(size: Size, signs: ArrayLike<string>, cell: Cell): Joints {
  const [row, col] = pointOf(size, cell);
  const wall = (down: number, across: number): number =>
    Number(contains(size, [row + down, col + across]) && signs[cell + down * size.cols + across] === '#');
  let joints = '';
  for (const { across, down } of CORNERS) {
    const sides = wall(0, across) + 2 * wall(down, 0);
    joints += sides === 3 ? 3 + wall(down, across) : sides;
  }
  return joints;
}

/** After a quarter turn clockwise each corner is the next one, and what was joined across is joined down. */
export function turnedJoints(joints: Joints): Joints {
  return [3, 0, 1, 2].map((corner) => '02134'[Number(joints[corner])]).join('');
}

/** The 47 ways in which a wall can meet its neighbours. */
export function allJoints(): Joints[] {
  const around = (walls: number): string[] => range(9).map((bit) => ((walls >> bit) & 1 ? '#' : '.'));
  return [...new Set(range(512).map((walls) => jointsAt({ rows: 3, cols: 3 }, around(walls), 4)))];
}

/** Path data for the top of a wall whose cell begins at `origin`. */
export function outlineOf(joints: Joints, edge: Edge, origin: Spot = [0, 0]): string {
  const spots = CORNERS.flatMap(({ across, down, x, y }, corner) => {
    const [borderX, borderY] = [across > 0 ? SIDE : 0, down > 0 ? SIDE : 0];
    const [farX, farY] = [borderX + across * OVERRUN, borderY + down * OVERRUN];
    // prettier-ignore
    const shapes: Spot[][] = [
      [[x, y - down * edge.corner], [x - across * edge.corner, y]],
      [[farX, y], [borderX, y]],
      [[x, borderY], [x, farY]],
      [[farX, y], [borderX, y], [x, y], [x, borderY], [x, farY]],
      [[farX, farY]],
    ];
    const shape = shapes[Number(joints[corner])];
    return across === down ? shape : shape.reverse();
  });
  const write = ([x, y]: Spot): string => `${(origin[0] + x).toFixed(1)} ${(origin[1] + y).toFixed(1)}`;
  const sides = spots.map((from, index) => {
    const to = spots[(index + 1) % spots.length];
    const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
    const length = Math.hypot(dx, dy);
    if (length < 9 || [...from, ...to].some((at) => at < 0 || at > SIDE)) return `L${write(to)}`;
    if (dx && dy) return (edge.curved ? `A${length * 0.6} ${length * 0.6} 0 0 1 ` : 'L') + write(to);
    const repeats = Math.max(1, Math.round(length / edge.period));
    const height = Math.min(1, length / edge.period);
    const points = range(repeats).flatMap((repeat) =>
      edge.profile.map(([along, out]) => {
        const [forward, outward] = [(repeat + along) / repeats, (out * height) / length];
        return write([from[0] + dx * forward + dy * outward, from[1] + dy * forward - dx * outward]);
      }),
    );
    return (edge.curved ? 'C' : 'L') + points.join(' ');
  });
  return `M${write(spots[0])}${sides.join('')}z`;
}
