import { type Cell, DIRECTIONS, type Direction, type Size, contains } from '../../core/grid.ts';
import { range } from '../../core/range.ts';
import { type Tile } from './sheets.ts';

/** Each part of a wall, and the neighbours that must all be walls for it to be drawn. */
const AROUND = [
  [0, -1],
  [0, 1],
  [-1, 0],
  [1, 0],
  [-1, -1],
  [-1, 1],
  [1, -1],
  [1, 1],
];
const PARTS = Object.entries({
  left: 0b1,
  right: 0b10,
  up: 0b100,
  down: 0b1000,
  'up-left': 0b1_0101,
  'up-right': 0b10_0110,
  'down-left': 0b100_1001,
  'down-right': 0b1000_1010,
});

const WALLS = range(256).map((walls) => {
  const parts = PARTS.filter(([, needs]) => (walls & needs) === needs).map(([part]) => `wall-${part}`);
  return ['floor', 'wall', ...parts].join(' ');
});

export const MOLE: Record<Direction, Tile> = {
  w: 'mole-back',
  a: 'mole-side.flip',
  s: 'mole-front',
  d: 'mole-side',
};

/** With `bare`, a wall leaves room for its count. */
export function groundTile(size: Size, signs: ArrayLike<string>, cell: Cell, bare = false): Tile {
  const row = Math.floor(cell / size.cols);
  const col = cell % size.cols;
  const sign = signs[cell];
  if (sign === 'B') return 'floor start';
  if (sign === 'E') return 'floor exit';
  if (sign !== '#') return (row + col) % 2 ? 'floor-alt' : 'floor';
  let walls = 0;
  AROUND.forEach(([down, across], bit) => {
    if (contains(size, [row + down, col + across]) && signs[cell + down * size.cols + across] === '#')
      walls |= 1 << bit;
  });
  return bare ? WALLS[walls] : `${WALLS[walls]} leaves`;
}

export function itemTile(sign: string): Tile {
  return sign === '!' ? 'mine' : sign;
}

export function comingTile(sign: string): Tile {
  return `coming-${itemTile(sign)}`;
}

export function countTile(count: number, on: 'wall' | 'trail' | 'player'): Tile {
  if (on === 'wall') return count === 0 ? 'd0.white.faint.alone' : `d${count}.white.raised`;
  return on === 'trail' ? `trail d${count}.n${count}.alone` : `trail.shrunk d${count}.n${count}.shrunk`;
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
};

export const MAZE_TILES: Tile[] = [
  ...new Set(WALLS.flatMap((wall) => [wall, `${wall} leaves`])),
  ...[...'!RFHT'].flatMap((sign) => [itemTile(sign), comingTile(sign)]),
  ...range(9).flatMap((count) => [
    countTile(count, 'wall'),
    countTile(count, 'trail'),
    countTile(count, 'player'),
  ]),
  ...DIRECTIONS.flatMap((direction) => [MOLE[direction], arrowTile(direction)]),
  ...range(3).map(refundTile),
  'floor',
  'floor-alt',
  'floor start',
  'floor exit',
  'mole-won',
  'flag',
  'cursor',
  'reach',
  'clue',
  'burst',
  'penalty',
  'ring',
  'spark',
  'leaf',
];
