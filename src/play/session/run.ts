import { signal } from '@preact/signals-core';
import type { Label } from '../../core/formats/label.ts';
import { type Recording, playThrough, writeTurns } from '../../core/formats/recording.ts';
import { History, type Turn } from '../../core/history.ts';
import type { GameEvent, Rules } from '../../core/rules.ts';
import type { Clock } from '../../systems/clock.ts';
import { newId } from '../../systems/ids.ts';
import type { Notes, SavedRun, SavedViewport } from '../../systems/storage/saves.ts';
import { Stopwatch } from './stopwatch.ts';

/** A game about to begin, and the address that it is found at. */
export interface Entry<Setup> {
  readonly address: string;
  readonly label: Label;
  readonly setup: Setup;
  /** Taken over from a replay, and so never a daily's attempt. */
  readonly fromReplay?: boolean;
  /** Tabs that each begin a run with this id are on one game from the start. */
  readonly runId?: string;
  /** Which unfinished games this entry stands for, if not just those at its address. */
  readonly resumes?: (save: SavedRun) => boolean;
}

/** One try at one board: all that a save holds. */
export class Run<Setup, Move, Event extends GameEvent, View> {
  readonly address: string;
  readonly label: Label;
  readonly stopwatch: Stopwatch;
  readonly notes = signal<Notes>({});
  setup: Setup;
  history: History<Move, Event, View>;
  id: string;
  clicks = 0;
  refused: Recording['refused'];
  endings: string[] = [];
  readonly fromReplay: boolean;
  sight: SavedViewport = {};
  readonly #rules: Rules<Setup, Move, Event, View>;
  readonly #assisted = signal(false);
  readonly #helped = signal(false);

  constructor(
    rules: Rules<Setup, Move, Event, View>,
    entry: Entry<Setup>,
    clock: Clock,
    history = new History(rules.start(entry.setup)),
  ) {
    this.#rules = rules;
    this.fromReplay = entry.fromReplay ?? false;
    this.id = entry.runId ?? newId();
    this.address = entry.address;
    this.label = entry.label;
    this.setup = entry.setup;
    this.history = history;
    this.stopwatch = new Stopwatch(clock);
  }

  /** Throws a Problem when the moves do not fit the board. */
  static restore<S, M, E extends GameEvent, V>(
    rules: Rules<S, M, E, V>,
    saved: SavedRun,
    clock: Clock,
  ): Run<S, M, E, V> {
    const { id, address, label, clicks, refused, endings, fromReplay, sight } = saved;
    const { setup, history } = playThrough(rules, saved);
    const run = new Run(rules, { address, label, setup, fromReplay }, clock, history);
    history.seek(saved.moveIndex);
    run.stopwatch.stopAt(Math.max(saved.time, saved.times.at(-1) ?? 0));
    run.notes.value = saved.notes;
    if (saved.assisted) run.markAssisted();
    if (saved.helped) run.assist();
    return Object.assign(run, { id, clicks, refused, endings: [...endings], sight });
  }

  get over(): boolean {
    return this.history.game.status !== 'playing';
  }

  get assisted(): boolean {
    return this.#assisted.value || this.#helped.value;
  }

  /** Moves that were undone count, since they can be redone. */
  get hasMoves(): boolean {
    return this.history.turns.length > 0;
  }

  /** Whether the player has done anything that a save must keep. */
  get touched(): boolean {
    const { flags, ticks } = this.notes.value;
    return this.hasMoves || this.#helped.value || Boolean(flags?.length || ticks?.length);
  }

  assist(): void {
    this.#helped.value = true;
  }

  /** Assisted only by what was seen outside this run, which needs no save. */
  markAssisted(): void {
    this.#assisted.value = true;
  }

  note(changes: Notes): void {
    this.notes.value = { ...this.notes.peek(), ...changes };
  }

  /** Carries the moves so far over to the same board, now that more is known of it. */
  settle(setup: Setup): void {
    this.setup = setup;
    this.history = new History(this.#rules.start(setup), this.history.played);
  }

  recording(turns: readonly Turn<Move>[] = this.history.played): Recording {
    const { clicks, refused, assisted, label } = this;
    const rules = this.#rules;
    return {
      rules: rules.id,
      setup: rules.writeSetup(this.setup),
      ...writeTurns(rules, turns),
      time: this.stopwatch.elapsed,
      clicks,
      refused,
      assisted,
      label,
    };
  }

  saved(): SavedRun {
    const { id, address, label, over, fromReplay, history } = this;
    return {
      ...this.recording(history.turns),
      id,
      address,
      label,
      over,
      fromReplay,
      helped: this.#helped.peek(),
      endings: [...this.endings],
      moveIndex: history.moveIndex,
      notes: this.notes.peek(),
      sight: { ...this.sight },
    };
  }
}
