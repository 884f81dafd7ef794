import { Face, isRevealed } from '../../core/minesweeper/position.ts';
import { clamp, range } from '../../core/math.ts';
import { LIGHTS } from '../../play/pictures.ts';
import { type Tile } from './sheets.ts';

/** By the shade of the chequer, and then once more with a tuft of grass. */
const FACES = [
  ['floor slab', 'floor turf'],
  ['floor slab.alt', 'floor turf-alt'],
  ['floor slab', 'floor turf tuft'],
].map(([floor, turf]) => {
  const tiles = range(9).map((count) => (count === 0 ? floor : `${floor} d${count}.n${count}`));
  tiles[Face.covered] = turf;
  tiles[Face.flag] = `${turf} flag`;
  tiles[Face.question] = `${turf} query.halo.raised query.white.raised`;
  tiles[Face.mine] = `${floor} mine`;
  tiles[Face.hit] = `${floor} crater burst mine.shrunk`;
  tiles[Face.wrongFlag] = `${floor} flag.faint is-wrong`;
  tiles[Face.blank] = 'floor hatching';
  return tiles;
});

export const SUNK: Tile = 'floor sunk';

export function faceTile(face: number, row: number, col: number): Tile {
  const tufted = (row * row * 3 + col * col + row * col * 5 + col) % 7 === 3;
  return FACES[(row + col) % 2 || (tufted ? 2 : 0)][face];
}

/** Only certainty shows as safe or as a mine: any other chance reads 1 to 99. */
export function oddsTile(odds: number): Tile {
  if (odds === 0) return 'is-safe';
  if (odds === 1) return 'is-mine';
  const percent = clamp(Math.round(odds * 100), 1, 99);
  const heat = `heat${[10, 25, 45, 70].filter((step) => percent >= step).length}`;
  if (percent < 10) return `${heat} d${percent}.black.alone`;
  return `${heat} d${Math.floor(percent / 10)}.black.tens d${percent % 10}.black.ones`;
}

/** The palette colour of a face, for a board seen from far away. */
export function faceShade(face: number): string {
  if (isRevealed(face)) return face === 0 ? 'floor' : 'pebble';
  if (face === Face.covered || face === Face.question) return 'turf';
  return face === Face.mine ? 'mine' : 'danger';
}

export const MINES_TILES: Tile[] = [
  ...FACES.flat(),
  ...range(99).map((percent) => oddsTile((percent + 1) / 100)),
  ...LIGHTS,
  SUNK,
  'cursor',
  'hover',
  'burst',
  'spark',
  'flag',
];
