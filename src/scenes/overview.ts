import Phaser from 'phaser';
import { type Cell, type Size, area, pointOf } from '../core/grid.ts';
import type { Viewport } from './viewport.ts';

const KEY = 'overview';

/** A whole board as one texture of a pixel a cell: what is drawn when tiles would be too many and too small. */
export class Overview {
  readonly image: Phaser.GameObjects.Image;
  readonly #texture: Phaser.Textures.CanvasTexture;

  constructor(scene: Phaser.Scene, { across, down }: Viewport) {
    this.#texture = scene.textures.createCanvas(KEY, across, down)!;
    this.image = scene.add.image(0, 0, KEY).setOrigin(0).setDepth(-1);
  }

  /** `shadeOf` names a colour of the palette. */
  fill(board: Size, viewport: Viewport, shadeOf: (cell: Cell) => string): void {
    const style = getComputedStyle(document.body);
    const { context, imageData } = this.#texture;
    const colours: Record<string, Uint8ClampedArray> = {};
    // The canvas parses it, since the minifier may write a colour in any of CSS's ways.
    const colourOf = (shade: string): Uint8ClampedArray => {
      context.fillStyle = style.getPropertyValue(`--${shade}`);
      context.fillRect(0, 0, 1, 1);
      return context.getImageData(0, 0, 1, 1).data;
    };
    for (let cell = 0; cell < area(board); cell++) {
      const shade = shadeOf(cell);
      const [y, x] = viewport.orient(pointOf(board, cell));
      imageData.data.set((colours[shade] ??= colourOf(shade)), (y * viewport.across + x) * 4);
    }
    this.#texture.putData(imageData, 0, 0).refresh().setFilter(Phaser.Textures.FilterMode.NEAREST);
  }

  destroy(): void {
    this.image.destroy();
    this.#texture.destroy();
  }
}
