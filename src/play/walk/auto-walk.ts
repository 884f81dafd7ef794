import { type Direction, beside } from '../../core/grid.ts';
import type { PreviewedMove } from '../../core/maze/preview/path.ts';
import { type MazeView, isCovered, lookAhead, shouldSpendH } from '../../core/maze/view.ts';
import type { Halt } from './halt.ts';
import type { PlayedMaze } from './played-maze.ts';

const STRIDE_MS = 110;

/** Whether a step surely costs no more than itself: no bump, no R, no explosion and no covered ground without a tick. */
export function isClear({ view, marks, closed }: PlayedMaze, direction: Direction): boolean {
  if (closed || ['edge', 'wall', 'lantern', 'mine'].includes(lookAhead(view, direction))) return false;
  const cell = beside(view, view.position, direction)!;
  const { flags, ticks } = marks.value;
  return !flags.has(cell) && (!isCovered(view, cell) || ticks.has(cell));
}

/** Walks the mole along a way, a step at a time, until anything else happens. */
export class AutoWalk {
  readonly #maze: PlayedMaze;
  readonly #halt: Halt;
  #cancelStride: (() => void) | undefined;

  constructor(maze: PlayedMaze, halt: Halt) {
    this.#maze = maze;
    this.#halt = halt;
  }

  /** It stops short of a wall or a mine, unless the player has `agreed` to a way that showed it. A way may end on covered ground. */
  walk(way: readonly PreviewedMove[], agreed: boolean): void {
    const maze = this.#maze;
    const { page, clock } = maze.services;
    const stride = (index: number, expected: MazeView): void => {
      const { view } = maze;
      if (index === way.length || view !== expected || page.hidden.value || page.behindDialog.value) return;
      const { move, outcome } = way[index];
      if (this.#halt.drops()) return;
      if (move.kind === 'step') {
        const cell = beside(view, view.position, move.direction)!;
        // Any step before has given the reminder already.
        if (!maze.keepsH && shouldSpendH(view) && cell === view.exit)
          return index === 0 ? maze.announcer.show('maze.spendH') : undefined;
        const isLast = index === way.length - 1 && !maze.marks.value.flags.has(cell);
        const isMeant = (agreed && outcome !== 'walked') || (isLast && isCovered(view, cell));
        if (!isClear(maze, move.direction) && !isMeant) return maze.announcer.show('play.maze.stoppedShort');
      } else if (move.kind !== 'wait') return;
      maze.play(move);
      const after = maze.view;
      this.#cancelStride = clock.after(STRIDE_MS + this.#halt.turnLeft, () => stride(index + 1, after));
    };
    stride(0, maze.view);
  }

  stop(): void {
    this.#cancelStride?.();
  }
}
