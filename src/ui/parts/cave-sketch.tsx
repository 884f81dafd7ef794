import type { VNode } from 'preact';
import { type Cell, type Point, type Size, cellAt, pointOf } from '../../core/grid.ts';
import type { Level } from '../../core/maze/level.ts';
import { MazeGame } from '../../core/maze/rules.ts';
import { isCovered } from '../../core/maze/view.ts';
import {
  type Piece,
  beamOf,
  fixedSigns,
  lanternFigure,
  rimOf,
  veinBadge,
  veinTile,
} from '../../scenes/tiles/cave.ts';
import { LONE_WALL, MOLE, coveredTile, groundTile, itemTile } from '../../scenes/tiles/maze.ts';
import { GARDEN, type Skin, type Tile } from '../../scenes/tiles/sheets.ts';
import { Diorama } from './art.tsx';

const THINGS: Record<string, Tile> = { B: MOLE.d, E: 'exit', '#': LONE_WALL };

interface Props {
  readonly level: Level;
  /** How much of it to show, from the top left. */
  readonly size?: Size;
  readonly skin?: Skin;
}

/** A cave as it begins, without the counts of its cells. */
export function CaveSketch({ level, size = level, skin = { ...GARDEN, place: 'crystal' } }: Props): VNode {
  const view = new MazeGame({ level, seed: 0 }).view();
  const { lanterns, veins } = view.cave!;
  const fixed = fixedSigns(view);
  const at = (cell: Cell): Point => pointOf(view, cell);
  const floorAt = (cell: Cell): Tile =>
    isCovered(view, cell)
      ? coveredTile(view, cell)
      : groundTile(view, fixed, cell, true).replace(' start', ' slab');
  const things = view.signs.flatMap((sign, cell): Piece[] => {
    if (sign === '.' || fixed[cell] === '#') return [];
    return [{ tile: THINGS[sign] ?? itemTile(sign), at: at(cell) }];
  });
  const pieces = [
    ...lanterns.flatMap((lantern) => beamOf(view, lantern)),
    ...veins.flatMap(({ cells }, vein) => cells.map((cell) => ({ tile: veinTile(vein), at: at(cell) }))),
    ...level.rules.wheels.flatMap((wheel) => rimOf(view, wheel, 4)),
    ...things,
    ...lanterns.flatMap(({ cell, mines }) => lanternFigure(mines, at(cell))),
    ...veins.flatMap(({ cells, mines }, vein) => veinBadge(vein, mines, at(cells[0]))),
  ].filter(({ at: [row, col] }) => row <= size.rows - 0.5 && col <= size.cols - 0.5);
  const tileAt = (cell: Cell): Tile => floorAt(cellAt(view, pointOf(size, cell)));
  return <Diorama size={size} tileAt={tileAt} skin={skin} pieces={pieces} />;
}
