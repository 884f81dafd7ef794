import { type ReadonlySignal, computed, signal } from '@preact/signals';
import type { Cell } from '../../core/grid.ts';
import type { Camera } from '../../scenes/camera.ts';
import type { Viewport } from '../../scenes/viewport.ts';
import { CELL_SIZES, withCellSize } from '../../systems/storage/settings.ts';
import type { Surface } from '../../systems/input/gestures.ts';
import { Pace } from '../../systems/input/pace.ts';
import type { Spot } from '../../systems/input/spots.ts';
import { change, settings } from '../../systems/storage/browser.ts';
import { isTurned } from '../../systems/upright.ts';

/** What stands around the board closes in on it, but leaves this many CSS pixels for the message. */
const NARROWEST = 480;
const HIDDEN = 'display:none';

const device = (length: number): number => length * devicePixelRatio;
const onCanvas = ({ x, y }: Spot): Spot => ({ x: device(x), y: device(y) });

/** The page's side of a scene's camera: it speaks in CSS pixels, and keeps the cell size in the settings. */
export class BoardView implements Surface {
  readonly cellSize: ReadonlySignal<number | undefined>;
  readonly atEase = signal(true);
  readonly pace = new Pace();
  /** Styles, which the page takes without a render. */
  readonly scrollbars = { x: signal(HIDDEN), y: signal(HIDDEN) };
  readonly holdStyle = signal(HIDDEN);

  readonly #scene: string;
  /** Missing until Phaser has loaded. */
  #camera: Camera | undefined;

  constructor(scene: string) {
    this.#scene = scene;
    this.cellSize = computed(() => settings.value.cellSizes[scene]);
  }

  /** Returns how to let go of it. */
  attach(camera: Camera): () => void {
    this.#camera = camera;
    const stop = this.cellSize.subscribe(
      (size) => size === camera.viewport.chosenSize || camera.resize(size),
    );
    return () => {
      stop();
      isTurned.value = false;
    };
  }

  get holdMs(): number {
    return settings.peek().holdMs;
  }

  step(way: 1 | -1): void {
    this.#choose((camera) => camera.step(way));
  }

  fit(): void {
    this.#choose((camera) => camera.resize(undefined));
  }

  zoom(factor: number, around: Spot): void {
    this.#choose((camera) => camera.zoom(factor, onCanvas(around)));
  }

  approach(around: Spot): boolean {
    const small = settings.peek().tapZooms && this.#viewport.cell < Math.round(device(CELL_SIZES.finger));
    if (small) this.#choose((camera) => camera.approach(onCanvas(around)));
    return small;
  }

  pan(dx: number, dy: number): boolean {
    const { left, top } = this.#viewport;
    this.#camera!.pan(device(dx), device(dy));
    return left !== this.#viewport.left || top !== this.#viewport.top;
  }

  /** Brings the place at this share of the board's width or height to the middle. */
  scrollTo(axis: 'x' | 'y', share: number): void {
    const { start, board, canvas } = spanOf(this.#viewport, axis);
    const shift = canvas / 2 - share * board - start;
    this.#camera!.pan(axis === 'x' ? shift : 0, axis === 'y' ? shift : 0);
  }

  cellAt({ x, y }: Spot): Cell | undefined {
    return this.#viewport.cellAt(device(x), device(y));
  }

  press(spot: Spot): void {
    this.#camera!.press(onCanvas(spot));
  }

  hover(spot: Spot | undefined): void {
    this.#camera!.hover = spot && onCanvas(spot);
  }

  showHold(spot: Spot | undefined): void {
    this.holdStyle.value = spot ? `translate:${spot.x}px ${spot.y}px` : HIDDEN;
    if (spot) navigator.vibrate?.(15);
  }

  /** After each frame. */
  drew(): void {
    this.atEase.value = this.#viewport.atEase;
    isTurned.value = this.#viewport.turned;
    for (const axis of ['x', 'y'] as const) {
      const { start, board, canvas } = spanOf(this.#viewport, axis);
      this.scrollbars[axis].value =
        board > canvas ? `--from:${(-100 * start) / board}%;--length:${(100 * canvas) / board}%` : HIDDEN;
    }
  }

  get #viewport(): Viewport {
    return this.#camera!.viewport;
  }

  #choose(zoom: (camera: Camera) => void): void {
    if (!this.#camera) return;
    zoom(this.#camera);
    const size = this.#viewport.chosenSize;
    if (size !== this.cellSize.peek())
      change({ cellSizes: withCellSize(settings.peek().cellSizes, this.#scene, size) });
  }
}

/** Tells the styles where the board lies: its frame is CSS, and the clock, message and panel keep beside it. */
export function placeFrame(element: HTMLElement, viewport: Viewport): void {
  const [x, y] = [spanOf(viewport, 'x'), spanOf(viewport, 'y')];
  setLengths(element, { x: x.start, y: y.start, width: x.board, height: y.board });
  element.toggleAttribute('data-turned', viewport.turned);
  setLengths(element.closest('main')!, {
    'spare-x': Math.max(0, x.canvas - Math.max(x.board, device(NARROWEST))) / 2,
    beside: Math.max(0, x.start),
    'spare-y': Math.max(0, y.start),
  });
}

function spanOf(viewport: Viewport, axis: 'x' | 'y'): { start: number; board: number; canvas: number } {
  const { left, top, cell, across, down, width, height } = viewport;
  return axis === 'x'
    ? { start: left, board: cell * across, canvas: width }
    : { start: top, board: cell * down, canvas: height };
}

function setLengths(element: HTMLElement, lengths: Record<string, number>): void {
  const style = Object.entries(lengths)
    .map(([name, length]) => `--${name}:${length / devicePixelRatio}px`)
    .join(';');
  if (element.getAttribute('style') !== style) element.setAttribute('style', style);
}
