// On an upright screen a wide board is shown turned a quarter clockwise. A mirror image would reverse its wheels.
import { signal } from '@preact/signals-core';
import type { Direction, Point } from '../core/grid.ts';

/** Whether the board on the screen is turned. The rules never know: only presses and words are translated. */
export const isTurned = signal(false);

export const CLOCKWISE: Record<Direction, Direction> = { w: 'd', d: 's', s: 'a', a: 'w' };
const ANTICLOCKWISE: Record<Direction, Direction> = { d: 'w', s: 'd', a: 's', w: 'a' };

export function toScreen(direction: Direction): Direction {
  return isTurned.value ? CLOCKWISE[direction] : direction;
}

export function toBoard(direction: Direction): Direction {
  return isTurned.value ? ANTICLOCKWISE[direction] : direction;
}

export function offsetOnBoard([down, across]: Point): Point {
  return isTurned.value ? [-across, down] : [down, across];
}
