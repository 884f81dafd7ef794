import { type Direction, beside } from '../../core/grid.ts';
import type { ForecastMove } from '../../core/maze/forecast.ts';
import { type MazeView, lookAhead, shouldSpendH } from '../../core/maze/view.ts';
import type { PlayedMaze } from './played-maze.ts';

const STRIDE_MS = 110;

/** Whether a step costs no more than itself: no bump, no R and no explosion. */
export function isClear({ view, flags, over }: PlayedMaze, direction: Direction): boolean {
  const blocked = ['edge', 'wall', 'mine'].includes(lookAhead(view, direction));
  return !over && !blocked && !flags.value.has(beside(view, view.position, direction)!);
}

/** Walks the mole along a way, a step at a time, until anything else happens. */
export class Walker {
  readonly #maze: PlayedMaze;
  #cancelStride: (() => void) | undefined;

  constructor(maze: PlayedMaze) {
    this.#maze = maze;
  }

  /** It stops short of a wall or a mine, unless the player has `agreed` to a way that showed it. */
  walk(way: readonly ForecastMove[], agreed: boolean): void {
    const maze = this.#maze;
    const { page, clock } = maze.services;
    const stride = (index: number, expected: MazeView): void => {
      const { view } = maze;
      if (index === way.length || view !== expected || page.hidden.value || page.behindDialog.value) return;
      const { move, cell, wall, met } = way[index];
      // The step before has said that the H should be used first.
      if (move.kind !== 'step' || (shouldSpendH(view) && cell === view.exit)) return;
      if (!isClear(maze, move.direction) && !(agreed && (wall || met)))
        return maze.voice.say('play.maze.stoppedShort');
      maze.play(move);
      const after = maze.view;
      this.#cancelStride = clock.after(STRIDE_MS, () => stride(index + 1, after));
    };
    stride(0, maze.view);
  }

  halt(): void {
    this.#cancelStride?.();
  }
}
