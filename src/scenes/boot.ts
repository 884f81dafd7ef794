import { signal } from '@preact/signals';
import Phaser from 'phaser';
import type { Picture, Pictures } from '../play/pictures.ts';
import { type BoardScene, type Host, SCENE_KEY } from './board-scene.ts';
import { EditorScene } from './editor-scene.ts';
import { MazeScene } from './maze-scene.ts';
import { MinesScene } from './mines-scene.ts';

const SCENES: {
  [Name in keyof Pictures]: new (host: Host, picture: Pictures[Name]) => BoardScene<Pictures[Name]>;
} = {
  maze: MazeScene,
  mines: MinesScene,
  editor: EditorScene,
};

/**
 * The page's one Phaser game. Its own loop stays asleep: a frame is drawn on request,
 * and then again only for as long as something moves.
 */
export class Stage {
  /** From when the browser takes the canvas's context away until it gives it back. */
  readonly blank = signal(false);
  readonly #game: Phaser.Game;
  #scene: BoardScene<Picture> | undefined;
  #frameRequested = false;

  constructor(game: Phaser.Game) {
    this.#game = game;
    const lose = (): void => void (this.blank.value = true);
    const restore = (): void => {
      this.blank.value = false;
      this.#scene?.refit();
    };
    game.renderer.on(Phaser.Renderer.Events.LOSE_WEBGL, lose);
    game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, restore);
    game.canvas.addEventListener('contextlost', lose);
    game.canvas.addEventListener('contextrestored', restore);
  }

  /** Fills `parent` with a scene, until `leaving` fires. */
  open<Name extends keyof Pictures>(
    name: Name,
    picture: Pictures[Name],
    parent: HTMLElement,
    page: Omit<Host, 'requestFrame'>,
    leaving: AbortSignal,
  ): BoardScene<Pictures[Name]> {
    const game = this.#game;
    const scene = new SCENES[name](
      Object.assign(page, { requestFrame: () => this.#requestFrame() }),
      picture,
    );
    parent.append(game.canvas);
    this.#resize(parent);
    game.scene.add(SCENE_KEY, scene, true);
    this.#scene = scene;

    const refit = (): void => {
      this.#resize(parent);
      scene.refit();
      // Resizing blanks the canvas, and waiting for the next frame would show that.
      game.loop.tick();
    };
    const observer = new ResizeObserver(refit);
    observer.observe(parent);
    onRatioChange(refit, leaving);
    leaving.addEventListener('abort', () => {
      observer.disconnect();
      game.scene.remove(SCENE_KEY);
      game.canvas.remove();
      this.#scene = undefined;
    });
    return scene;
  }

  /** Game coordinates are device pixels. The zoom must be set after the size, or it is applied twice. */
  #resize({ clientWidth, clientHeight }: HTMLElement): void {
    const [width, height] = [clientWidth, clientHeight].map((side) =>
      Math.max(1, Math.round(side * devicePixelRatio)),
    );
    this.#game.scale.resize(width, height);
    this.#game.scale.setZoom(1 / devicePixelRatio);
  }

  #requestFrame(): void {
    if (this.#frameRequested) return;
    this.#frameRequested = true;
    requestAnimationFrame(() => {
      this.#frameRequested = false;
      this.#game.loop.tick();
      if (this.#scene?.moving) this.#requestFrame();
    });
  }
}

export async function boot(): Promise<Stage> {
  const game = await new Promise<Phaser.Game>((resolve) => {
    void new Phaser.Game({
      type: hasGraphicsCard() ? Phaser.WEBGL : Phaser.CANVAS,
      parent: null,
      transparent: true,
      banner: false,
      autoFocus: false,
      input: { keyboard: false, mouse: false, touch: false, gamepad: false },
      scale: { mode: Phaser.Scale.NONE, width: 1, height: 1, expandParent: false },
      render: { antialiasGL: false },
      callbacks: { postBoot: resolve },
    });
  });
  game.loop.sleep();
  return new Stage(game);
}

/** WebGL in software is many times slower than Canvas, and Phaser's AUTO would still choose it. */
function hasGraphicsCard(): boolean {
  const gl = document.createElement('canvas').getContext('webgl');
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  const renderer = String(gl?.getParameter(info?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
  gl?.getExtension('WEBGL_lose_context')?.loseContext();
  return Boolean(gl) && !/swiftshader|llvmpipe|software|basic render/i.test(renderer);
}

/** A window dragged to another screen changes its pixel ratio and not its size. */
function onRatioChange(listener: () => void, leaving: AbortSignal): void {
  const changed = (): void => {
    listener();
    onRatioChange(listener, leaving);
  };
  matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener('change', changed, {
    once: true,
    signal: leaving,
  });
}
