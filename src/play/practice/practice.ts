import { type Signal, batch, computed, signal } from '@preact/signals-core';
import type { Certain } from '../../core/deduction/knowledge.ts';
import { type Cell, centreOf, distance } from '../../core/grid.ts';
import { PATTERN_NAMES, type PatternName } from '../../core/minesweeper/solver/pattern-names.ts';
import { Face, type Position } from '../../core/minesweeper/position.ts';
import { type Drill, checkAnswer, writeDrill } from '../../core/minesweeper/practice/drill.ts';
import { afterAnswer } from '../../core/minesweeper/practice/schedule.ts';
import type { PatternProof } from '../../core/minesweeper/solver/pattern.ts';
import { choice } from '../../systems/address.ts';
import type { Press } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import { orThrow } from '../../systems/worker/solver.ts';
import { seconds, sentences } from '../text/figures.ts';
import { lit, describeLights } from '../text/explanation.ts';
import { lightPattern, describeExplanation } from '../minesweeper/explanations.ts';
import { minesPlace } from '../places.ts';
import type { MinesPicture } from '../pictures.ts';
import { type ScreenContext, effectUntilLeft } from '../services.ts';
import { Stopwatch } from '../session/stopwatch.ts';
import { type Question, cutDrills, drawQuestion, gamesToReview } from './deck.ts';
import { QuestionBoard, truthOf } from './question-board.ts';

const NO_MARKS: Certain = { safe: [], mines: [] };

/** A drill ends when all that is certain is marked, at the first mark that is not, or when its answer is asked for. */
export type DrillOutcome = 'right' | 'wrong' | 'shown';

/** Only the latest game is waited for. Drills from the others join the deck meanwhile. */
export async function openPractice(context: ScreenContext): Promise<Practice> {
  const only = choice(context.params, 'pattern', PATTERN_NAMES);
  const games = await gamesToReview(context);
  await cutDrills(context, games.slice(0, 1));
  const question = await orThrow(drawQuestion(context, only));
  void cutDrills(context, games.slice(1));
  return new Practice(context, question, only);
}

/** One drill after another: reveal what is safe, and flag the mines. */
export class Practice extends QuestionBoard {
  readonly question: Signal<Question>;
  readonly outcome = signal<DrillOutcome | undefined>(undefined);
  readonly only: PatternName | undefined;
  readonly toFind = computed(() => checkAnswer(this.drill, this.#marks.value).missed.length);
  readonly picture = computed((): MinesPicture => ({
    view: this.#view.value,
    place: minesPlace(this.context.services),
    focus: this.focus.value,
    cursor: this.outcome.value ? undefined : { cell: this.cursor.value, byMouse: this.pointing.value },
    lights: this.#lights.value,
  }));

  readonly #stopwatch: Stopwatch;
  readonly #marks = signal(NO_MARKS);
  readonly #view = computed((): Position => ({ ...this.drill, mines: this.drill.minesLeft ?? 0 }));
  readonly #lights = computed(() => {
    const { drill } = this;
    const { safe, mines } = this.outcome.value ? drill.answer : this.#marks.value;
    const found = lit({
      'is-safe': safe,
      'is-mine': mines,
      wrong: checkAnswer(drill, this.#marks.value).wrong,
    });
    return this.outcome.value ? new Map([...lightPattern(explain(drill).pattern), ...found]) : found;
  });
  #drawing = false;

  constructor(context: ScreenContext, question: Question, only: PatternName | undefined) {
    super(context);
    const { clock, page } = context.services;
    this.#stopwatch = new Stopwatch(clock);
    this.only = only;
    this.question = signal(question);
    this.#ask(question);
    effectUntilLeft(context, () =>
      this.#stopwatch.run(!this.outcome.value && !page.hidden.value && !page.behindDialog.value),
    );
  }

  get drill(): Drill {
    return this.question.value.drill;
  }

  get view(): Position {
    return this.#view.value;
  }

  override press(press: Press): void {
    const { action } = press;
    if (this.outcome.value && (action === 'confirm' || action === 'newGame')) void this.#next();
    else if (action !== 'hint') super.press(press);
    else if (!this.outcome.value) this.#end('shown');
  }

  #ask(question: Question): void {
    const { drill, from } = question;
    // Off the covered cells, so that a second press of the key that brought this drill marks nothing.
    const away = (cell: Cell): number => distance(drill, cell, centreOf(drill));
    const [start] = [...drill.faces.keys()]
      .filter((cell) => drill.faces[cell] !== Face.covered)
      .sort((a, b) => away(a) - away(b));
    this.#stopwatch.stopAt(0);
    batch(() => {
      this.question.value = question;
      this.place(start ?? 0);
      this.#marks.value = NO_MARKS;
      this.outcome.value = undefined;
      this.announcer.show(() =>
        sentences(
          from && t(`practice.from.${from}`),
          t('practice.task'),
          drill.faces.includes(Face.blank) && t('practice.hatched'),
          drill.minesLeft !== undefined && t('play.mines.left', { count: drill.minesLeft }),
        ),
      );
      this.announcer.announce();
    });
  }

  async #next(): Promise<void> {
    if (this.#drawing) return;
    this.#drawing = true;
    const question = await drawQuestion(this.context, this.only);
    this.#drawing = false;
    if (question) this.#ask(question);
  }

  protected mark(cell: Cell, asMine: boolean): void {
    const { safe, mines } = this.#marks.value;
    if (this.outcome.value || this.drill.faces[cell] !== Face.covered || [...safe, ...mines].includes(cell))
      return;
    const marks = asMine ? { safe, mines: [...mines, cell] } : { safe: [...safe, cell], mines };
    const { missed, wrong } = checkAnswer(this.drill, marks);
    this.#marks.value = marks;
    if (wrong.length > 0) return this.#end('wrong', cell);
    if (missed.length === 0) return this.#end('right');
    this.announcer.announce(() => t('practice.toFind', { count: missed.length }));
    this.context.services.sound([asMine ? 'marked' : 'revealed']);
  }

  #end(outcome: DrillOutcome, wrong?: Cell): void {
    const { practice, clock, sound } = this.context.services;
    const { drill } = this;
    const [right, time, date] = [outcome === 'right', this.#stopwatch.elapsed, clock.now()];
    practice.update(({ cards, attempts }) => ({
      cards: afterAnswer(cards, writeDrill(drill), right, date),
      attempts: [...attempts, { pattern: drill.explanation.pattern.name, right, time, date }],
    }));
    const truth = wrong === undefined ? outcome : truthOf(drill.answer, wrong);
    this.outcome.value = outcome;
    this.announcer.show(() =>
      sentences(t(`practice.ends.${truth}`, { time: seconds(time, 1) }), describeExplanation(explain(drill))),
    );
    this.announcer.announce(() => describeLights({ lights: this.#lights.peek() }, this.#view.peek()));
    sound([right ? 'right' : 'wrong']);
  }
}

/** A drill's cleared cells are its blank ground, which needs no tick and no word. */
function explain({ explanation }: Drill): PatternProof {
  return { ...explanation, pattern: { ...explanation.pattern, cleared: [] } };
}
