import type { Cell } from '../core/grid.ts';
import type { EditorPicture } from '../play/pictures.ts';
import { BoardScene } from './board-scene.ts';
import { type Brush, sprite } from './brush.ts';
import { MAZE_TILES, MOLE, SIGN_SHADES, groundTile, itemTile } from './tiles/maze.ts';

export class EditorScene extends BoardScene<EditorPicture> {
  protected readonly tiles = MAZE_TILES;

  protected paintCell(brush: Brush, cell: Cell, row: number, col: number): void {
    const { view } = this.picture;
    const sign = view.signs[cell];
    brush.tile(groundTile(view, view.signs, cell), row, col);
    if (sign === 'B') brush.tile(MOLE.s, row, col);
    else if ('!RFHT'.includes(sign)) brush.tile(itemTile(sign), row, col);
  }

  protected paintOver(brush: Brush): void {
    brush.sprite(sprite('cursor', this.pointOf(this.picture.cursor)));
  }

  protected shadeOf(cell: Cell): string {
    return SIGN_SHADES[this.picture.view.signs[cell]];
  }
}
