import type Phaser from 'phaser';
import type { Point } from '../core/grid.ts';
import type { Tile } from '../systems/art/sheets.ts';
import type { Atlas } from './atlas.ts';
import type { Viewport } from './viewport.ts';

/** Something that moves, placed in rows and columns so that a zoom leaves its tween alone. */
export interface Sprite {
  tile: Tile;
  row: number;
  col: number;
  scale: number;
  alpha: number;
  angle: number;
}

export function sprite(tile: Tile, [row, col]: Point, look: Partial<Sprite> = {}): Sprite {
  return { tile, row, col, scale: 1, alpha: 1, angle: 0, ...look };
}

/**
 * Paints one frame after another from pooled objects: a Blitter for tiles and Images for sprites.
 * Nothing on the canvas outlives a frame, so nothing on it can disagree with the rules.
 */
export class Brush {
  readonly atlas: Atlas;
  readonly #scene: Phaser.Scene;
  readonly #viewport: Viewport;
  readonly #blitter: Phaser.GameObjects.Blitter;
  readonly #bobs: Phaser.GameObjects.Bob[] = [];
  readonly #images: Phaser.GameObjects.Image[] = [];
  #bobsUsed = 0;
  #imagesUsed = 0;

  constructor(scene: Phaser.Scene, viewport: Viewport, atlas: Atlas) {
    this.atlas = atlas;
    this.#scene = scene;
    this.#viewport = viewport;
    this.#blitter = scene.add.blitter(0, 0, atlas.texture.key);
  }

  /** The board's top left. Things are moved and the camera is not, as Canvas would scroll a Blitter twice. */
  get corner(): { x: number; y: number } {
    return this.#blitter;
  }

  paint(draw: () => void): void {
    const { left, top, cell } = this.#viewport;
    this.#blitter.setPosition((left * this.atlas.size) / cell, (top * this.atlas.size) / cell);
    this.#bobsUsed = 0;
    this.#imagesUsed = 0;
    draw();
    this.#bobs.forEach((bob, index) => bob.setVisible(index < this.#bobsUsed));
    this.#images.forEach((image, index) => image.setVisible(index < this.#imagesUsed));
  }

  tile(tile: Tile, row: number, col: number, alpha = 1): void {
    const { size } = this.atlas;
    const { turned } = this.#viewport;
    const bob = (this.#bobs[this.#bobsUsed++] ??= this.#blitter.create(0, 0));
    bob.setFrame(tile);
    bob
      .setPosition(Math.round((turned ? row : col) * size), Math.round((turned ? col : row) * size))
      .setAlpha(alpha);
  }

  sprite({ tile, row, col, scale, alpha, angle }: Sprite): void {
    const { size, texture } = this.atlas;
    const viewport = this.#viewport;
    const [y, x] = viewport.orient([row, col]);
    const image = (this.#images[this.#imagesUsed++] ??= this.#scene.add.image(0, 0, texture.key));
    image.setFrame(tile).setPosition(this.corner.x + (x + 0.5) * size, this.corner.y + (y + 0.5) * size);
    // From afar, sprites keep a size that can be found.
    image
      .setScale((scale * viewport.tileSize) / viewport.cell)
      .setAlpha(alpha)
      .setAngle(angle);
  }

  destroy(): void {
    for (const object of [this.#blitter, ...this.#images]) object.destroy();
    this.atlas.texture.destroy();
  }
}
