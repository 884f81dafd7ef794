import { type Recording, readTurns, writeTurns } from '../core/formats/recording.ts';
import type { Cell } from '../core/grid.ts';
import { History, type Turn } from '../core/history.ts';
import type { GameEvent, Rules } from '../core/rules.ts';
import { withQuery } from '../systems/address.ts';
import { today } from '../systems/calendar.ts';
import { newId } from '../systems/ids.ts';
import type { Label } from '../systems/storage/label.ts';
import { type SavedRun, saves } from '../systems/storage/saves.ts';
import { Clock } from './stopwatch.ts';

/** A game about to begin, and the address that it is found at. */
export interface Entry<Setup> {
  readonly address: string;
  readonly label: Label;
  readonly setup: Setup;
  readonly assisted?: boolean;
  /** The addresses whose unfinished game this entry stands for, if they are more than its own. */
  readonly resumes?: (address: string) => boolean;
}

/** One try at one board: all that a save holds. */
export class Run<Setup, Move, Event extends GameEvent, View> {
  readonly address: string;
  readonly label: Label;
  setup: Setup;
  assisted: boolean;
  clicks: number;
  history: History<Move, Event, View>;
  id = newId();
  began = today();
  clock = new Clock();
  endings: string[] = [];
  suspects: ReadonlySet<Cell> = new Set();

  readonly #rules: Rules<Setup, Move, Event, View>;

  constructor(
    rules: Rules<Setup, Move, Event, View>,
    entry: Entry<Setup>,
    turns: readonly Turn<Move>[] = [],
  ) {
    this.#rules = rules;
    this.address = entry.address;
    this.label = entry.label;
    this.setup = entry.setup;
    this.assisted = entry.assisted ?? false;
    this.history = new History(rules.start(entry.setup), turns);
    this.clicks = turns.length;
  }

  /** Throws a Problem when the moves do not fit the board. */
  static restore<S, M, E extends GameEvent, V>(rules: Rules<S, M, E, V>, saved: SavedRun): Run<S, M, E, V> {
    const { id, began, clicks, endings } = saved;
    const run = new Run(rules, { ...saved, setup: rules.parseSetup(saved.setup) }, readTurns(rules, saved));
    run.history.seek(saved.place);
    const time = Math.max(saved.time, saved.times.at(-1) ?? 0);
    return Object.assign(run, {
      id,
      began,
      clicks,
      endings,
      clock: new Clock(time),
      suspects: new Set(saved.suspects),
    });
  }

  get over(): boolean {
    return this.history.game.status !== 'playing';
  }

  get untouched(): boolean {
    return this.history.turns.length === 0;
  }

  /** Carries the moves so far over to the same board, now that more is known of it. */
  settle(setup: Setup): void {
    this.setup = setup;
    this.history = new History(this.#rules.start(setup), this.history.played);
  }

  recording(turns = this.history.played): Recording {
    const { clicks, assisted } = this;
    const rules = this.#rules;
    return {
      rules: rules.id,
      setup: rules.writeSetup(this.setup),
      ...writeTurns(rules, turns),
      time: this.clock.now,
      clicks,
      assisted,
    };
  }

  saved(): SavedRun {
    const { id, address, label, began, endings, over, history } = this;
    return {
      ...this.recording(history.turns),
      id,
      address,
      label,
      began,
      endings,
      over,
      place: history.place,
      suspects: [...this.suspects],
    };
  }

  /** Stores the run, and gives an address that resumes it. */
  shelve(previous?: SavedRun): string {
    saves.put(this.id, { ...this.saved(), savedAt: Date.now(), previous });
    return withQuery(this.address, { game: this.id });
  }
}
