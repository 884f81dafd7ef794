import { type Signal, signal } from '@preact/signals';
import { History, type Turn } from '../core/history.ts';
import type { Game, GameEvent } from '../core/rules.ts';
import type { Moment } from './match.ts';

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];

/** A recorded game of either mode, with a place in it that moves by itself or by hand. */
export class Playback<Move, Event extends GameEvent, View> {
  readonly moment: Signal<Moment<Event, View> & { readonly place: number }>;
  readonly playing = signal(false);
  readonly speed = signal(1);
  readonly turns: readonly Turn<Move>[];
  /** The view after the last move. */
  readonly ending: View;

  readonly #history: History<Move, Event, View>;
  #timer: number | undefined;

  /** Throws a Problem when the turns do not fit the game. */
  constructor(game: Game<Move, Event, View>, turns: readonly Turn<Move>[], leaving: AbortSignal) {
    this.turns = turns;
    this.#history = new History(game, turns);
    this.ending = game.view();
    this.#history.seek(0);
    this.moment = signal({ view: game.view(), events: [], place: 0 });
    leaving.addEventListener('abort', () => this.pause());
  }

  get place(): number {
    return this.moment.value.place;
  }

  /** The recorded clock at a place. */
  timeAt(place: number): number {
    return this.turns[place - 1]?.time ?? 0;
  }

  play(): void {
    if (this.place === this.turns.length) this.seek(0);
    this.playing.value = true;
    this.#schedule(performance.now());
  }

  pause(): void {
    clearTimeout(this.#timer);
    this.playing.value = false;
  }

  seek(place: number): void {
    this.pause();
    this.#go(place);
  }

  setSpeed(speed: number): void {
    this.speed.value = speed;
    if (this.playing.value) this.#schedule(performance.now());
  }

  /** Each move is timed from when the last was due, so that late timers do not add up. */
  #schedule(lastDue: number): void {
    clearTimeout(this.#timer);
    const { place } = this;
    if (place === this.turns.length) return this.pause();
    const due = lastDue + (this.timeAt(place + 1) - this.timeAt(place)) / this.speed.value;
    this.#timer = window.setTimeout(() => {
      this.#go(place + 1);
      this.#schedule(due);
    }, due - performance.now());
  }

  /** A single step forward keeps its events, and so its animation. */
  #go(place: number): void {
    const history = this.#history;
    const events = place === history.place + 1 ? history.redo() : undefined;
    history.seek(place);
    this.moment.value = { view: history.game.view(), events: events ?? [], place: history.place };
  }
}
