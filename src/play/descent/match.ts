import { computed, signal } from '@preact/signals-core';
import { type Door, FLOORS, doorsOf } from '../../core/descent/doors.ts';
import type { DoorMove } from '../../core/descent/moves.ts';
import {
  DESCENT_RULES,
  type DescentEvent,
  type DescentSetup,
  type DescentView,
} from '../../core/descent/rules.ts';
import { BONUSES } from '../../core/maze/level.ts';
import { wasRefused } from '../../core/rules.ts';
import type { Press } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import type { Square } from '../../systems/storage/attempts.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import { sentences } from '../text/figures.ts';
import type { Features } from '../walk/played-maze.ts';
import { soundsOf } from '../walk/sounds.ts';
import { WalkMatch } from '../walk/match.ts';
import { type ScreenContext, effectUntilLeft } from '../services.ts';
import type { BoardFacts } from '../session/credit.ts';
import { unfinishedGames } from '../session/unfinished.ts';
import type { Words } from '../text/announcer.ts';
import { submitScore } from './best.ts';
import { type DescentEntry, descentKeys } from './entry.ts';
import { placeOfFloor, squaresOf } from './floors.ts';
import { describeDescent, describeDoor, describeProgress } from './narration.ts';

export class DescentMatch extends WalkMatch<DescentSetup, DoorMove, DescentEvent, DescentView> {
  readonly #floor = computed(() => this.view.floor);
  readonly #shuffles = computed(() => this.view.rules.shuffles);
  readonly features = computed((): Features => ({ bonuses: BONUSES, shuffles: this.#shuffles.value }));
  readonly place = computed(() => placeOfFloor(this.#floor.value));
  /** The door that confirming takes. */
  readonly chosen = signal(0);
  /** Whether that door was taken, and its floor is still being made. */
  readonly waiting = signal(false);
  readonly #leaving: AbortSignal;
  /** The floors behind the next doors, by their seeds. They are made while this floor is played. */
  readonly #behind = new Map<number, Promise<DoorMove | undefined>>();

  constructor(entry: DescentEntry, context: ScreenContext) {
    super(DESCENT_RULES, entry, context);
    this.#leaving = context.leaving;
    const { view } = this;
    const hasOther = unfinishedGames(this.services).some(({ label }) => label.kind === 'descent');
    const note = this.dayLog.day ? 'daily.oneAttempt' : hasOther && 'descent.otherWaits';
    this.begin(() => sentences(describeProgress(view), note && t(note)));
    effectUntilLeft(context, () => {
      this.chosen.value = 0;
      for (const door of doorsOf(this.run.setup.seed, this.#floor.value + 1)) void this.#open(door);
    });
  }

  override get closed(): Words | undefined {
    return this.view.doors.length > 0
      ? () => t(this.waiting.value ? 'descent.opening' : 'descent.chooseDoor')
      : super.closed;
  }

  override get keepsH(): boolean {
    return this.view.floor < FLOORS;
  }

  command({ action }: Press): void {
    if (action === 'hint') void this.askHint();
    else if (action === 'undo' || action === 'redo' || action === 'restart')
      this.announcer.show('descent.noUndo');
  }

  point(index: number): void {
    const door = this.view.doors[index];
    if (this.waiting.peek()) return;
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
    else this.announcer.show('descent.chooseDoor');
  }

  figures(): Partial<Summary> {
    return {};
  }

  submitRecords({ score }: Summary): boolean {
    return submitScore(this.services.records, score);
  }

  squares(): Square[] {
    return squaresOf(this.view);
  }

  protected get layout(): number {
    return this.view.floor;
  }

  protected factsOf({ setup }: DescentEntry): BoardFacts {
    return { keys: descentKeys(setup.seed), secret: true };
  }

  protected describeBlast(): string {
    return t('descent.boom', { count: this.view.lives });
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
