import type { Cell } from '../../core/grid.ts';
import { type MazeView, isCovered } from '../../core/maze/view.ts';
import type { PlayedMaze } from './played-maze.ts';
import { READING_PAUSE_MS, TURN_MS, isByWheel, pauseBeforeTurn } from './turns.ts';

/** How long it takes to see that an unseen mine has exploded. */
const BLAST_MS = 700;
/** Presses closer together than this are one burst, which the halt after a blast outlasts. */
const BURST_MS = 250;
/** How long it takes to see that a wheel, away from the mole, has begun to turn. */
const NOTICE_MS = 250;

const NO_HALT = { blast: -Infinity, reading: -Infinity, costly: -Infinity, turn: -Infinity };

/** After a blast or a turn, the presses that were already on their way are dropped. They leave the message as it is. */
export class Halt {
  /** A turn has changed the ground by the mole, so a key that is still down no longer means a step. */
  endsHeldKey = false;
  readonly #maze: PlayedMaze;
  #until = { ...NO_HALT };

  constructor(maze: PlayedMaze, leaving: AbortSignal) {
    this.#maze = maze;
    let previous = maze.snapshot.peek().view;
    const stop = maze.snapshot.subscribe(({ events, view }) => {
      // An undo or another run has no events, and takes the surprise away.
      if (events.length === 0) this.#until = { ...NO_HALT };
      for (const { kind } of events) {
        if ((kind === 'exploded' || kind === 'lostLife') && view.rules.unseen)
          this.#until.blast = this.#now + BLAST_MS;
        if (kind === 'turned') this.#haltForTurn(previous, view);
      }
      previous = view;
    });
    leaving.addEventListener('abort', stop);
  }

  /** The milliseconds until the wheels are seen to stand still. */
  get turnLeft(): number {
    return Math.max(this.#until.turn - this.#now, 0);
  }

  /** Whether to drop a press, which would enter `target` if it has one. */
  drops(target?: Cell): boolean {
    const now = this.#now;
    const until = this.#until;
    if (now < until.blast) until.blast = Math.max(until.blast, now + BURST_MS);
    if (now < until.blast || now < until.reading) return true;
    const { view } = this.#maze;
    // A wall would cost an R.
    return (
      now < until.costly && target !== undefined && (isCovered(view, target) || view.signs[target] === '#')
    );
  }

  get #now(): number {
    return this.#maze.services.clock.uptime();
  }

  #haltForTurn(previous: MazeView, view: MazeView): void {
    const pause = pauseBeforeTurn(previous, view);
    const start = this.#now + pause;
    const isNear = isByWheel(view);
    // The next move would take a new count off the screen unread.
    if (pause === READING_PAUSE_MS) this.#until.reading = start;
    this.#until.turn = start + TURN_MS;
    this.#until.costly = start + (isNear ? TURN_MS : NOTICE_MS);
    this.endsHeldKey ||= isNear;
  }
}
