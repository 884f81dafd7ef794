import { type ReadonlySignal, computed, signal, untracked } from '@preact/signals-core';
import type { Finisher } from '../../core/challenge/challenge.ts';
import type { GameEvent } from '../../core/rules.ts';
import { type ScreenContext, effectUntilLeft } from '../services.ts';
import { showAnswer } from '../session/credit.ts';
import type { Match } from '../session/match.ts';
import type { Contest } from './contest.ts';
import { describeStanding } from './words.ts';
import { Group, type Own } from './group.ts';

/** A game on the screen, beside those of the friends who have played its puzzle. */
export class Race<Setup = unknown> {
  readonly match: Match<Setup, unknown, GameEvent, unknown>;
  /** The player's result, once the game is over and there is someone to compare it with. */
  readonly finish = signal<Own | undefined>(undefined);
  /** The player has put the comparison away, to see the board. */
  readonly dismissed = signal(false);
  readonly #group: ReadonlySignal<Group<Setup>>;

  constructor(match: Race<Setup>['match'], contest: Contest<Setup>, context: ScreenContext) {
    this.match = match;
    // Minesweeper's setup changes under its run, when the mines are laid.
    const setup = computed(() => match.snapshot.value && match.run.setup);
    this.#group = computed(() => new Group(context.services, contest, { ...match.run, setup: setup.value }));
    void this.group.check(context);
    const ended = computed(() => this.rivals.length > 0 && match.ending.value?.summary.id);
    effectUntilLeft(context, () => {
      const id = ended.value;
      this.finish.value = undefined;
      if (id)
        void untracked(() => this.result()).then((own) => own && ended.peek() === id && this.#compare(own));
    });
  }

  get group(): Group<Setup> {
    return this.#group.value;
  }

  /** Best first. */
  get rivals(): readonly Finisher[] {
    return this.group.friends;
  }

  /** The game that has just ended. Of a daily it is the day's result, whichever try is on the screen. */
  async result(): Promise<Own | undefined> {
    const { ending, dayLog } = this.match;
    const { day, attempt } = dayLog;
    if (day && attempt?.result?.summary.id !== ending.value?.summary.id) return this.group.resultOfDay();
    if (!ending.value || !this.group.contest.rules.includes(ending.value.recording.rules)) return undefined;
    const { recording, summary } = ending.value;
    return this.group.judge(recording, { summary, squares: this.match.squares() });
  }

  #compare(own: Own): void {
    const { group } = this;
    if (!group.own) group.enter(own);
    showAnswer(this.match.services.seen, group.keys);
    // Practice at a daily does not change how it went.
    this.dismissed.value = own.own.summary.id !== this.match.ending.value?.summary.id;
    this.finish.value = own;
    const { friends } = group;
    this.match.announcer.announce(() => describeStanding(own.finisher, friends));
  }
}
