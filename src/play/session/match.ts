import { type Signal, batch, computed, signal, untracked } from '@preact/signals-core';
import { type GameEvent, type Rules, wasRefused } from '../../core/rules.ts';
import { withQuery } from '../../systems/address.ts';
import { t } from '../../systems/language.ts';
import type { Square } from '../../systems/storage/attempts.ts';
import type { Notes, SavedViewport } from '../../systems/storage/saves.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import type { TextKey } from '../../systems/text-keys.ts';
import { Autosave } from './autosave.ts';
import { type BoardFacts, Credit } from './credit.ts';
import { AttemptLog } from '../daily/attempt.ts';
import { type Ending, type Scoring, finish } from './ending.ts';
import { sentences } from '../text/figures.ts';
import { Latest } from '../latest.ts';
import type { Entry, Run } from './run.ts';
import { type Services, type ScreenContext, effectUntilLeft } from '../services.ts';
import { Announcer, type Words } from '../text/announcer.ts';

export interface Snapshot<Event, View> {
  readonly view: View;
  /** What led here. Empty after an undo or a new start. */
  readonly events: readonly Event[];
}

/** A game on the screen: its moves, undo, help, and taking a new game back. A mode adds the rest. */
export abstract class Match<Setup, Move, Event extends GameEvent, View> implements Scoring {
  readonly services: Services;
  readonly announcer = new Announcer();
  readonly snapshot: Signal<Snapshot<Event, View>>;
  readonly ending = signal<Ending | undefined>(undefined);
  readonly dayLog: AttemptLog;
  readonly credit: Credit;
  /** Cancelled by the next change to the board. */
  protected readonly position: Latest;
  readonly #rules: Rules<Setup, Move, Event, View>;
  readonly #context: ScreenContext;
  readonly #run: Signal<Run<Setup, Move, Event, View>>;
  /** Cached for each setup, since working them out takes a hash. */
  #facts: { setup: Setup; board: BoardFacts } | undefined;
  readonly #autosave: Autosave<Setup, Move, Event, View>;

  /** A subclass calls `begin` once its own fields are ready. */
  constructor(rules: Rules<Setup, Move, Event, View>, entry: Entry<Setup>, context: ScreenContext) {
    this.services = context.services;
    this.position = new Latest(context.leaving);
    this.dayLog = new AttemptLog(context.services, () => this.run);
    this.credit = new Credit(context.services.seen, this.dayLog, () => ({
      run: this.run,
      board: this.board,
    }));
    this.#rules = rules;
    this.#context = context;
    this.#autosave = new Autosave(rules, context, () => this.#run.peek());
    this.#run = signal(this.#autosave.open(entry));
    this.snapshot = signal({ view: this.run.history.game.view(), events: [] });
  }

  abstract figures(): Partial<Summary>;

  abstract submitRecords(summary: Summary): boolean;

  abstract squares(): Square[];

  /** Tells the player what a move did. */
  protected abstract narrate(events: readonly Event[]): void;

  /** The board changed, by a move, an undo or another run. */
  protected abstract changed(): void;

  protected abstract factsOf(entry: Entry<Setup>): BoardFacts;

  /** Whether the moves on the board have shown any of it. */
  protected get hasShown(): boolean {
    return this.run.hasMoves;
  }

  get board(): BoardFacts {
    const { run } = this;
    if (this.#facts?.setup !== run.setup) this.#facts = { setup: run.setup, board: this.factsOf(run) };
    return this.#facts.board;
  }

  get run(): Run<Setup, Move, Event, View> {
    return this.#run.value;
  }

  get view(): View {
    return this.snapshot.value.view;
  }

  get over(): boolean {
    return this.run.over;
  }

  get notes(): Notes {
    return this.run.notes.value;
  }

  /** An address that leads back to this very game, even once it is over. */
  get wayBack(): string {
    return withQuery(this.run.address, { game: this.run.id });
  }

  /** Whether the next undo would make a game an assisted one. Its button says so. */
  get undoAssists(): boolean {
    const { run } = this;
    void this.snapshot.value;
    return this.board.secret && run.history.moveIndex > 0 && !run.assisted;
  }

  /** The same for another try at this board. */
  get retryAssists(): boolean {
    const { secret, forgiving } = this.board;
    void this.snapshot.value;
    return secret && !forgiving && this.hasShown && !this.run.assisted;
  }

  play(move: Move): Event[] {
    const { run } = this;
    if (!run.over) run.clicks++;
    this.credit.update();
    const first = !run.hasMoves;
    const events = run.history.play({ move, time: run.stopwatch.elapsed });
    if (first && run.hasMoves) this.dayLog.firstMove();
    return this.#follow(events);
  }

  /** A key that is `held` stops at the first move, and does not run on into the game before. */
  undo(held = false): void {
    const { run, board } = this;
    const assists = this.undoAssists;
    const undone = run.history.undo();
    const previous = undone || held ? undefined : this.#autosave.takeBack();
    if (!undone && !previous) return this.announcer.show('play.nothingToUndo');
    batch(() => {
      if (previous) this.#switchTo(previous);
      else this.#show([]);
      if (undone) this.dayLog.undone();
      if (undone && board.secret) this.assist();
      this.announcer.show(() =>
        sentences(
          t(previous ? 'play.takenBack' : 'play.undone'),
          (assists || previous?.assisted) && t('play.nowAssisted'),
        ),
      );
    });
    if (previous) this.#autosave.now();
    else this.#autosave.soon();
    this.services.sound(['undone']);
  }

  redo(): void {
    const events = this.run.history.redo();
    if (events) this.#follow(events);
    else this.announcer.show('play.nothingToRedo');
  }

  /** Keeps where the player is looking, for when they come back. */
  remember(sight: SavedViewport): void {
    Object.assign(this.#run.peek().sight, sight);
    this.#autosave.onLeaving();
  }

  protected begin(welcome: Words): void {
    this.credit.begin();
    this.credit.update();
    const { touched, over, assisted } = this.run;
    if (!touched) this.announcer.show(() => sentences(welcome(), assisted && t('play.seenBefore')));
    else if (!over) this.announcer.show('play.resumed');
    this.#switchTo(this.run);
    effectUntilLeft(this.#context, () => this.credit.update());
    this.#followDay();
    this.#autosave.followOtherTabs((run) => {
      this.announcer.show();
      this.#switchTo(run);
    });
  }

  /** Help is stored before it is shown, so that no way of leaving can lose it. */
  protected assist(): void {
    this.credit.helped();
    this.#autosave.now();
  }

  protected note(notes: Notes): void {
    this.run.note(notes);
    this.#autosave.soon();
  }

  /** For what is learnt of a run after its end, such as its par. */
  protected async amend(changes: Partial<Summary>): Promise<void> {
    const [ending, { endings }] = [this.ending.peek(), this.run];
    if (ending) this.ending.value = { ...ending, summary: { ...ending.summary, ...changes } };
    this.dayLog.amend(changes);
    for (const id of endings) await this.services.archive.amend(id, changes);
  }

  /** Another try at the same board. Practice at a daily stays practice. */
  protected tryAgain(message: TextKey): void {
    const { address, label, setup, fromReplay } = this.run;
    this.replace({ address, label, setup, fromReplay: fromReplay && Boolean(this.dayLog.day) }, message);
  }

  /** Puts another game in this one's place, from where undo brings this one back. */
  protected replace(entry: Entry<Setup>, message: TextKey, waits = false): void {
    this.#autosave.replace(entry, waits, (run) => this.#switchTo(run));
    const canTakeBack = this.#autosave.previous !== undefined;
    const practice = this.dayLog.status === 'practice';
    const { assisted } = this.run;
    this.announcer.show(() =>
      sentences(
        practice ? t('daily.practice') : t(message),
        assisted && !practice && t('play.seenBefore'),
        canTakeBack && !practice && t('play.canTakeBack'),
      ),
    );
  }

  /** A daily says beforehand what it will not count for. */
  #followDay(): void {
    const { dayLog } = this;
    const status = computed(() => dayLog.status);
    effectUntilLeft(this.#context, () => {
      const now = status.value;
      if ((now === 'late' || now === 'practice') && !untracked(() => this.over))
        this.announcer.show(`daily.${now}`);
    });
  }

  #follow(events: Event[]): Event[] {
    const accepted = !wasRefused(events);
    batch(() => {
      if (accepted) this.#show(events);
      this.narrate(events);
    });
    if (accepted && this.over) this.#autosave.now();
    else if (accepted) this.#autosave.soon();
    return events;
  }

  #switchTo(run: Run<Setup, Move, Event, View>): void {
    this.services.addressBar.show(run.address, run.id);
    batch(() => {
      this.#run.value = run;
      this.credit.begin();
      this.#show([]);
    });
  }

  #show(events: readonly Event[]): void {
    const { run } = this;
    const view = run.history.game.view();
    this.position.renew();
    this.snapshot.value = { view, events };
    if (this.hasShown) this.credit.played();
    this.credit.update();
    this.changed();
    this.ending.value = run.over ? finish(this.services, this.#rules, run, view, this) : undefined;
  }
}
