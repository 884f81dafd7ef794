import { type Cell, DIRECTIONS, type Direction, type Size, pointOf } from '../../core/grid.ts';
import { range } from '../../core/math.ts';
import { LIGHTS } from '../../play/pictures.ts';

import { allJoints, jointsAt } from './outline.ts';
import type { Tile } from './sheets.ts';

const SLABS = ['floor slab', 'floor slab.alt'];
const SPRIGS = ['sprig1', 'sprig2', 'sprig1.flip', 'sprig2.flip'];
const ORNAMENTS = ['ornament1', 'ornament2', 'ornament1.flip', 'ornament2.flip'];
const COVERS = ['floor cover', 'floor cover.alt'];

export const MOLE: Record<Direction, Tile> = {
  w: 'mole-back',
  a: 'mole-side.flip',
  s: 'mole-front',
  d: 'mole-side',
};

/** The way down from a floor of the Descent, painted in place of `exit`. */
export const STAIRS: Tile = 'stairs';

/** A wall that joins no other, without its floor. */
export const LONE_WALL: Tile = 'wall';

/** A number below `limit` that looks random, and is always the same for one cell of one size of board. */
function scatterAt({ rows, cols }: Size, cell: Cell, limit: number): number {
  const mixed = Math.imul(cell + 31 * rows + 977 * cols, 0x9e37_79b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85eb_ca6b) >>> 16) % limit;
}

function shadeAt(size: Size, cell: Cell): number {
  const [row, col] = pointOf(size, cell);
  return (row + col) % 2;
}

/** With `bare`, the ground leaves room for a count. */
export function groundTile(size: Size, signs: ArrayLike<string>, cell: Cell, bare = false): Tile {
  const sign = signs[cell];
  if (sign === '#') return `floor wall-${jointsAt(size, signs, cell)}`;
  if (sign === 'B') return 'floor start';
  if (sign === 'E') return 'floor exit';
  const slab = SLABS[shadeAt(size, cell)];
  const sprig = SPRIGS[scatterAt(size, cell, 18)];
  return sprig && !bare ? `${slab} ${sprig}` : slab;
}

/** What grows or lies on some of the walls that show no count. */
export function ornamentTile(size: Size, signs: ArrayLike<string>, cell: Cell): Tile | undefined {
  return signs[cell] === '#' ? ORNAMENTS[scatterAt(size, cell, 14)] : undefined;
}

/** Ground that may hold a buried mine, in place of `groundTile`. A bonus, `exit` or `STAIRS` goes over it. */
export function coveredTile(size: Size, cell: Cell): Tile {
  return COVERS[shadeAt(size, cell)];
}

export function itemTile(sign: string): Tile {
  return { '!': 'mine', G: 'gem.set', L: 'lantern' }[sign] ?? sign;
}

export function comingTile(sign: string): Tile {
  return `coming-${itemTile(sign)}`;
}

/** An item that cannot be met before it moves. */
export function farTile(sign: string): Tile {
  return `${itemTile(sign)}.far`;
}

const COUNTS = {
  wall: (count: number) => `plaque d${count}.n${count}.on-wall`,
  trail: (count: number) => `trail d${count}.n${count}.alone`,
  floor: (count: number) => `d${count}.n${count}`,
  /** A badge, to be set off from the centre of whatever stands on the cell. */
  player: (count: number) => `badge d${count}.n${count}.in-badge`,
  former: (count: number) => `former d${count}.black`,
};

export function countTile(count: number, on: keyof typeof COUNTS): Tile {
  return COUNTS[on](count);
}

export function arrowTile(direction: Direction): Tile {
  return `arrow.point-${direction}`;
}

export function refundTile(steps: number): Tile {
  return `refund d${steps}.white.in-pill`;
}

/** The palette colour of a sign, for a board seen from far away. */
export const SIGN_SHADES: Record<string, string> = {
  '#': 'wall',
  '.': 'floor',
  B: 'ghost',
  E: 'helmet',
  '!': 'danger',
  R: 'r',
  F: 'f',
  H: 'h',
  T: 't',
  G: 'n6',
  L: 'helmet',
};

export const MAZE_TILES: Tile[] = [
  ...allJoints().map((joints) => `floor wall-${joints}`),
  ...SLABS.flatMap((slab) => [slab, ...SPRIGS.map((sprig) => `${slab} ${sprig}`)]),
  ...ORNAMENTS,
  ...COVERS,
  ...[...'!RFHT'].flatMap((sign) => [itemTile(sign), comingTile(sign), farTile(sign)]),
  ...Object.values(COUNTS).flatMap((tileOf) => range(9).map(tileOf)),
  ...DIRECTIONS.flatMap((direction) => [MOLE[direction], arrowTile(direction)]),
  ...range(3).map(refundTile),

  LONE_WALL,
  ...LIGHTS,
  STAIRS,
  'star',
  'clean',
  'floor',
  'floor start',
  'floor exit',
  'exit',
  'scorch',
  'mole-won',
  'mole-lost',
  'glow',
  'gem',
  'gem.set',
  'life',
  'flag',
  'ticked',
  'counted',
  'cursor',
  'hover',
  'reach',
  'burst',
  'penalty',
  'ring',
  'spark',
  'leaf',
];
