import type { Direction } from '../../core/grid.ts';

/** A point on the screen. */
export interface Spot {
  readonly x: number;
  readonly y: number;
}

/** The longest pause within a double tap or click. */
export const DOUBLE_MS = 500;

/** Never zero, since a pinch divides by it. */
export function gap(a: Spot, b: Spot): number {
  return Math.max(Math.hypot(a.x - b.x, a.y - b.y), 1);
}

export function directionOf(dx: number, dy: number): Direction {
  if (Math.abs(dx) > Math.abs(dy)) return dx < 0 ? 'a' : 'd';
  return dy < 0 ? 'w' : 's';
}
