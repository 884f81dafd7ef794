import { Problem } from './problem.ts';
import { type Game, type GameEvent, wasRefused } from './rules.ts';

/** A move, and the clock's reading in milliseconds when it was made. */
export interface Turn<Move> {
  readonly move: Move;
  readonly time: number;
}

/** A game with its accepted moves and how many of them are on the board: undo, redo and a replay's scrubbing. */
export class History<Move, Event extends GameEvent, View> {
  readonly game: Game<Move, Event, View>;
  readonly turns: Turn<Move>[] = [];
  #moveIndex = 0;

  /** Plays `turns` to their end, which also proves that they belong to this game. */
  constructor(game: Game<Move, Event, View>, turns: readonly Turn<Move>[] = []) {
    this.game = game;
    for (const turn of turns) this.playOrThrow(turn);
  }

  /** How many of the turns are on the board. */
  get moveIndex(): number {
    return this.#moveIndex;
  }

  /** The turns that are on the board, without those that can be redone. */
  get played(): Turn<Move>[] {
    return this.turns.slice(0, this.#moveIndex);
  }

  play(turn: Turn<Move>): Event[] {
    const events = this.game.play(turn.move);
    if (!wasRefused(events)) {
      this.turns.length = this.#moveIndex++;
      this.turns.push(turn);
    }
    return events;
  }

  /** For a recorded move, which the game must accept. */
  playOrThrow(turn: Turn<Move>): void {
    if (wasRefused(this.play(turn))) throw new Problem('movesDoNotFit', { move: this.#moveIndex + 1 });
  }

  undo(): boolean {
    if (this.#moveIndex === 0) return false;
    this.game.undo();
    this.#moveIndex--;
    return true;
  }

  redo(): Event[] | undefined {
    return this.#moveIndex < this.turns.length
      ? this.game.play(this.turns[this.#moveIndex++].move)
      : undefined;
  }

  seek(moveIndex: number): void {
    while (this.#moveIndex > Math.max(moveIndex, 0)) this.undo();
    while (this.#moveIndex < Math.min(moveIndex, this.turns.length)) this.redo();
  }
}
