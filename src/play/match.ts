import { type Signal, batch, signal } from '@preact/signals';
import { type GameEvent, type Rules, wasRefused } from '../core/rules.ts';
import { showAddress, withQuery } from '../systems/address.ts';
import { fingerprint } from '../systems/ids.ts';
import { t } from '../systems/language.ts';
import { play, prepareSound } from '../systems/sound.ts';
import { type KeptGame, type Summary, keepGames } from '../systems/storage/archive.ts';
import { type SavedRun, latestSaves, pruneSaves, saves } from '../systems/storage/saves.ts';
import { Latest } from '../systems/worker/solver.ts';
import { type Entry, Run } from './run.ts';
import { Voice } from './voice.ts';

/** Saving waits this long, so that it never stands between a key and its frame. Leaving the page saves at once. */
const SAVE_DELAY_MS = 250;

export interface Moment<Event, View> {
  readonly view: View;
  /** What led here. Empty after an undo or a new start. */
  readonly events: readonly Event[];
}

export type Score = Pick<Summary, 'mode' | 'kind' | 'score' | 'par' | 'bbbv' | 'clicks'> & {
  newBest: boolean;
};

export interface Ending extends KeptGame {
  readonly newBest: boolean;
}

/** How the player came to a game's screen. */
export interface Visit {
  /** The one save that is meant, finished or not. Otherwise the address picks the latest unfinished one. */
  readonly game?: string;
  /** The level in the editor that is being test-played. */
  readonly editing?: string;
  readonly leaving: AbortSignal;
}

export function visitOf(params: URLSearchParams, leaving: AbortSignal): Visit {
  return { game: params.get('game') ?? undefined, editing: params.get('editing') ?? undefined, leaving };
}

/** What both games do around their rules: undo, saving, taking a new game back, and keeping the finished ones. */
export abstract class Match<Setup, Move, Event extends GameEvent, View> {
  readonly voice = new Voice();
  readonly moment: Signal<Moment<Event, View>>;
  readonly assisted = signal(false);
  readonly ending = signal<Ending | undefined>(undefined);
  run: Run<Setup, Move, Event, View>;

  /** Cancelled by the next change to the board. */
  protected readonly position: Latest;
  readonly #rules: Rules<Setup, Move, Event, View>;
  readonly #visit: Visit;
  #previous: SavedRun | undefined;
  #saveTimer: number | undefined;

  /** A subclass calls `begin` once its own fields are ready. */
  constructor(rules: Rules<Setup, Move, Event, View>, entry: Entry<Setup>, visit: Visit) {
    const { leaving } = visit;
    this.#rules = rules;
    this.#visit = visit;
    this.position = new Latest(leaving);
    this.run = this.#resume(entry) ?? new Run(rules, entry);
    this.moment = signal({ view: this.run.history.game.view(), events: [] });

    const saveOnLeaving = (): void => {
      if (this.#saveTimer !== undefined || this.timed) this.#save();
    };
    addEventListener('pagehide', saveOnLeaving, { signal: leaving });
    document.addEventListener('visibilitychange', saveOnLeaving, { signal: leaving });
    leaving.addEventListener('abort', saveOnLeaving);
    saves.watchOtherTabs((id) => id === this.run.id && this.#followOtherTab(), leaving);
  }

  /** Tells the player what a move did. */
  protected abstract narrate(events: readonly Event[]): void;
  /** The board changed, by a move, an undo or another run. */
  protected abstract changed(before: View): void;
  /** Submits the finished game's records, and sums it up. */
  protected abstract score(): Score;
  protected abstract get undoIsHelp(): boolean;

  /** Whether the clock is running, so that a save differs even without a move. */
  protected get timed(): boolean {
    return false;
  }

  get view(): View {
    return this.moment.value.view;
  }

  get over(): boolean {
    return this.run.over;
  }

  /** An address that leads back to this very game, even once it is over. */
  get wayBack(): string {
    return withQuery(this.run.address, { editing: this.#visit.editing, game: this.run.id });
  }

  play(move: Move): Event[] {
    const { run } = this;
    if (!run.over) run.clicks++;
    return this.#follow(run.history.play({ move, time: run.clock.now }));
  }

  /** A key that is `held` stops at the first move, and does not run on into the game before. */
  undo(held = false): void {
    batch(() => {
      if (this.run.history.undo()) {
        if (this.undoIsHelp) this.assist();
        this.#show([]);
        this.voice.say(t('play.undone'));
      } else if (this.#previous && !held) {
        this.#takeBack(this.#previous);
      } else {
        return this.voice.say(t('play.nothingToUndo'));
      }
      play(['undone']);
    });
  }

  redo(): void {
    const events = this.run.history.redo();
    if (events) this.#follow(events);
    else this.voice.say(t('play.nothingToRedo'));
  }

  protected begin(): void {
    pruneSaves();
    prepareSound();
    this.#switchTo(this.run);
    this.#cancelSaving();
  }

  protected assist(): void {
    this.run.assisted = this.assisted.value = true;
    this.saveSoon();
  }

  /** Puts another game in this one's place, from where undo brings this one back. */
  protected replace(entry: Entry<Setup>, message: string): void {
    const { run } = this;
    // A game of another kind, such as the daily, stays where its own address finds it.
    if (run.label.kind === entry.label.kind) saves.remove(run.id);
    else this.#save();
    if (!run.untouched) this.#previous = run.saved();
    this.#switchTo(new Run(this.#rules, entry));
    this.#save();
    this.voice.say(this.#previous ? `${message} ${t('play.canTakeBack')}` : message);
  }

  protected saveSoon(): void {
    this.#saveTimer ??= window.setTimeout(() => this.#save(), SAVE_DELAY_MS);
  }

  #follow(events: Event[]): Event[] {
    batch(() => {
      if (!wasRefused(events)) this.#show(events);
      this.narrate(events);
    });
    return events;
  }

  #show(events: readonly Event[]): void {
    const before = this.moment.peek().view;
    this.position.renew();
    this.moment.value = { view: this.run.history.game.view(), events };
    this.changed(before);
    this.ending.value = this.over ? this.#finish() : undefined;
    this.saveSoon();
  }

  /** An ending is known by its moves, so reaching it again, by redo or by coming back, stores nothing more. */
  #finish(): Ending {
    const { run } = this;
    run.clock.stopAt(run.history.turns[run.history.place - 1].time);
    const recording = run.recording();
    const id = fingerprint([run.id, ...recording.moves].join(' '));
    const { newBest, ...score } = this.score();
    const again = (run.endings[0] ?? id) !== id;
    const summary = {
      ...score,
      id,
      again,
      run: run.id,
      date: Date.now(),
      label: run.label,
      won: run.history.game.status === 'won',
    };
    if (!run.endings.includes(id)) {
      run.endings.push(id);
      void keepGames([{ summary, recording }]);
    }
    return { summary, recording, newBest };
  }

  /** The game that is left stays among the unfinished ones, if it has any moves. */
  #takeBack(previous: SavedRun): void {
    const run = this.#restore(saves.get(previous.id) ?? previous, this.run.id);
    if (!run) return;
    // A second try at the same board has shown the player more of it.
    run.assisted ||= this.undoIsHelp && previous.setup === this.#rules.writeSetup(this.run.setup);
    this.#previous = undefined;
    this.#save();
    this.#switchTo(run);
    this.#save();
    this.voice.say(t('play.takenBack'));
  }

  /** Two tabs on one game stay one game, so that neither loses the other's moves nor learns its mines for free. */
  #followOtherTab(): void {
    const save = saves.get(this.run.id);
    const run = save && this.#restore(save, save.id);
    if (run) this.#switchTo(run);
    else if (this.undoIsHelp && !this.run.untouched) this.assist();
    this.#cancelSaving();
  }

  #switchTo(run: Run<Setup, Move, Event, View>): void {
    this.run = run;
    showAddress(withQuery(run.address, { editing: this.#visit.editing }));
    batch(() => {
      this.assisted.value = run.assisted;
      this.#show([]);
    });
  }

  #resume({
    address,
    resumes = (other) => other === address,
  }: Entry<Setup>): Run<Setup, Move, Event, View> | undefined {
    const candidates = latestSaves().filter((save) => save.rules === this.#rules.id && resumes(save.address));
    const save = candidates.find(({ id }) => id === this.#visit.game) ?? candidates.find(({ over }) => !over);
    const run = save && this.#restore(save, save.id);
    if (run) this.#previous = save.previous;
    return run;
  }

  #restore(saved: SavedRun, storedAt: string): Run<Setup, Move, Event, View> | undefined {
    try {
      return Run.restore(this.#rules, saved);
    } catch {
      saves.setAside(storedAt);
      return undefined;
    }
  }

  #save(): void {
    this.#cancelSaving();
    if (this.run.untouched && !this.#previous) saves.remove(this.run.id);
    else this.run.shelve(this.#previous);
  }

  #cancelSaving(): void {
    clearTimeout(this.#saveTimer);
    this.#saveTimer = undefined;
  }
}
