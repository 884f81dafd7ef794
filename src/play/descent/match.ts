import { computed, signal } from '@preact/signals-core';
import { type Door, doorsOf } from '../../core/descent/course.ts';
import type { DoorMove, RunMove } from '../../core/descent/moves.ts';
import {
  type DescentEvent,
  type DescentSetup,
  type DescentView,
  descentRulesOf,
} from '../../core/descent/rules.ts';
import { BONUSES } from '../../core/maze/level.ts';
import { wasRefused } from '../../core/rules.ts';
import type { Press } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import type { Square } from '../../systems/storage/attempts.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import { sentences } from '../text/figures.ts';
import type { HintStep } from '../walk/hint.ts';
import type { Features } from '../walk/played-maze.ts';
import { soundsOf } from '../walk/sounds.ts';
import { WalkMatch } from '../walk/match.ts';
import { type ScreenContext, effectUntilLeft } from '../services.ts';
import type { BoardFacts } from '../session/credit.ts';
import { unfinishedGames } from '../session/unfinished.ts';
import type { Words } from '../text/announcer.ts';
import { submitScore } from './statistics.ts';
import { cluesIn, cruxOf } from './crux.ts';
import { type DescentEntry, descentKeys } from './entry.ts';
import { floorPlace, squaresOf, summariseFloors } from './floors.ts';
import { describeDescent, describeDoor, describeProgress, describeWayOn } from './narration.ts';

export class DescentMatch extends WalkMatch<DescentSetup, RunMove, DescentEvent, DescentView> {
  readonly #floor = computed(() => this.view.floor);
  /** The bag shows only what it holds. */
  readonly features = computed((): Features => {
    const { bag, rules } = this.view;
    return { bonuses: BONUSES.filter((bonus) => bag[bonus] > 0), shuffles: rules.shuffles };
  });
  readonly place = computed(() => floorPlace(this.view.floors.at(-1)!));
  /** The door that confirming takes. */
  readonly chosen = signal(0);
  /** Whether that door was taken, and its floor is still being made. */
  readonly waiting = signal(false);
  readonly #leaving: AbortSignal;
  /** The floors behind the next doors, by their seeds. They are made while this floor is played. */
  readonly #behind = new Map<number, Promise<DoorMove | undefined>>();

  constructor(entry: DescentEntry, context: ScreenContext) {
    super(descentRulesOf(entry.setup), entry, context);
    this.#leaving = context.leaving;
    const { view, services } = this;
    const { depth, daily } = entry.setup;
    const hasOther = unfinishedGames(services).some(({ label }) => label.kind === 'descent');
    const note = this.dayLog.day ? 'daily.oneAttempt' : hasOther && 'descent.otherWaits';
    this.begin(() => sentences(describeProgress(view), note && t(note)));
    if (depth !== 'old' && !daily) services.settings.change({ descentDepth: depth });
    const doors = doorsOf(entry.setup);
    effectUntilLeft(context, () => {
      this.chosen.value = 0;
      for (const door of doors[this.#floor.value] ?? []) void this.#open(door);
    });
  }

  override get closed(): Words | undefined {
    const { doors } = this.view;
    if (doors.length === 0) return super.closed;
    return () => (this.waiting.value ? t('descent.opening') : describeWayOn(doors));
  }

  /** Steps only break ties, so nothing stops the mole to remind of an H. */
  override get keepsH(): boolean {
    return true;
  }

  override get hintsAssist(): boolean {
    return this.view.depth === 'old';
  }

  command({ action }: Press): void {
    if (action === 'hint') void this.askHint();
    else if (action === 'undo' || action === 'redo' || action === 'restart')
      this.announcer.show('descent.noUndo');
  }

  point(index: number): void {
    const door = this.view.doors[index];
    if (!door || this.waiting.peek()) return;
    this.chosen.value = index;
    this.announcer.announce(() => describeDoor(door));
  }

  async descend(index: number): Promise<void> {
    const door = this.view.doors[index];
    const stillHere = this.position.signal;
    if (!door || this.waiting.peek()) return;
    this.chosen.value = index;
    this.waiting.value = true;
    this.announcer.show('descent.opening');
    const move = await this.#open(door).finally(() => (this.waiting.value = false));
    if (stillHere.aborted) return;
    if (move) this.play(move);
    else this.announcer.show(this.closed);
  }

  figures(): Partial<Summary> {
    return this.view.depth === 'old' ? {} : { floors: summariseFloors(this.view) };
  }

  submitRecords({ score }: Summary): boolean {
    return submitScore(this.services.records, this.run.setup, score);
  }

  squares(): Square[] {
    return squaresOf(this.view);
  }

  protected get layout(): number {
    return this.view.floor;
  }

  protected factsOf({ setup }: DescentEntry): BoardFacts {
    return { keys: descentKeys(setup), secret: true };
  }

  /** A gem buys where to look, and then the whole proof. */
  protected override takeHint(steps: HintStep[]): HintStep[] {
    const { advice } = steps[0];
    if (this.hintsAssist || !advice) return steps;
    const pays = !this.view.hinted;
    if (pays) this.play({ kind: 'hint' });
    const crux = steps[cruxOf(steps.map((step) => step.advice))].advice;
    const look: HintStep = { advice: { ...crux, lights: cluesIn(crux) }, words: () => t('descent.look') };
    // Only a proof has counts to look at.
    const [first, ...rest] = advice.counts ? [look, ...steps] : steps;
    return [{ ...first, words: () => sentences(pays && t('descent.paid'), first.words()) }, ...rest];
  }

  protected describeBlast(): string {
    const { view, events } = this.snapshot.peek();
    const isUnhurt = events.length > 0 && events.every(({ kind }) => kind !== 'exploded');
    return t(isUnhurt ? 'descent.oathBroken' : 'descent.boom', { count: view.lives });
  }

  protected narrate(events: readonly DescentEvent[]): void {
    const { view } = this;
    this.announcer.show(
      view.status === 'lost' && wasRefused(events) ? this.closed : () => describeDescent(events, view),
    );
    this.sound(soundsOf(events, view));
  }

  protected override changed(): void {
    const { view } = this;
    super.changed();
    if (view.status !== 'playing') this.announcer.show(() => describeProgress(view));
  }

  /** A job that failed is tried again when the door is taken. */
  async #open(door: Door): Promise<DoorMove | undefined> {
    const { seed } = door;
    if (!this.#behind.has(seed))
      this.#behind.set(seed, this.services.solver.run(this.#leaving, 'openDoor', door));
    const move = await this.#behind.get(seed);
    if (!move) this.#behind.delete(seed);
    return move;
  }
}
