import { type Signal, batch, computed, signal } from '@preact/signals-core';
import { type Cell, centreOf } from '../../core/grid.ts';
import { Face, type Position } from '../../core/minesweeper/position.ts';
import type { Pattern } from '../../core/minesweeper/solver/pattern.ts';
import { PATTERN_NAMES } from '../../core/minesweeper/solver/pattern-names.ts';
import { choice } from '../../systems/address.ts';
import type { Press } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import { orThrow } from '../../systems/worker/solver.ts';
import { lightPattern } from '../minesweeper/explanations.ts';
import { minesPlace } from '../places.ts';
import type { MinesPicture } from '../pictures.ts';
import { type ScreenContext, effectUntilLeft } from '../services.ts';
import { Stopwatch } from '../session/stopwatch.ts';
import { describeLights, lit } from '../text/explanation.ts';
import { sentences } from '../text/figures.ts';
import { QuestionBoard, truthOf } from './question-board.ts';
import { type SprintQuestion, type SprintDeck, openSprintDeck } from './sprint-deck.ts';

const SPRINT_MS = 60_000;
/** How long an answer stays on the board, with the clock running. The first also swallows a double tap. */
const SHOWN_MS = { right: 350, missed: 3000 };
const DOUBLE_TAP_MS = 250;
/** A press that was meant for the last position must not start the next sprint. */
const END_MS = 1000;

interface Answer {
  readonly right: boolean;
  /** Missing if the player passed. */
  readonly cell?: Cell;
  readonly asMine?: boolean;
}

export async function openSprint(context: ScreenContext): Promise<Sprint> {
  const deck = await openSprintDeck(context, choice(context.params, 'pattern', PATTERN_NAMES));
  return new Sprint(context, deck, await orThrow(deck.draw()));
}

/** A minute of whole boards: one certain move on each, and on to the next. */
export class Sprint extends QuestionBoard {
  readonly needsAim = true;
  readonly phase = signal<'ready' | 'running' | 'over'>('ready');
  readonly question: Signal<SprintQuestion>;
  readonly answer = signal<Answer | undefined>(undefined);
  readonly score = signal(0);
  readonly secondsLeft = signal(SPRINT_MS / 1000);
  readonly picture = computed((): MinesPicture => ({
    view: this.view,
    place: minesPlace(this.context.services),
    focus: this.#lights.value ? this.question.value.explanation.pattern.unknown[0] : this.focus.value,
    cursor:
      this.phase.value === 'running' ? { cell: this.cursor.value, byMouse: this.pointing.value } : undefined,
    lights: this.#lights.value ?? this.#tick.value,
    veiled: this.phase.value === 'ready' || (this.phase.value === 'running' && this.#away.value),
  }));

  readonly #deck: SprintDeck;
  readonly #stopwatch: Stopwatch;
  readonly #away = computed(() => {
    const { hidden, behindDialog } = this.context.services.page;
    return hidden.value || behindDialog.value;
  });
  /** The clock stops for a position that is not made yet. */
  readonly #waiting = signal(false);
  /** The move that was there: after a miss, and on the board that time ran out on. */
  readonly #lights = computed(() => {
    const { right, cell } = this.answer.value ?? { right: this.phase.value !== 'over' };
    if (right) return undefined;
    const lights = lightPattern(this.question.value.explanation.pattern);
    return cell === undefined ? lights : lights.set(cell, 'wrong');
  });
  readonly #tick = computed(() => {
    const { cell, asMine } = this.answer.value ?? {};
    return cell === undefined ? undefined : lit(asMine ? { 'is-mine': [cell] } : { 'is-safe': [cell] });
  });
  #upcoming: Promise<SprintQuestion | undefined>;
  #misses = 0;
  /** On the sprint's clock. */
  #shownUntil = 0;
  #endedAt = -Infinity;

  constructor(context: ScreenContext, deck: SprintDeck, question: SprintQuestion) {
    super(context);
    this.#deck = deck;
    this.#stopwatch = new Stopwatch(context.services.clock);
    this.question = signal(question);
    this.#upcoming = deck.draw();
    this.place(centreOf(question.position));
    this.announcer.show('practice.sprint.task');
    effectUntilLeft(context, () => {
      const running = this.phase.value === 'running' && !this.#away.value && !this.#waiting.value;
      this.#stopwatch.run(running);
      return running ? this.#keepTime(this.answer.value !== undefined) : undefined;
    });
  }

  get view(): Position {
    return this.question.value.position;
  }

  get best(): number | undefined {
    return this.context.services.practice.log.bestSprint;
  }

  override press(press: Press): void {
    const { action, held } = press;
    if (this.phase.value !== 'running') {
      if ((action === 'confirm' || action === 'newGame') && !held) this.start();
    } else if (action === 'hint') this.#give({ right: false });
    else super.press(press);
  }

  start(): void {
    const phase = this.phase.value;
    if (phase === 'running' || this.context.services.clock.uptime() < this.#endedAt + END_MS) return;
    this.#stopwatch.stopAt(0);
    this.#misses = 0;
    batch(() => {
      this.score.value = 0;
      this.secondsLeft.value = SPRINT_MS / 1000;
      this.phase.value = 'running';
      if (phase === 'ready') this.#ask(this.question.value);
      else void this.#next();
    });
  }

  protected mark(cell: Cell, asMine: boolean): void {
    if (this.phase.value === 'ready') return this.start();
    const { position, answer } = this.question.value;
    // The second half of a double tap on Start is no answer.
    if (position.faces[cell] !== Face.covered || this.#stopwatch.elapsed < DOUBLE_TAP_MS) return;
    this.#give({ right: answer[asMine ? 'mines' : 'safe'].includes(cell), cell, asMine });
  }

  /** Wakes on each second, and when an answer has been shown for long enough. Gives the way to stop. */
  #keepTime(answered: boolean): () => void {
    let cancel: () => void;
    const sleep = (): void => {
      const { elapsed } = this.#stopwatch;
      const due = Math.min(elapsed + 1000 - (elapsed % 1000), answered ? this.#shownUntil : Infinity);
      cancel = this.context.services.clock.after(due - elapsed, wake);
    };
    const wake = (): void => {
      const { elapsed } = this.#stopwatch;
      this.secondsLeft.value = Math.max(Math.ceil((SPRINT_MS - elapsed) / 1000), 0);
      if (elapsed >= SPRINT_MS) this.#end();
      else if (answered && elapsed >= this.#shownUntil) void this.#next();
      else sleep();
    };
    sleep();
    return () => cancel();
  }

  #give(given: Answer): void {
    const { elapsed, running } = this.#stopwatch;
    if (!running || elapsed >= SPRINT_MS || this.answer.value) return;
    const { right, cell } = given;
    const { answer, explanation } = this.question.value;
    this.#shownUntil = elapsed + SHOWN_MS[right ? 'right' : 'missed'];
    this.answer.value = given;
    this.context.services.sound([right ? 'right' : 'wrong']);
    if (right) return void this.score.value++;
    this.#misses++;
    this.announcer.show(() =>
      sentences(
        cell !== undefined && t(`practice.ends.${truthOf(answer, cell)}`),
        describeBriefly(explanation.pattern),
      ),
    );
    this.announcer.announce(() => describeLights({ lights: this.#lights.peek() ?? new Map() }, this.view));
  }

  async #next(): Promise<void> {
    this.#waiting.value = true;
    const question = await this.#upcoming;
    if (this.context.leaving.aborted) return;
    this.#upcoming = this.#deck.draw();
    batch(() => {
      if (question) this.#ask(question);
      else this.#end();
      this.#waiting.value = false;
    });
  }

  #ask(question: SprintQuestion): void {
    const { position, own } = question;
    if (position.rows !== this.view.rows || position.cols !== this.view.cols) this.place(centreOf(position));
    this.question.value = question;
    this.answer.value = undefined;
    this.announcer.show(() => sentences(own && t('practice.from.game'), t('practice.sprint.find')));
    this.announcer.announce(() => t('practice.sprint.found', { count: this.score.peek() }));
  }

  #end(): void {
    const { practice, clock, sound } = this.context.services;
    const [count, misses] = [this.score.value, this.#misses];
    const isBest = count > (this.best ?? 0);
    if (isBest) practice.update(() => ({ bestSprint: count }));
    this.#endedAt = clock.uptime();
    this.phase.value = 'over';
    const { explanation } = this.question.value;
    const unsolved = !this.answer.value?.right;
    this.announcer.show(() =>
      sentences(
        t('practice.sprint.found', { count }),
        misses > 0 && t('practice.sprint.missed', { count: misses }),
        isBest && t('practice.sprint.newBest'),
        unsolved && t('practice.sprint.last', { pattern: t(`coach.a.${explanation.pattern.name}`) }),
      ),
    );
    this.announcer.announce();
    sound([isBest ? 'won' : 'right']);
  }
}

/** Three seconds are enough to read a name, and the lights show the rest. */
function describeBriefly({ name, shown, reduced, given }: Pattern): string {
  return given.length > 0 && name === reduced.join('-')
    ? t('practice.sprint.reduces', { shown: shown.join('-'), name })
    : t('coach.toSee', { pattern: t(`coach.a.${name}`) });
}
