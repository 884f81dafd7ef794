import type { Cell, Size } from '../../core/grid.ts';
import type { Painter } from '../brush.ts';
import type { Viewport } from '../viewport.ts';

/** Whether any of a tile at this place is on the canvas. */
export type InSight = (row: number, col: number) => boolean;

/** A large maze has thousands of items and a way thousands of cells, so what is out of sight is passed over. */
export function sightOf(viewport: Viewport): InSight {
  const { first, last } = viewport.visible();
  return (row, col) => row > first[0] - 1 && row < last[0] + 1 && col > first[1] - 1 && col < last[1] + 1;
}

/** A painter that passes over what is out of sight. */
export function within(inSight: InSight, brush: Painter): Painter {
  return {
    tile: (tile, row, col, alpha) => inSight(row, col) && brush.tile(tile, row, col, alpha),
    sprite: (thing) => inSight(thing.row, thing.col) && brush.sprite(thing),
  };
}

export function eachCellInSight(
  viewport: Viewport,
  { cols }: Size,
  visit: (cell: Cell, row: number, col: number) => void,
): void {
  const { first, last } = viewport.visible();
  for (let row = first[0]; row <= last[0]; row++)
    for (let col = first[1]; col <= last[1]; col++) visit(row * cols + col, row, col);
}
