import type { Cell } from '../core/grid.ts';
import type { EditorPicture } from '../play/pictures.ts';
import { BoardScene } from './board-scene.ts';
import { type Brush, type Painter, sprite } from './brush.ts';
import { paintBeams, paintLanterns, paintRim, paintVeinCounts, paintVeins } from './maze/cave.ts';
import { eachCellInSight, sightOf, within } from './maze/sight.ts';
import { CAVE_TILES, fixedSigns, veinTile } from './tiles/cave.ts';
import { LONE_WALL, MAZE_TILES, MOLE, SIGN_SHADES, groundTile, itemTile } from './tiles/maze.ts';

export class EditorScene extends BoardScene<EditorPicture> {
  protected readonly tiles = [...MAZE_TILES, ...CAVE_TILES];

  #fixedSigns = fixedSigns(this.picture.view);

  protected paintCell(brush: Brush, cell: Cell, row: number, col: number): void {
    brush.tile(groundTile(this.picture.view, this.#fixedSigns, cell), row, col);
  }

  protected paintOver(brush: Brush): void {
    if (!this.viewport.distant) this.#paintThings(within(sightOf(this.viewport), brush));
    brush.sprite(sprite('cursor', this.pointOf(this.picture.cursor)));
  }

  protected override animate(before: EditorPicture): void {
    if (this.picture.view !== before.view) this.#fixedSigns = fixedSigns(this.picture.view);
  }

  #paintThings(brush: Painter): void {
    const { view, looseVein } = this.picture;
    const cave = { view, isDone: () => false, isBare: (cell: Cell) => view.signs[cell] === '.' };
    paintBeams(brush, cave);
    paintVeins(brush, cave);
    if (looseVein !== undefined) brush.tile(veinTile(view.rules.veins.length), ...this.pointOf(looseVein));
    for (const wheel of view.rules.wheels) paintRim(brush, view, wheel, 0);
    eachCellInSight(this.viewport, view, (cell, row, col) => {
      const sign = view.signs[cell];
      if (sign === 'B') brush.tile(MOLE.s, row, col);
      else if ('!RFHTG'.includes(sign)) brush.tile(itemTile(sign), row, col);
      else if (sign !== this.#fixedSigns[cell]) brush.tile(LONE_WALL, row, col);
    });
    paintLanterns(brush, cave);
    paintVeinCounts(brush, cave);
  }

  protected shadeOf(cell: Cell): string {
    return SIGN_SHADES[this.picture.view.signs[cell]];
  }
}
