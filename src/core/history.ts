import { Problem } from './problem.ts';
import { type Game, type GameEvent, wasRefused } from './rules.ts';

/** A move, and the clock's reading in milliseconds when it was made. */
export interface Turn<Move> {
  readonly move: Move;
  readonly time: number;
}

/** A game with its accepted moves and a place among them: undo, redo and a replay's scrubbing. */
export class History<Move, Event extends GameEvent, View> {
  readonly game: Game<Move, Event, View>;
  readonly turns: Turn<Move>[] = [];
  #place = 0;

  /** Plays `turns` to their end, which also proves that they belong to this game. */
  constructor(game: Game<Move, Event, View>, turns: readonly Turn<Move>[] = []) {
    this.game = game;
    for (const turn of turns) {
      if (wasRefused(this.play(turn))) throw new Problem('movesDoNotFit', { move: this.#place + 1 });
    }
  }

  /** How many of the turns are on the board. */
  get place(): number {
    return this.#place;
  }

  /** The turns that are on the board, without those that can be redone. */
  get played(): Turn<Move>[] {
    return this.turns.slice(0, this.#place);
  }

  play(turn: Turn<Move>): Event[] {
    const events = this.game.play(turn.move);
    if (!wasRefused(events)) {
      this.turns.length = this.#place++;
      this.turns.push(turn);
    }
    return events;
  }

  undo(): boolean {
    if (this.#place === 0) return false;
    this.game.undo();
    this.#place--;
    return true;
  }

  redo(): Event[] | undefined {
    return this.#place < this.turns.length ? this.game.play(this.turns[this.#place++].move) : undefined;
  }

  seek(place: number): void {
    while (this.#place > Math.max(place, 0)) this.undo();
    while (this.#place < Math.min(place, this.turns.length)) this.redo();
  }
}
