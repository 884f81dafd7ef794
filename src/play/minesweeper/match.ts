import { batch, computed, signal, untracked } from '@preact/signals-core';
import { type Cell, cellAt, pointOf } from '../../core/grid.ts';
import { layMines } from '../../core/minesweeper/board.ts';
import { type MinesMove, clickKindOf, isNoFlag } from '../../core/minesweeper/moves.ts';
import { Face, isRevealed } from '../../core/minesweeper/position.ts';
import { MINES_RULES, type MinesEvent, type MinesView, nextMark } from '../../core/minesweeper/rules.ts';
import type { MinesSetup } from '../../core/minesweeper/setup.ts';
import { solvedBbbv } from '../../core/minesweeper/stats/bbbv.ts';
import { range } from '../../core/math.ts';
import { wasRefused } from '../../core/rules.ts';
import { t } from '../../systems/language.ts';
import type { Square } from '../../systems/storage/attempts.ts';
import { RECORD } from '../../systems/storage/records.ts';
import { type Settings, guessingOf } from '../../systems/storage/settings.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import type { TextKey } from '../../systems/text-keys.ts';
import { isDaily } from '../daily/days.ts';
import { type ScreenContext, effectUntilLeft } from '../services.ts';
import type { BoardFacts } from '../session/credit.ts';
import { Match } from '../session/match.ts';
import { type Explanation, describeLights } from '../text/explanation.ts';
import { seconds, sentences } from '../text/figures.ts';
import { type MinesEntry, followsSettings, minesFacts, ownEntry } from './entry.ts';
import { explainHint, explainVerdict } from './explanations.ts';
import { describeMove } from './narration.ts';
import { OddsWatch } from './odds-watch.ts';
import { giveUpMines, kindOfBoard, submitFieldRecords } from './statistics.ts';

export class MinesMatch extends Match<MinesSetup, MinesMove, MinesEvent, MinesView> {
  /** The player's own pause is saved. That of a hidden tab is not, since every reload hides the tab first. */
  readonly paused = computed(() => this.started && (this.#wasHidden.value || Boolean(this.notes.paused)));
  /** A hint, or the verdict on a loss. */
  readonly explanation = signal<Explanation | undefined>(undefined);
  /** The first reveal for which no no-guess board could be made. */
  readonly defeated = signal<Cell | undefined>(undefined);
  readonly odds: OddsWatch;
  /** The clock is held, and the board covered. */
  readonly halted = computed(
    () => this.paused.value || (this.started && this.services.page.behindDialog.value),
  );
  readonly #wasHidden = signal(false);
  /** Marks made while the worker lays a no-guess board. A reveal then would be blind, and is dropped. */
  #waiting: (() => void)[] | undefined;

  constructor(entry: MinesEntry, context: ScreenContext) {
    super(MINES_RULES, entry, context);
    const { settings, solver, page } = context.services;
    this.odds = new OddsWatch(context);
    const { rows, cols, mines, start, mineCells } = entry.setup;
    if (followsSettings(entry)) settings.change({ minesField: { rows, cols, mines } });
    if (this.noGuess) solver.warmUp();
    const opening = start !== undefined ? 'beginAtMark' : mineCells ? 'laidAlready' : 'firstIsSafe';
    const caution = this.dayLog.day ? 'daily.oneAttempt' : this.board.chosen && 'play.mines.chosenBoard';
    this.begin(() => sentences(t(`play.mines.${opening}`), caution && t(caution)));
    effectUntilLeft(context, () => page.hidden.value && this.started && (this.#wasHidden.value = true));
    effectUntilLeft(context, () => this.#keepTime());
    // The odds are help once they have arrived, and not if the solver fails.
    effectUntilLeft(
      context,
      () => this.odds.result.value && untracked(() => this.run.assisted || this.assist()),
    );
  }

  /** Between the first reveal and the end. */
  get started(): boolean {
    return this.view.status === 'playing' && (this.view.revealed > 0 || this.run.stopwatch.elapsed > 0);
  }

  /** Until its mines are laid, a game of the player's own follows the settings. */
  get setup(): MinesSetup {
    const { setup } = this.run;
    const chosen = this.services.settings.current.value;
    return followsSettings(this.run) && !this.#laid
      ? { ...setup, ...guessingOf(chosen), safe: chosen.safeArea ? 'area' : 'cell' }
      : setup;
  }

  get noGuess(): boolean {
    return Boolean(this.setup.noGuess);
  }

  get showsOdds(): boolean {
    return Boolean(this.notes.odds);
  }

  /** Whether a hint or the odds would make this game an assisted one. Their buttons say so. */
  get helpAssists(): boolean {
    return !this.run.assisted && !this.#atSafeStart;
  }

  /** Reveals a covered cell, or chords on a number. */
  dig(cell: Cell): void {
    if (this.#waiting) return;
    const { setup, label } = this.run;
    const face = this.view.faces[cell];
    if (isDaily(label) && this.view.revealed === 0 && face !== Face.flag && cell !== setup.start)
      return this.announcer.show('play.mines.beginAtMark');
    if (!this.#laid && face !== Face.flag) void this.#lay(cell, this.noGuess);
    else this.#make(isRevealed(face) ? 'chord' : 'reveal', cell);
  }

  chord(cell: Cell): void {
    if (!this.#waiting) this.#make('chord', cell);
  }

  /** A left click on a number, where that does not chord. It only counts as a click. */
  clickNumber(cell: Cell): void {
    this.#make('reveal', cell);
  }

  mark(cell: Cell): void {
    if (this.#waiting) this.#waiting.push(() => this.mark(cell));
    else
      this.#make(nextMark(this.view.faces[cell], this.services.settings.current.value.questionMarks), cell);
  }

  acceptOrdinaryBoard(): void {
    if (this.defeated.value !== undefined) void this.#lay(this.defeated.value, false);
  }

  newGame(): void {
    const { run } = this;
    const shaped = ownEntry(run.setup, run.setup);
    this.replace(shaped.address === run.address ? shaped : ownEntry(run.setup), 'play.mines.newGame');
  }

  retry(): void {
    if (this.run.hasMoves) this.tryAgain('play.mines.retry');
    else this.announcer.show('play.mines.nothingToRetry');
  }

  /** A game under way is not given up by a switch: it waits among the unfinished. */
  setGuessing(changes: Partial<Pick<Settings, 'noGuess' | 'noGuessGrade'>>): void {
    const { settings } = this.services;
    settings.change(changes);
    const { noGuess, grade } = guessingOf(settings.current.peek());
    const message = noGuess ? (`play.mines.grades.${grade ?? 'any'}.on` as const) : 'play.mines.noGuessOff';
    this.defeated.value = undefined;
    if (noGuess) this.services.solver.warmUp();
    if (this.#laid || !followsSettings(this.run))
      this.replace(ownEntry(this.run.setup), message, this.started);
    else this.announcer.show(message);
  }

  pause(paused: boolean): void {
    if (!this.started) return;
    this.#wasHidden.value = false;
    this.note({ paused });
    this.announcer.show(`play.mines.${paused ? 'paused' : 'resumed'}`);
  }

  async askHint(near: Cell): Promise<void> {
    const { view } = this;
    if (this.over) return this.#describeEnding();
    if (this.#atSafeStart)
      return this.announcer.show(`play.mines.${this.#laid ? 'beginAtMark' : 'firstIsSafe'}`);
    const hint = await this.services.solver.run(this.position.signal, 'findHint', view, near);
    if (!hint) return;
    this.assist();
    this.#explain(explainHint(hint));
    this.services.sound(['hinted']);
  }

  toggleOdds(): void {
    if (this.over) return this.#describeEnding();
    const odds = !this.showsOdds;
    if (odds && this.#atSafeStart) return this.announcer.show('play.mines.oddsLater');
    this.note({ odds });
    this.announcer.show(`play.mines.${odds ? 'oddsOn' : 'oddsOff'}`);
    this.#followOdds();
  }

  figures(): Partial<Summary> {
    const { setup, clicks, history } = this.run;
    const bbbv = solvedBbbv({ ...setup, mineCells: setup.mineCells! }, this.view.faces);
    return {
      bbbv,
      clicks,
      noFlag: isNoFlag(history.played.map(({ move }) => move)),
      kind: kindOfBoard(setup),
    };
  }

  submitRecords(summary: Summary): boolean {
    const { setup } = this.run;
    return summary.won && submitFieldRecords(this.services.records, RECORD.field(setup, setup), summary);
  }

  protected override replace(entry: MinesEntry, message: TextKey, waits = false): void {
    if (!waits && this.dayLog.status !== 'practice') giveUpMines(this.services, this.run.saved());
    super.replace(entry, message, waits);
  }

  squares(): Square[] {
    return minesSquares(this.view);
  }

  protected factsOf(entry: MinesEntry): BoardFacts {
    return minesFacts(entry);
  }

  protected override get hasShown(): boolean {
    return this.view.revealed > 0 || this.over;
  }

  /** Plain moves show on the board, and only a screen reader needs them told. */
  protected narrate(events: readonly MinesEvent[]): void {
    const { view } = this;
    const told = (): string => describeMove(events, view);
    const last = events.at(-1)!;
    if (last.kind === 'refused' && last.reason === 'unchanged') return;
    const plain = last.kind === 'revealed' || last.kind === 'marked';
    if (this.over && last.kind !== 'lost') this.#describeEnding();
    else this.announcer.show(plain ? undefined : told);
    if (!this.explanation.value) this.announcer.announce(plain ? told : undefined);
    this.services.sound(
      events.map((event) => (event.kind === 'revealed' ? [event.kind, event.cells.length] : event.kind)),
    );
  }

  protected changed(): void {
    this.explanation.value = this.defeated.value = this.#waiting = undefined;
    this.#wasHidden.value = this.services.page.hidden.peek() && this.started;
    this.#followOdds();
    if (this.over) this.#describeEnding();
    if (this.view.status === 'lost') void this.#judgeLoss();
  }

  get #laid(): boolean {
    return this.run.setup.mineCells !== undefined;
  }

  /** Nothing is revealed and a safe first cell is promised, so help would have nothing to add. */
  get #atSafeStart(): boolean {
    return this.view.revealed === 0 && (!this.#laid || this.run.setup.start !== undefined);
  }

  #make(kind: MinesMove['kind'], cell: Cell): void {
    const { run, over } = this;
    if (!wasRefused(this.play({ kind, at: pointOf(this.view, cell) })) || over) return;
    const click = clickKindOf(kind);
    const { refused = { left: 0, right: 0, chord: 0 } } = run;
    run.refused = { ...refused, [click]: refused[click] + 1 };
  }

  #keepTime(): void {
    const { stopwatch } = this.run;
    // No move was made, but the elapsed time must be saved.
    if (this.halted.value && stopwatch.running) this.remember({});
    stopwatch.run(this.started && !this.halted.value);
  }

  async #lay(start: Cell, noGuess: boolean): Promise<void> {
    const { run } = this;
    const { seed = 0, safe } = this.setup;
    const grade = noGuess ? this.setup.grade : undefined;
    const waiting: (() => void)[] = [];
    let board = noGuess ? undefined : layMines(run.setup, start, seed, safe);
    if (noGuess) {
      const cancel = this.position.signal;
      this.#waiting = waiting;
      this.announcer.show('play.mines.laying');
      const found = await this.services.solver.run(cancel, 'layNoGuess', run.setup, start, seed, grade);
      if (cancel.aborted) return;
      this.#waiting = undefined;
      if (!found) return this.announcer.show();
      board = found.board;
    }
    if (!board) {
      this.defeated.value = start;
      return this.announcer.show(grade ? 'play.mines.gradeDefeated' : 'play.mines.defeated');
    }
    run.settle({ ...run.setup, mineCells: board.mineCells, start, noGuess, grade, safe });
    this.#make('reveal', start);
    for (const mark of waiting) mark();
  }

  #followOdds(): void {
    void this.odds.follow(this.showsOdds && !this.over ? this.view : undefined);
  }

  /** Whatever is pressed on a finished board, its result or verdict is the answer. */
  #describeEnding(): void {
    const { history } = this.run;
    const time = history.turns[history.moveIndex - 1].time;
    if (this.view.status === 'won') this.announcer.show(() => t('play.mines.won', { time: seconds(time) }));
    else this.announcer.show(this.explanation.peek()?.words ?? 'play.mines.lostShort');
  }

  async #judgeLoss(): Promise<void> {
    const { history } = this.run;
    const { move } = history.turns[history.moveIndex - 1];
    history.undo();
    const before = history.game.view();
    history.redo();
    const { view } = this;
    const verdict = await this.services.solver.run(this.position.signal, 'judgeMove', before, move, view);
    if (!verdict || verdict.kind === 'safe') return;
    const explanation = explainVerdict(verdict, view, cellAt(view, move.at));
    const name = verdict.explanation?.pattern.name;
    const key = (): string | undefined => name && t('coach.toSee', { pattern: t(`coach.a.${name}`) });
    this.#explain({
      ...explanation,
      words: () => sentences(t('play.mines.lostShort'), explanation.words(), key()),
    });
  }

  #explain(explanation: Explanation): void {
    batch(() => {
      this.explanation.value = explanation;
      this.announcer.show(explanation.words);
      this.announcer.announce(() => describeLights(explanation, this.view));
    });
  }
}

const SQUARES = 8;

/** How much of a finished board was cleared, with a red square where a loss stopped it. */
export function minesSquares({ rows, cols, mines, revealed }: MinesView): Square[] {
  const cleared = Math.floor((SQUARES * revealed) / (rows * cols - mines));
  return range(SQUARES).map((index) => (index < cleared ? 'green' : index === cleared ? 'red' : 'blank'));
}
