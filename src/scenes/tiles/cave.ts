// What a cave lays over its ground. The scenes and the page's sketches place the same pieces.
import { type Cell, DIRECTIONS, type Direction, type Point, type Size, pointOf } from '../../core/grid.ts';
import { MAX_VEINS } from '../../core/maze/cave/twists.ts';
import { type Wheel, cellsOfWheel } from '../../core/maze/cave/wheels.ts';
import type { CaveView } from '../../core/maze/view.ts';
import { clamp, range } from '../../core/math.ts';
import type { CaveBoard } from '../../play/pictures.ts';
import type { Tile } from './sheets.ts';

/** A tile, which need not lie on a cell nor have a cell's size. */
export interface Piece {
  readonly tile: Tile;
  readonly at: Point;
  readonly scale?: number;
  /** Down and across the screen from there, so that a figure reads the same on a turned board. */
  readonly shift?: Point;
}

/** How far past the middle of the outermost cells a rim may lie, in cells. */
const RIM_REACH = 0.41;

/** The way that a drawing's top points on each side of a wheel, clockwise from the top. */
const SIDES: readonly Direction[] = ['w', 'd', 's', 'a'];

function rimTile(part: 'rim' | 'rim-corner' | 'rim-arrow', side: number, isWound: boolean): Tile {
  return `${part}.point-${SIDES[side]}.${isWound ? 'wound' : 'slack'}`;
}

/** A rim on the board's edge steps in, to keep off the frame and the message under it. */
function inside(at: number, length: number): number {
  return clamp(at, -RIM_REACH, length - 1 + RIM_REACH);
}

/** Four arrows chase each other round a wheel. Each step lights one, and the step after the fourth turns it. */
export function rimOf({ rows, cols }: Size, { top, left, side }: Wheel, wound: number): Piece[] {
  const [first, last] = [-0.5, side - 0.5];
  const along = (edge: number, far: number): Point => {
    const [down, across] = [
      [first, first + far],
      [first + far, last],
      [last, last - far],
      [last - far, first],
    ][edge % 4];
    return [inside(top + down, rows), inside(left + across, cols)];
  };
  const bands = range(4).flatMap((edge) =>
    range(side).map((index) => ({
      tile: rimTile(index === side - 1 ? 'rim-corner' : 'rim', edge, edge < wound),
      at: along(edge, index + 1),
    })),
  );
  const heads = range(4).map((edge) => ({
    tile: rimTile('rim-arrow', (edge + 1) % 4, edge < wound),
    at: along(edge + 1, 0.6),
  }));
  return [...bands, ...heads];
}

/** A board as the outlines of its walls see it. A wall on a wheel will leave its neighbours, so it stands alone. */
export function fixedSigns(board: CaveBoard & { readonly signs: ArrayLike<string> }): ArrayLike<string> {
  if (board.rules.wheels.length === 0) return board.signs;
  const signs = Array.from(board.signs);
  for (const wheel of board.rules.wheels)
    for (const cell of cellsOfWheel(board, wheel)) if (signs[cell] === '#') signs[cell] = '.';
  return signs;
}

export function beamOf(size: Size, { cell, cells }: CaveView['lanterns'][number]): Piece[] {
  const [row, col] = pointOf(size, cell);
  return cells.map((lit: Cell) => {
    const at = pointOf(size, lit);
    const direction = at[0] === row ? (at[1] < col ? 'a' : 'd') : at[0] < row ? 'w' : 's';
    return { tile: `beam.point-${direction}`, at };
  });
}

export function veinTile(vein: number): Tile {
  return `vein.vein${vein} ore${vein}.ore.nugget.vein${vein}`;
}

function oreTile(vein: number): Tile {
  return `ore${vein}.ore.vein${vein}`;
}

/** A number of any length in black, about as wide as one digit at `scale`. */
function figureOf(count: number, at: Point, [down, across]: Point, scale: number): Piece[] {
  const digits = [...String(count)];
  const each = (scale * 2) / (digits.length + 1);
  return digits.map((digit, index) => ({
    tile: `d${digit}.black`,
    at,
    shift: [down, across + (index - (digits.length - 1) / 2) * each * 0.42],
    scale: each,
  }));
}

export function lanternFigure(mines: number, at: Point): Piece[] {
  return figureOf(mines, at, [0.055, 0], 0.68);
}

/** A large piece of a vein's ore in the corner of one of its cells, with its count. */
export function veinBadge(vein: number, mines: number, at: Point): Piece[] {
  const shift: Point = [-0.22, 0.22];
  return [{ tile: oreTile(vein), at, shift, scale: 0.66 }, ...figureOf(mines, at, shift, 0.5)];
}

/** How many flags a count lacks, or that it has too many. */
export function lackTag(lacks: number, at: Point, down: number): Piece[] {
  const shift: Point = [down, 0.15];
  const figure =
    lacks < 0 ? [{ tile: 'is-wrong', at, shift, scale: 0.32 }] : figureOf(lacks, at, shift, 0.42);
  return [{ tile: 'tag', at, shift: [down, 0], scale: 0.8 }, ...figure];
}

export const CAVE_TILES: Tile[] = [
  ...(['rim', 'rim-corner', 'rim-arrow'] as const).flatMap((part) =>
    range(4).flatMap((side) => [rimTile(part, side, false), rimTile(part, side, true)]),
  ),
  ...DIRECTIONS.map((direction) => `beam.point-${direction}`),
  ...range(MAX_VEINS).flatMap((vein) => [veinTile(vein), oreTile(vein)]),
  ...range(10).map((digit) => `d${digit}.black`),
  'lantern',
  'lantern.spent',
  'pit',
  'tag',
  'glint',
];
