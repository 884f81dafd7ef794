import { type Signal, signal } from '@preact/signals-core';
import type { History, Turn } from '../../core/history.ts';
import type { GameEvent } from '../../core/rules.ts';
import type { Clock } from '../../systems/clock.ts';
import type { Snapshot } from '../session/match.ts';
import type { ScreenContext } from '../services.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** How many milliseconds a moment stays on the screen. */
type Pace<Event, View> = (snapshot: Snapshot<Event, View>) => number;

/** A recorded game of any mode, which plays by itself or is stepped by hand. */
export class Playback<Move, Event extends GameEvent, View> {
  readonly snapshot: Signal<Snapshot<Event, View> & { readonly moveIndex: number }>;
  readonly playing = signal(false);
  readonly speed = signal(1);
  readonly turns: readonly Turn<Move>[];
  /** The view after the last move. */
  readonly ending: View;

  readonly #history: History<Move, Event, View>;
  readonly #clock: Clock;
  readonly #pace: () => number | undefined;
  #cancelTimer: (() => void) | undefined;

  /** `history` stands at its end. With `pace`, the recorded clock is ignored. */
  constructor(
    history: History<Move, Event, View>,
    { services, leaving }: ScreenContext,
    pace?: Pace<Event, View>,
  ) {
    const { game } = history;
    this.turns = history.turns;
    this.#history = history;
    this.#clock = services.clock;
    this.#pace = () => pace?.(this.snapshot.peek());
    this.ending = game.view();
    this.#history.seek(0);
    this.snapshot = signal({ view: game.view(), events: [], moveIndex: 0 });
    leaving.addEventListener('abort', () => this.pause());
  }

  get moveIndex(): number {
    return this.snapshot.value.moveIndex;
  }

  get isAtEnd(): boolean {
    return this.moveIndex === this.turns.length;
  }

  /** The recorded clock after so many moves. */
  timeAt(moveIndex: number): number {
    return this.turns[moveIndex - 1]?.time ?? 0;
  }

  play(): void {
    if (this.isAtEnd) this.seek(0);
    this.playing.value = true;
    this.#schedule(this.#clock.uptime());
  }

  pause(): void {
    this.#cancelTimer?.();
    this.playing.value = false;
  }

  seek(moveIndex: number): void {
    this.pause();
    this.#go(moveIndex);
  }

  setSpeed(speed: number): void {
    this.speed.value = speed;
    if (this.playing.value) this.#schedule(this.#clock.uptime());
  }

  /** Each move is timed from when the last was due, so that late timers do not add up. */
  #schedule(lastDue: number): void {
    this.#cancelTimer?.();
    const { moveIndex } = this;
    if (moveIndex === this.turns.length) return this.pause();
    const due =
      lastDue + (this.#pace() ?? this.timeAt(moveIndex + 1) - this.timeAt(moveIndex)) / this.speed.value;
    this.#cancelTimer = this.#clock.after(due - this.#clock.uptime(), () => {
      this.#go(moveIndex + 1);
      this.#schedule(due);
    });
  }

  /** A single step forward keeps its events, and so its animation. */
  #go(moveIndex: number): void {
    const history = this.#history;
    const events = moveIndex === history.moveIndex + 1 ? history.redo() : undefined;
    history.seek(moveIndex);
    this.snapshot.value = { view: history.game.view(), events: events ?? [], moveIndex: history.moveIndex };
  }
}
