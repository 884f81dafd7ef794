import Phaser from 'phaser';
import type { Point } from '../core/grid.ts';
import type { Atlas } from './atlas.ts';
import { Damage, type Stamp, blend } from './damage.ts';
import type { Tile } from './tiles/sheets.ts';
import type { Viewport } from './viewport.ts';

/** Something that moves, placed in rows and columns so that a zoom leaves its tween alone. */
export interface Sprite {
  tile: Tile;
  row: number;
  col: number;
  scale: number;
  alpha: number;
  angle: number;
  /** From its place, in cells as the screen has them, whichever way the board lies. */
  dx: number;
  dy: number;
}

export function sprite(tile: Tile, [row, col]: Point, look: Partial<Sprite> = {}): Sprite {
  return { tile, row, col, scale: 1, alpha: 1, angle: 0, dx: 0, dy: 0, ...look };
}

/** What can be painted with: a brush, or one that moves what it is given. */
export type Painter = Pick<Brush, 'tile' | 'sprite'>;

/** A pooled object, and the square of the canvas that it now covers. */
interface Pooled<Thing> extends Stamp {
  readonly thing: Thing;
}

/**
 * Paints one frame after another from pooled objects: a Blitter for tiles and Images for sprites.
 * Each frame is described in full, so nothing on the canvas can fall out of step with the rules.
 */
export class Brush {
  readonly atlas: Atlas;
  readonly damage = new Damage();
  readonly #scene: Phaser.Scene;
  readonly #viewport: Viewport;
  readonly #blitter: Phaser.GameObjects.Blitter;
  readonly #bobs: Pooled<Phaser.GameObjects.Bob>[] = [];
  readonly #images: Pooled<Phaser.GameObjects.Image>[] = [];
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
    const needed = this.#clipToDamage();
    this.#bobs.forEach((bob, index) => bob.thing.setVisible(index < this.#bobsUsed && needed(bob)));
    this.#images.forEach((image, index) => image.thing.setVisible(index < this.#imagesUsed && needed(image)));
  }

  tile(tile: Tile, row: number, col: number, alpha = 1): void {
    const { size } = this.atlas;
    const { turned, across, left, top } = this.#viewport;
    const bob = (this.#bobs[this.#bobsUsed++] ??= pooled(this.#blitter.create(0, 0)));
    const x = Math.round((turned ? across - 1 - row : col) * size);
    const y = Math.round((turned ? col : row) * size);
    const frame = this.atlas.texture.get(tile);
    bob.thing.setFrame(frame).setPosition(x, y).setAlpha(alpha);
    stamp(bob, left + x, top + y, size, blend(lookOf(frame), alpha));
  }

  sprite({ tile, row, col, scale, alpha, angle, dx, dy }: Sprite): void {
    const { size, texture } = this.atlas;
    const viewport = this.#viewport;
    const [down, across] = viewport.orient([row, col]);
    const [x, y] = [this.corner.x + (across + dx + 0.5) * size, this.corner.y + (down + dy + 0.5) * size];
    const image = (this.#images[this.#imagesUsed++] ??= pooled(this.#scene.add.image(0, 0, texture.key)));
    // From afar, sprites keep a size that can be found.
    const shownScale = (scale * viewport.tileSize) / viewport.cell;
    image.thing.setFrame(tile).setPosition(x, y).setScale(shownScale).setAlpha(alpha).setAngle(angle);
    // Room for any turn, and for the smoothing at its edges.
    const side = size * shownScale * Math.SQRT2 + 2;
    stamp(
      image,
      x - side / 2,
      y - side / 2,
      side,
      [side, alpha, angle].reduce(blend, lookOf(image.thing.frame)),
    );
  }

  destroy(): void {
    this.#blitter.destroy();
    for (const { thing } of this.#images) thing.destroy();
    this.atlas.texture.destroy();
  }

  /** WebGL redraws everything anyway, and stamps are exact only while tiles are drawn at their own size. */
  #clipToDamage(): (stamp: Stamp) => boolean {
    const { renderer } = this.#scene;
    const { left, top, cell, distant } = this.#viewport;
    if (!(renderer instanceof Phaser.Renderer.Canvas.CanvasRenderer) || distant || cell !== this.atlas.size) {
      this.damage.forget();
      return () => true;
    }
    const context = renderer.gameContext;
    context.save();
    context.resetTransform();
    this.#scene.game.events.once(Phaser.Core.Events.POST_RENDER, () => context.restore());
    const stamps = [...this.#bobs.slice(0, this.#bobsUsed), ...this.#images.slice(0, this.#imagesUsed)];
    return this.damage.clip(context, { x: left, y: top, side: cell }, stamps);
  }
}

function pooled<Thing>(thing: Thing): Pooled<Thing> {
  return { thing, x: 0, y: 0, side: 0, look: 0 };
}

function stamp(on: Stamp, x: number, y: number, side: number, look: number): void {
  on.x = x;
  on.y = y;
  on.side = side;
  on.look = look;
}

/** A tile is known by its place in the atlas. */
function lookOf({ cutX, cutY }: Phaser.Textures.Frame): number {
  return blend(blend(1, cutX), cutY);
}
