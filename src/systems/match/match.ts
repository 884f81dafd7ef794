import { type Signal, batch, signal } from '@preact/signals';
import { type GameEvent, type Rules, wasRefused } from '../../core/rules.ts';
import { showAddress } from '../address.ts';
import { newId } from '../ids.ts';
import { t } from '../language.ts';
import { play } from '../sound.ts';
import { type KeptGame, type Summary, keepGames } from '../storage/archive.ts';
import { type SavedRun, latestSaves, pruneSaves, saves } from '../storage/saves.ts';
import { Latest } from '../worker/think.ts';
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
  #previous: SavedRun | undefined;
  #saveTimer: number | undefined;

  /** Resumes the latest unfinished game whose address passes `resumes`, or else begins `entry`. */
  constructor(
    rules: Rules<Setup, Move, Event, View>,
    entry: Entry<Setup>,
    resumes: (address: string) => boolean,
    leaving: AbortSignal,
  ) {
    this.#rules = rules;
    this.position = new Latest(leaving);
    this.run = this.#resume(resumes) ?? new Run(rules, entry);
    this.moment = signal({ view: this.run.history.game.view(), events: [] });
    this.assisted.value = this.run.assisted;
    showAddress(this.run.address);
    pruneSaves();

    const saveOnLeaving = (): void => {
      // An idle tab must not write its stale copy over what another tab has played since.
      if (this.#saveTimer !== undefined || this.timed) this.#save();
    };
    addEventListener('pagehide', saveOnLeaving, { signal: leaving });
    document.addEventListener('visibilitychange', saveOnLeaving, { signal: leaving });
    leaving.addEventListener('abort', saveOnLeaving);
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
    return this.run.history.game.status !== 'playing';
  }

  play(move: Move): Event[] {
    const { run } = this;
    if (!this.over) run.clicks++;
    return this.#follow(run.history.play({ move, time: run.clock.now }));
  }

  undo(): void {
    batch(() => {
      if (this.run.history.undo()) {
        if (this.undoIsHelp) this.assist();
        this.#show([]);
        this.voice.say(t('play.undone'));
      } else if (this.#previous) {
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

  protected assist(): void {
    this.run.assisted = this.assisted.value = true;
    this.saveSoon();
  }

  /** Puts another game in this one's place, from where undo brings this one back. */
  protected replace(entry: Entry<Setup>, message: string): void {
    if (!this.run.untouched) this.#previous = this.run.saved();
    batch(() => {
      this.#switchTo(new Run(this.#rules, entry));
      this.voice.say(this.#previous ? `${message} ${t('play.canTakeBack')}` : message);
    });
  }

  protected saveSoon(): void {
    this.#saveTimer ??= window.setTimeout(() => this.#save(), SAVE_DELAY_MS);
  }

  /** Stores a finished game again, once more is known of it. */
  protected keep(ending: Ending): void {
    this.ending.value = ending;
    void keepGames([{ summary: ending.summary, recording: ending.recording }]);
  }

  #follow(events: Event[]): Event[] {
    batch(() => {
      if (!wasRefused(events)) {
        this.#show(events);
        if (this.over) this.#finish();
      }
      this.narrate(events);
    });
    return events;
  }

  #show(events: readonly Event[]): void {
    const before = this.moment.peek().view;
    this.position.renew();
    this.ending.value = undefined;
    this.moment.value = { view: this.run.history.game.view(), events };
    this.changed(before);
    this.saveSoon();
  }

  #finish(): void {
    const { run } = this;
    run.clock.stopAt(run.history.turns[run.history.place - 1].time);
    const { newBest, ...score } = this.score();
    const won = run.history.game.status === 'won';
    const summary = { ...score, id: newId(), date: Date.now(), label: run.label, again: run.counted, won };
    run.counted = true;
    this.keep({ summary, recording: run.recording(), newBest });
  }

  #takeBack(previous: SavedRun): void {
    const run = this.#restore(previous, this.run.id);
    if (!run) return;
    // A second try at the same board has shown the player more of it.
    run.assisted ||= this.undoIsHelp && previous.setup === this.#rules.writeSetup(this.run.setup);
    this.#previous = undefined;
    this.#switchTo(run);
    this.voice.say(t('play.takenBack'));
  }

  #switchTo(run: Run<Setup, Move, Event, View>): void {
    saves.remove(this.run.id);
    this.run = run;
    this.assisted.value = run.assisted;
    showAddress(run.address);
    this.#show([]);
    this.#save();
  }

  #resume(resumes: (address: string) => boolean): Run<Setup, Move, Event, View> | undefined {
    const save = latestSaves().find(({ rules, address }) => rules === this.#rules.id && resumes(address));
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
    clearTimeout(this.#saveTimer);
    this.#saveTimer = undefined;
    const { run } = this;
    if (this.over || (run.untouched && !this.#previous)) saves.remove(run.id);
    else run.shelve(this.#previous);
  }
}
