import { DIRECTIONS, type Direction, type Point } from '../../core/grid.ts';
import type { Action, Scope } from './bindings.ts';

export interface Press {
  readonly action: Action;
  /** The key is being held, as opposed to pressed afresh. */
  readonly held?: boolean;
  readonly shift?: boolean;
  /** The tick key is down, which with a direction does for a tick what Shift does for a flag. */
  readonly ticking?: boolean;
}

/** The board screen that keys and the gamepad now reach. */
export interface Controls {
  readonly scope: Scope;
  press(press: Press): void;
  /** Digits are no action and cannot be rebound: they aim a teleport or choose a brush. Returns whether it was handled. */
  digit?(digit: number): boolean;
  /** A key that points at a diagonal neighbour, by its offset. Returns whether it was handled. */
  corner?(offset: Point): boolean;
}

let current: Controls | undefined;

export function takeControls(controls: Controls): () => void {
  current = controls;
  return () => {
    if (current === controls) current = undefined;
  };
}

/** Nothing while a dialog is open. The page is asked, since a dialog's close event comes after the next key may. */
export function activeControls(): Controls | undefined {
  return openDialog() ? undefined : current;
}

export function openDialog(): HTMLDialogElement | null {
  return document.querySelector('dialog[open]');
}

export function isDirection(action: Action | undefined): action is Direction {
  return DIRECTIONS.includes(action as Direction);
}

export function mayRepeat(action: Action): boolean {
  return isDirection(action) || ['undo', 'redo', 'zoomIn', 'zoomOut'].includes(action);
}
