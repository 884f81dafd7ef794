// A cave's wheels, lanterns and veins, in a game or in the editor.
import { type Cell, type Size, pointOf } from '../../core/grid.ts';
import type { Wheel } from '../../core/maze/cave/wheels.ts';
import type { MazeView, Patch } from '../../core/maze/view.ts';
import type { CaveBoard } from '../../play/pictures.ts';
import { type Painter, sprite } from '../brush.ts';
import { type Piece, beamOf, lanternFigure, rimOf, veinBadge, veinTile } from '../tiles/cave.ts';
import { DONE } from './ground.ts';

interface Cave {
  readonly view: CaveBoard & Partial<Pick<MazeView, 'counts'>>;
  isDone(count: Patch): boolean;
  /** Whether a vein's number would hide nothing there. */
  isBare(cell: Cell): boolean;
}

export function paintPieces(brush: Painter, pieces: readonly Piece[], isDone = false): void {
  const alpha = isDone ? DONE : 1;
  for (const { tile, at, scale, shift: [dy, dx] = [0, 0] } of pieces) {
    if (scale) brush.sprite(sprite(tile, at, { scale, alpha, dx, dy }));
    else brush.tile(tile, ...at, alpha);
  }
}

export function paintRim(brush: Painter, size: Size, wheel: Wheel, wound: number): void {
  paintPieces(brush, rimOf(size, wheel, wound));
}

/** Over open ground the light is faint, since it counts nothing there. A lantern that `rides` sheds none. */
export function paintBeams(brush: Painter, cave: Cave, rides?: ReadonlySet<Cell>): void {
  const { view } = cave;
  for (const lantern of view.cave?.lanterns.filter(({ cell }) => !rides?.has(cell)) ?? []) {
    beamOf(view, lantern).forEach((piece, index) =>
      paintPieces(brush, [piece], cave.isDone(lantern) || view.counts?.has(lantern.cells[index])),
    );
  }
}

export function paintLanterns(brush: Painter, cave: Cave): void {
  for (const lantern of cave.view.cave?.lanterns ?? []) {
    const at = pointOf(cave.view, lantern.cell);
    brush.tile(cave.isDone(lantern) ? 'lantern.spent' : 'lantern', ...at);
    paintPieces(brush, lanternFigure(lantern.mines, at), cave.isDone(lantern));
  }
}

export function paintVeins(brush: Painter, cave: Cave): void {
  cave.view.cave?.veins.forEach((vein, index) => {
    const pieces = vein.cells.map((cell) => ({ tile: veinTile(index), at: pointOf(cave.view, cell) }));
    paintPieces(brush, pieces, cave.isDone(vein));
  });
}

export function paintVeinCounts(brush: Painter, cave: Cave): void {
  cave.view.cave?.veins.forEach((vein, index) => {
    const cell = vein.cells.find((other) => cave.isBare(other)) ?? vein.cells[0];
    if (!cave.isDone(vein)) paintPieces(brush, veinBadge(index, vein.mines, pointOf(cave.view, cell)));
  });
}
