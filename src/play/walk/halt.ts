import type { DescentEvent } from '../../core/descent/rules.ts';
import type { Cell } from '../../core/grid.ts';
import { type MazeView, isCovered } from '../../core/maze/view.ts';
import type { PlayedMaze } from './played-maze.ts';

interface Surprise {
  /** How long it takes to see what happened. */
  readonly ms: number;
  /** Every move, or only one onto covered ground. */
  readonly stops: 'all' | 'covered';
}

/** Presses closer together than this are one burst, which a halt of all moves outlasts. */
const BURST_MS = 250;

function surpriseOf({ kind }: DescentEvent, view: MazeView): Surprise | undefined {
  if (kind === 'exploded' && view.rules.unseen) return { ms: 700, stops: 'all' };
  return undefined;
}

/** After a surprise, the presses that were already on their way are dropped. They leave the message as it is. */
export class Halt {
  readonly #maze: PlayedMaze;
  #until = { all: -Infinity, covered: -Infinity };

  constructor(maze: PlayedMaze, leaving: AbortSignal) {
    this.#maze = maze;
    const stop = maze.snapshot.subscribe(({ events, view }) => {
      // An undo or another run has no events, and takes the surprise away.
      if (events.length === 0) this.#until = { all: -Infinity, covered: -Infinity };
      for (const event of events) {
        const surprise = surpriseOf(event, view);
        if (surprise) this.#until[surprise.stops] = maze.services.clock.uptime() + surprise.ms;
      }
    });
    leaving.addEventListener('abort', stop);
  }

  /** Whether to drop a press, which would enter `target` if it has one. */
  drops(target?: Cell): boolean {
    const now = this.#maze.services.clock.uptime();
    if (now >= this.#until.all)
      return now < this.#until.covered && target !== undefined && isCovered(this.#maze.view, target);
    this.#until.all = Math.max(this.#until.all, now + BURST_MS);
    return true;
  }
}
