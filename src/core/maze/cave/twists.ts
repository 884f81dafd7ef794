// What makes a buried level a cave: gems, and the three twists. Their limits, and their headers in a level's text.
import {
  type Cell,
  DIRECTIONS,
  type Point,
  type Size,
  beside,
  cellAt,
  parsePoint,
  pointOf,
} from '../../grid.ts';
import { Problem, excerpt, unlessProblem } from '../../problem.ts';
import type { Line } from '../../text/lines.ts';
import type { RuleChoices } from '../level-rules.ts';
import type { Level } from '../level.ts';
import { TurnTable, WHEEL_SIDES, type Wheel } from './wheels.ts';

export const TWISTS = ['lanterns', 'veins', 'wheels'] as const;
export type Twist = (typeof TWISTS)[number];

export const VEIN_CELLS = { min: 2, max: 12 };
export const MAX_VEINS = 6;
/** Each turn looks at every wheel, so this bounds what a long replay costs. */
export const MAX_WHEELS = 100;

export function twistsOf({ signs, rules }: Pick<Level, 'signs' | 'rules'>): Twist[] {
  const has = {
    lanterns: signs.includes('L'),
    veins: rules.veins.length > 0,
    wheels: rules.wheels.length > 0,
  };
  return TWISTS.filter((twist) => has[twist]);
}

export function isCave(level: Pick<Level, 'signs' | 'rules'>): boolean {
  return level.signs.includes('G') || twistsOf(level).length > 0;
}

/** A lantern is a wall that no R breaks. */
export function isWall(sign: string): boolean {
  return sign === '#' || sign === 'L';
}

/** The tiles in the light of the lantern on this tile, after so many turns. A wall stops it even once broken. */
export function tilesInLight(grid: Grid, table: TurnTable, lantern: Cell, turns: number): Cell[] {
  const tiles = table.tiles(turns);
  return DIRECTIONS.flatMap((direction) => {
    const ray: Cell[] = [];
    let cell = beside(grid, table.cells(turns)[lantern], direction);
    for (; cell !== undefined && !isWall(grid.signs[tiles[cell]]); cell = beside(grid, cell, direction))
      ray.push(tiles[cell]);
    return ray;
  });
}

type Grid = Size & { readonly signs: string };

/** Reads the `wheel` and `vein` headers of a level. */
export function readTwists(
  grid: Grid,
  lines: readonly (Line & { name: string })[],
): Pick<RuleChoices, 'wheels' | 'veins'> {
  const wheels: Wheel[] = [];
  const veins: Cell[][] = [];
  for (const line of lines) {
    if (line.name === 'wheel') wheels.push(readWheel(grid, line, wheels));
    else veins.push(readVein(grid, line, veins));
  }
  return { wheels, veins };
}

export function writeTwists(level: Pick<Level, 'rows' | 'cols' | 'rules'>): string[] {
  const { wheels, veins } = level.rules;
  return [
    ...wheels.map(({ top, left, side }) => `wheel: ${top},${left} ${top + side - 1},${left + side - 1}`),
    ...veins.map((cells) => `vein: ${cells.map((cell) => pointOf(level, cell).join(',')).join(' ')}`),
  ];
}

export function overlap(a: Wheel, b: Wheel): boolean {
  const meetOn = (axis: 'top' | 'left'): boolean => a[axis] < b[axis] + b.side && b[axis] < a[axis] + a.side;
  return meetOn('top') && meetOn('left');
}

function readWheel(size: Size, header: Line, earlier: readonly Wheel[]): Wheel {
  const { line, text } = header;
  const corners = readPoints(size, header);
  const [[top, left] = [0, 0], [bottom, right] = [0, 0]] = corners;
  const wheel = { top, left, side: bottom - top + 1 };
  const isSquare = corners.length === 2 && right - left + 1 === wheel.side;
  if (!isSquare || wheel.side < WHEEL_SIDES.min || wheel.side > WHEEL_SIDES.max)
    throw new Problem('badWheel', { line, text: excerpt(text), ...WHEEL_SIDES });
  if (earlier.length === MAX_WHEELS) throw new Problem('tooManyWheels', { line, max: MAX_WHEELS });
  if (earlier.some((other) => overlap(wheel, other))) throw new Problem('wheelsOverlap', { line });
  return wheel;
}

function readVein(grid: Grid, header: Line, earlier: readonly Cell[][]): Cell[] {
  const { line } = header;
  const cells = readPoints(grid, header).map((point) => cellAt(grid, point));
  if (cells.length < VEIN_CELLS.min || cells.length > VEIN_CELLS.max)
    throw new Problem('badVein', { line, count: cells.length, ...VEIN_CELLS });
  if (earlier.length === MAX_VEINS) throw new Problem('tooManyVeins', { line, max: MAX_VEINS });
  cells.forEach((cell, index) => {
    const place = pointOf(grid, cell).join(',');
    if (isWall(grid.signs[cell])) throw new Problem('veinOnWall', { line, place });
    if (cells.indexOf(cell) < index || earlier.some((vein) => vein.includes(cell)))
      throw new Problem('veinCellTwice', { line, place });
  });
  return cells.sort((a, b) => a - b);
}

function readPoints(size: Size, { line, text }: Line): Point[] {
  return text
    .split(' ')
    .filter(Boolean)
    .map((word) => {
      const point = unlessProblem(() => parsePoint(size, word));
      if (point) return point;
      throw new Problem('badCellHeader', {
        line,
        text: excerpt(word),
        lastRow: size.rows - 1,
        lastCol: size.cols - 1,
      });
    });
}
