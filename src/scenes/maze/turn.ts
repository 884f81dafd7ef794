import type { Cell, Point } from '../../core/grid.ts';
import { type Wheel, turned } from '../../core/maze/cave/wheels.ts';
import { NO_MARKS } from '../../core/maze/preview/walk.ts';
import type { MazePicture } from '../../play/pictures.ts';
import { type Painter, type Sprite, sprite } from '../brush.ts';

/** Rotated tiles overlap by this much, or seams would show between them. */
const OVERLAP = 1.03;

type Layer = 'ground' | 'rim' | 'things';

/** A turn of the wheels as it is shown: first the board before it, and then a quarter of a circle. */
export class TurnAnimation {
  /** At 0 the wheels have yet to start, and at 1 they are there. */
  progress = 0;
  /** What rides round. Without it the latest picture does, from a quarter turn back. */
  before: MazePicture | undefined;
  readonly #wheels: readonly Wheel[];
  readonly #way: 1 | -1;

  /** `way` is -1 for an undo. */
  constructor(wheels: readonly Wheel[], way: 1 | -1) {
    this.#wheels = wheels;
    this.#way = way;
  }

  get isUnderWay(): boolean {
    return this.progress > 0;
  }

  /** A painter that takes what lies on a wheel round with it. The ground rotates, and things stay upright. */
  carry(brush: Painter, layer: Layer, only?: Wheel): Painter {
    const paint = (thing: Sprite, otherwise: () => void): void => {
      const wheel = only ?? this.#wheelUnder([thing.row, thing.col]);
      if (wheel) brush.sprite(this.#ride(thing, wheel, layer));
      else otherwise();
    };
    return {
      tile: (tile, row, col, alpha = 1) =>
        paint(sprite(tile, [row, col], { alpha }), () => brush.tile(tile, row, col, alpha)),
      sprite: (thing) => paint(thing, () => brush.sprite(thing)),
    };
  }

  #wheelUnder([row, col]: Point): Wheel | undefined {
    return this.#wheels.find(({ top, left, side }) =>
      [row - top, col - left].every((offset) => offset >= -0.5 && offset <= side - 0.5),
    );
  }

  #ride(thing: Sprite, { top, left, side }: Wheel, layer: Layer): Sprite {
    const eased = (1 - Math.cos(this.progress * Math.PI)) / 2;
    const degrees = 90 * this.#way * (this.before ? eased : eased - 1);
    const [sin, cos] = [Math.sin((degrees * Math.PI) / 180), Math.cos((degrees * Math.PI) / 180)];
    // A square needs more room on its way round, so it sinks a little.
    const shrink = (Math.abs(sin) + Math.abs(cos)) ** -0.6;
    const [row, col] = [top + (side - 1) / 2, left + (side - 1) / 2];
    const [down, across] = [thing.row - row, thing.col - col];
    // Ground is lit from above. It swaps its edges at full speed, where no eye sees it.
    const spin = { rim: degrees, ground: degrees - 90 * Math.round(degrees / 90), things: 0 }[layer];
    return {
      ...thing,
      row: row + (down * cos + across * sin) * shrink,
      col: col + (across * cos - down * sin) * shrink,
      scale: thing.scale * shrink * (layer === 'ground' ? OVERLAP : 1),
      angle: thing.angle + spin,
    };
  }
}

/** The board after the move and before its turn, with the marks where they then lay. */
export function pictureBeforeTurn({
  view,
  events,
  marks = NO_MARKS,
  place,
  preview,
  focus,
}: MazePicture): MazePicture {
  const before = { ...view.cave!.beforeTurn!, floor: view.floor, length: view.length };
  const back = (cells: ReadonlySet<Cell>): Set<Cell> =>
    new Set([...cells].map((cell) => turned(view, cell, -1)));
  return {
    view: before,
    events,
    place,
    preview,
    focus,
    marks: { flags: back(marks.flags), ticks: back(marks.ticks) },
  };
}
