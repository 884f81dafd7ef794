import Phaser from 'phaser';
import { type Cell, type Point, pointOf } from '../core/grid.ts';
import type { Picture } from '../play/pictures.ts';
import { DEFAULT_PLACE } from '../play/places.ts';
import type { Pace } from '../systems/input/pace.ts';
import { bakeAtlas, isBakedAs } from './atlas.ts';
import { Brush, type Sprite, sprite } from './brush.ts';
import { Camera } from './camera.ts';
import { Overview } from './overview.ts';
import { Ripple } from './ripple.ts';
import type { Tile } from './tiles/sheets.ts';
import { type Viewport, turnBelowIn } from './viewport.ts';

export interface Look {
  readonly theme: string;
  readonly colourBlind: boolean;
  /** Reduced motion: every change shows at once. */
  readonly still: boolean;
}

/** What a scene needs of the page that it is shown on. */
export interface Host {
  look: Look;
  /** The player's cell size in CSS pixels, and the place that they last had at the middle of the canvas. */
  readonly opening: { readonly cellSize?: number; readonly centre?: Point; readonly closeUp?: boolean };
  readonly pace: Pace;
  requestFrame(): void;
  /** After each frame, for what the page lays around the board. */
  drew(viewport: Viewport): void;
  fail: (error: unknown) => void;
}

type Tween = Omit<Phaser.Types.Tweens.TweenBuilderConfig, 'targets'>;

/** There is one scene at a time, so they all share a key. */
export const SCENE_KEY = 'board';

const MAX_EFFECTS = 120;

/** What every board shares: fitting, zooming and following, the atlas, and passing effects. */
export abstract class BoardScene<Shown extends Picture> extends Phaser.Scene {
  readonly camera = new Camera(() => this.#host.requestFrame());
  readonly viewport = this.camera.viewport;
  protected picture: Shown;
  protected abstract readonly tiles: readonly Tile[];

  readonly #host: Host;
  readonly #effects = new Set<Sprite>();
  #brush: Brush | undefined;
  #overview: Overview | undefined;
  #overviewOf: unknown;
  #cue: ReturnType<typeof setTimeout> | undefined;
  #baking = false;
  #alive = true;

  /** A scene serves one visit to one screen, and is never restarted. */
  constructor(host: Host, picture: Shown) {
    super(SCENE_KEY);
    this.#host = host;
    this.picture = picture;
  }

  /** Draws one cell in sight. */
  protected abstract paintCell(brush: Brush, cell: Cell, row: number, col: number): void;
  /** Draws what lies over the cells. It is all that shows of the atlas from afar. */
  protected abstract paintOver(brush: Brush): void;
  protected abstract shadeOf(cell: Cell): string;
  /** Animates the way from the picture before. The game has already moved on, and never waits for it. */
  protected animate(_before: Shown): void {}

  /** The cells of a hint that the picture before did not have, the most important last. They are brought into sight. */
  protected hinted(_before: Shown): Cell[] {
    return [];
  }

  /** Whether what is being shown, such as an ending, takes its time however fast the keys come. */
  protected get momentous(): boolean {
    return false;
  }

  /** What `shadeOf` depends on. The overview is filled again only when this is another. */
  protected get shaded(): unknown {
    return this.picture.view;
  }

  protected followed(): Point {
    return this.pointOf(this.picture.focus);
  }

  create(): void {
    // Phaser times tweens by the wall clock, which can be set back, and skips the time of a slow frame.
    let last = performance.now();
    this.tweens.getDelta = () => {
      const before = last;
      last = performance.now();
      return last - before;
    };
    this.cameras.main.setOrigin(0);
    this.events.once(Phaser.Scenes.Events.DESTROY, () => {
      this.#alive = false;
      this.cancelCue();
      this.#brush?.atlas.texture.destroy();
      this.#overview?.destroy();
    });
    this.refit();
    const { cellSize, centre, closeUp = false } = this.#host.opening;
    this.viewport.closeUp = closeUp;
    this.viewport.resize(cellSize);
    this.camera.begin(this.followed(), centre);
  }

  show(picture: Shown): void {
    const before = this.picture;
    this.picture = picture;
    if (picture.view.rows !== before.view.rows || picture.view.cols !== before.view.cols) this.refit();
    if (picture.focus !== before.focus) this.camera.followAgain();
    this.camera.showHint(this.hinted(before).map((cell) => this.pointOf(cell)));
    this.animate(before);
    if (!this.momentous) this.#hurry();
    this.#host.requestFrame();
  }

  /** After a change to the canvas, the board's size or the theme. */
  refit(): void {
    const turnBelow = turnBelowIn(innerWidth, innerHeight);
    this.viewport.fit(this.picture.view, this.scale.width, this.scale.height, devicePixelRatio, turnBelow);
    this.#overview?.destroy();
    this.#overview = this.#overviewOf = undefined;
    this.#brush?.damage.forget();
    this.#host.requestFrame();
  }

  get moving(): boolean {
    return this.tweens.tweens.length > 0;
  }

  override update(): void {
    const { viewport } = this;
    this.#keepAtlasSharp().catch(this.#host.fail);
    const brush = this.#brush;
    if (!brush) return;
    this.camera.track(this.followed());
    // Until tiles of a new size are baked, the camera scales the old ones.
    this.cameras.main.setZoom(viewport.cell / brush.atlas.size);
    this.#overview?.image.setVisible(viewport.distant);
    brush.paint(() => {
      if (viewport.distant) this.#paintOverview(brush);
      else this.#paintCells(brush);
      this.paintOver(brush);
      for (const effect of this.#effects) brush.sprite(effect);
    });
    this.#host.drew(viewport);
  }

  protected pointOf(cell: Cell): Point {
    return pointOf(this.picture.view, cell);
  }

  protected get still(): boolean {
    return this.#host.look.still;
  }

  protected get pace(): Pace {
    return this.#host.pace;
  }

  protected tween(tween: Phaser.Types.Tweens.TweenBuilderConfig): void {
    // The time that the game sat idle is not this tween's.
    if (!this.moving) this.tweens.getDelta();
    // Phaser spends a tween's first step on starting it. Taking that step now lets the next frame show it under way.
    this.tweens.add(tween).update(0);
  }

  /** Acts later. Unlike a tween's delay, the wait draws no frames. One cue is pending at a time. */
  protected cue(delay: number, act: () => void): void {
    this.cancelCue();
    this.#cue = setTimeout(() => {
      act();
      this.#host.requestFrame();
    }, delay);
  }

  protected cancelCue(): void {
    clearTimeout(this.#cue);
  }

  /** Moves `target` to `values`, from wherever an earlier tween left it. */
  protected ease<Target extends object>(
    target: Target,
    values: Partial<Target>,
    duration: number,
    ease = 'Quad.out',
  ): void {
    this.tweens.killTweensOf(target);
    if (this.still) Object.assign(target, values);
    else this.tween({ targets: target, ...values, duration, ease });
  }

  /** Shows a sprite for the length of its tween. */
  protected flash(effect: Sprite, tween: Tween): void {
    if (this.still || this.#effects.size >= MAX_EFFECTS) return;
    this.#effects.add(effect);
    this.tween({
      ease: 'Quad.out',
      ...tween,
      targets: effect,
      onComplete: () => this.#effects.delete(effect),
    });
  }

  /** Throws bits outward from a cell. */
  protected scatter(tile: Tile, cell: Cell, count: number, reach: number, duration = 480): void {
    const [row, col] = this.pointOf(cell);
    for (let bit = 0; bit < count; bit++) {
      const angle = ((bit + Math.random()) / count) * 2 * Math.PI;
      const far = reach * (0.6 + 0.4 * Math.random());
      const to = { row: row + Math.sin(angle) * far, col: col + Math.cos(angle) * far };
      this.flash(sprite(tile, [row, col], { scale: 0.6 }), { ...to, scale: 0, angle: 200, duration });
    }
  }

  protected ripple(empties: readonly Cell[], from: Cell): Ripple {
    const ripple = new Ripple(this.picture.view, empties, this.pointOf(from));
    this.ease(ripple, { front: ripple.end }, ripple.duration, 'Linear');
    return ripple;
  }

  protected explode(cell: Cell): void {
    this.flash(sprite('burst', this.pointOf(cell), { scale: 0.8 }), {
      scale: 2.6,
      alpha: 0,
      angle: 25,
      duration: 450,
    });
    this.scatter('spark', cell, 8, 1.8);
  }

  /** Speeds up whatever would still be moving when the next key is due. */
  #hurry(): void {
    const room = this.pace.room(performance.now());
    for (const tween of this.tweens.getTweens())
      tween.setTimeScale(Math.max(tween.timeScale, (tween.duration - tween.elapsed) / room));
  }

  #paintCells(brush: Brush): void {
    const { first, last } = this.viewport.visible();
    const { cols } = this.picture.view;
    for (let row = first[0]; row <= last[0]; row++) {
      for (let col = first[1]; col <= last[1]; col++) this.paintCell(brush, row * cols + col, row, col);
    }
  }

  #paintOverview(brush: Brush): void {
    const overview = (this.#overview ??= new Overview(this, this.viewport));
    if (this.#overviewOf !== this.shaded)
      overview.fill(this.picture.view, this.viewport, (cell) => this.shadeOf(cell));
    this.#overviewOf = this.shaded;
    overview.image.setPosition(brush.corner.x, brush.corner.y).setScale(brush.atlas.size);
  }

  async #keepAtlasSharp(): Promise<void> {
    const { place = DEFAULT_PLACE } = this.picture;
    const { tileSize: size, turned } = this.viewport;
    const { theme, colourBlind } = this.#host.look;
    const style = { size, turned, theme, colourBlind, place };
    if (this.#baking || isBakedAs(this.#brush?.atlas, style)) return;
    this.#baking = true;
    const atlas = await bakeAtlas(this.textures, this.tiles, style);
    this.#baking = false;
    if (!this.#alive) return atlas.texture.destroy();
    this.#brush?.destroy();
    this.#brush = new Brush(this, this.viewport, atlas);
    this.#host.requestFrame();
  }
}
