import type { GameEvent, Rules } from '../../core/rules.ts';
import type { SavedRun } from '../../systems/storage/saves.ts';
import { type Entry, Run } from './run.ts';
import type { Services, ScreenContext } from '../services.ts';
import { latestSaves, makeRoom } from './unfinished.ts';

/** A move's save is deferred this long, so that it never delays the frame that answers the key. */
const DELAY_MS = 250;

/** Keeps one screen's run in the saves, along with the run that it replaced, and in step with other tabs. */
export class Autosave<Setup, Move, Event extends GameEvent, View> {
  /** What a restart or a new game replaced. */
  previous: SavedRun | undefined;
  readonly #rules: Rules<Setup, Move, Event, View>;
  readonly #context: ScreenContext;
  readonly #services: Services;
  readonly #current: () => Run<Setup, Move, Event, View>;
  #unsaved = false;
  #cancelTimer: (() => void) | undefined;

  constructor(
    rules: Rules<Setup, Move, Event, View>,
    context: ScreenContext,
    current: () => Run<Setup, Move, Event, View>,
  ) {
    this.#rules = rules;
    this.#context = context;
    this.#services = context.services;
    this.#current = current;
    const flush = (): void => void ((this.#unsaved || current().stopwatch.running) && this.now());
    context.services.page.onHide(flush, context.leaving);
    context.leaving.addEventListener('abort', flush);
  }

  /** The game that the address or this tab names, finished or not. Failing that, the level's latest unfinished one. */
  open(entry: Entry<Setup>): Run<Setup, Move, Event, View> {
    const { address, resumes = (save) => save.address === address } = entry;
    const meant = this.#context.params.get('game') ?? this.#services.addressBar.game();
    const candidates = latestSaves(this.#services).filter((save) => save.rules === this.#rules.id);
    const save =
      candidates.find(({ id }) => id === meant) ??
      candidates.find((other) => !other.over && !other.fromReplay && resumes(other));
    const resumed = save && this.#restore(save, save.id);
    if (resumed) this.previous = save.previous;
    const run = resumed ?? new Run(this.#rules, entry, this.#services.clock);
    makeRoom(this.#services, run.id);
    return run;
  }

  /** Two tabs on one game stay one game, so that neither loses the other's moves nor learns its mines for free. */
  followOtherTabs(follow: (run: Run<Setup, Move, Event, View>) => void): void {
    const { saves } = this.#services;
    const changed = (): void => {
      const { id } = this.#current();
      const save = saves.get(id) ?? latestSaves(this.#services).find(({ previous }) => previous?.id === id);
      const run = save && this.#restore(save, save.id);
      this.previous = save?.previous;
      if (run) follow(run);
      this.#markSaved();
    };
    saves.watchOtherTabs(() => this.#current().id, changed, this.#context.leaving);
  }

  /** Replaces the current run with `entry`. The old one stays among the unfinished if it `waits`, or is of another kind, such as the daily. */
  replace(entry: Entry<Setup>, waits: boolean, show: (run: Run<Setup, Move, Event, View>) => void): void {
    const left = this.#current();
    const stays = waits || left.label.kind !== entry.label.kind;
    if (stays) this.now();
    if (left.touched) this.previous = left.saved();
    show(new Run(this.#rules, entry, this.#services.clock));
    // In this order, a tab that loses the old save finds its successor.
    this.now();
    if (!stays) this.#services.saves.remove(left.id);
  }

  /** Gives up the run that was replaced. The current one stays among the unfinished, if it was touched. */
  takeBack(): Run<Setup, Move, Event, View> | undefined {
    const { previous } = this;
    const run =
      previous && this.#restore(this.#services.saves.get(previous.id) ?? previous, this.#current().id);
    this.previous = undefined;
    this.now();
    return run;
  }

  /** For what is not worth a write of its own, such as where the cursor is. */
  onLeaving(): void {
    this.#unsaved = true;
  }

  soon(): void {
    this.#unsaved = true;
    this.#cancelTimer ??= this.#services.clock.after(DELAY_MS, () => this.now());
  }

  now(): void {
    const { saves, clock } = this.#services;
    const [run, { previous }] = [this.#current(), this];
    this.#markSaved();
    if (run.touched || previous) saves.put(run.id, { ...run.saved(), savedAt: clock.now(), previous });
    // Race: if there are moves under this id, another tab saved first.
    else if (saves.get(run.id)?.moves.length === 0) saves.remove(run.id);
  }

  #markSaved(): void {
    this.#cancelTimer?.();
    this.#cancelTimer = undefined;
    this.#unsaved = false;
  }

  #restore(saved: SavedRun, storedAt: string): Run<Setup, Move, Event, View> | undefined {
    try {
      return Run.restore(this.#rules, saved, this.#services.clock);
    } catch {
      this.#services.saves.setAside(storedAt);
      return undefined;
    }
  }
}
