import { type Direction, OFFSETS } from '../../core/grid.ts';
import { directionOf } from './spots.ts';

const PRESS = 0.6;
const RELEASE = 0.3;
/** How far another direction must lead to take over. */
const TURN = 0.3;
/** A stick that is let go springs past its centre for a few frames. */
const SNAPBACK_MS = 80;

/** An analogue stick as four buttons, with hysteresis: a tremble at a threshold or on a diagonal presses nothing anew. */
export class Stick {
  #held: Direction | undefined;
  #last = { direction: 'w' as Direction, time: -Infinity };

  /** The direction that is down. */
  read(x: number, y: number, time: number): Direction | undefined {
    const tilt = (direction: Direction): number => OFFSETS[direction][0] * y + OFFSETS[direction][1] * x;
    const [held, last, leading] = [this.#held, this.#last, directionOf(x, y)];
    const isSnapback = time - last.time < SNAPBACK_MS && tilt(last.direction) === -tilt(leading);
    if (tilt(leading) >= PRESS && !isSnapback && (!held || tilt(leading) - tilt(held) >= TURN))
      this.#held = leading;
    else if (held && tilt(held) < RELEASE) this.#held = undefined;
    if (this.#held) this.#last = { direction: this.#held, time };
    return this.#held;
  }
}
