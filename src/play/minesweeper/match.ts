import { batch, computed, effect, signal } from '@preact/signals';
import { type Cell, cellAt, pointOf } from '../../core/grid.ts';
import { layMines } from '../../core/minesweeper/board.ts';
import { revealedBy } from '../../core/minesweeper/frontier.ts';
import type { MinesMove } from '../../core/minesweeper/moves.ts';
import { Face, isRevealed } from '../../core/minesweeper/position.ts';
import { MINES_RULES, type MinesEvent, type MinesView, nextMark } from '../../core/minesweeper/rules.ts';
import type { MinesSetup } from '../../core/minesweeper/setup.ts';
import { solvedBbbv } from '../../core/minesweeper/stats.ts';
import { t } from '../../systems/language.ts';
import { seconds, sentences } from '../figures.ts';
import { type Lesson, explainHint, tellLights, tellMove, tellVerdict } from './narration.ts';
import { play } from '../../systems/sound.ts';
import { RECORD, submit } from '../../systems/storage/records.ts';
import { change, settings } from '../../systems/storage/settings.ts';
import { think, warmUp } from '../../systems/worker/solver.ts';
import { Match, type Score, type Visit } from '../match.ts';
import { type MinesEntry, isOwn, ownEntry } from './entry.ts';
import { OddsWatch } from './odds-watch.ts';

export class MinesMatch extends Match<MinesSetup, MinesMove, MinesEvent, MinesView> {
  readonly paused = signal(false);
  /** A hint, or the verdict on a loss. */
  readonly lesson = signal<Lesson | undefined>(undefined);
  /** The first reveal for which no no-guess board could be made. */
  readonly defeated = signal<Cell | undefined>(undefined);
  readonly odds: OddsWatch;
  /** The clock is held, and the board covered. */
  readonly halted = computed(() => this.started && (this.paused.value || this.#hidden.value));

  readonly #hidden: { value: boolean };
  /** Clicks made while the worker lays a no-guess board. */
  #waiting: (() => void)[] | undefined;

  /** While `hidden` holds, as behind a dialog, the game rests without a pause to end. */
  constructor(entry: MinesEntry, visit: Visit, hidden: { value: boolean }) {
    super(MINES_RULES, entry, visit);
    const { leaving } = visit;
    this.#hidden = hidden;
    this.odds = new OddsWatch(leaving);
    const { rows, cols, mines } = entry.setup;
    if (isOwn(entry)) change({ minesField: { rows, cols, mines } });
    if (this.noGuess) warmUp();
    this.begin();
    leaving.addEventListener(
      'abort',
      effect(() => this.#keepTime()),
    );
    document.addEventListener('visibilitychange', () => document.hidden && this.pause(true), {
      signal: leaving,
    });
  }

  /** Between the first reveal and the end. */
  get started(): boolean {
    return this.view.status === 'playing' && (this.view.revealed > 0 || this.run.clock.now > 0);
  }

  /** Until its mines are laid, a game of the player's own follows the settings. */
  get setup(): MinesSetup {
    const { setup } = this.run;
    const { noGuess, safeArea } = settings.value;
    return isOwn(this.run) && !this.#laid ? { ...setup, noGuess, safe: safeArea ? 'area' : 'cell' } : setup;
  }

  get noGuess(): boolean {
    return Boolean(this.setup.noGuess);
  }

  /** Reveals a covered cell, or chords on a number. */
  dig(cell: Cell): void {
    if (this.#waiting) return void this.#waiting.push(() => this.dig(cell));
    const { setup, label } = this.run;
    const face = this.view.faces[cell];
    if (label.kind === 'dailyMines' && this.view.revealed === 0 && face !== Face.flag) {
      if (cell !== setup.start) return this.voice.say(t('play.mines.beginAtMark'));
      if (!submit(RECORD.tried(label.name!), 0)) this.assist();
    }
    if (!this.#laid && face !== Face.flag) void this.#lay(cell, this.noGuess);
    else this.#make(isRevealed(face) ? 'chord' : 'reveal', cell);
  }

  chord(cell: Cell): void {
    if (this.#waiting) this.#waiting.push(() => this.chord(cell));
    else this.#make('chord', cell);
  }

  mark(cell: Cell): void {
    if (this.#waiting) this.#waiting.push(() => this.mark(cell));
    else this.#make(nextMark(this.view.faces[cell], settings.value.questionMarks), cell);
  }

  acceptOrdinaryBoard(): void {
    if (this.defeated.value !== undefined) void this.#lay(this.defeated.value, false);
  }

  newGame(): void {
    this.replace(ownEntry(this.run.setup), t('play.mines.newGame'));
  }

  retry(): void {
    const { address, label, setup, untouched } = this.run;
    if (untouched) return this.voice.say(t('play.mines.nothingToRetry'));
    this.replace({ address, label, setup, assisted: this.#laid || this.run.assisted }, t('play.mines.retry'));
  }

  setNoGuess(noGuess: boolean): void {
    change({ noGuess });
    const message = t(`play.mines.${noGuess ? 'noGuessOn' : 'noGuessOff'}`);
    this.defeated.value = undefined;
    if (noGuess) warmUp();
    if (this.#laid || !isOwn(this.run)) this.replace(ownEntry(this.run.setup), message);
    else this.voice.say(message);
  }

  pause(paused: boolean): void {
    if (!this.started) return;
    this.paused.value = paused;
    this.voice.say(t(`play.mines.${paused ? 'paused' : 'resumed'}`));
  }

  async askHint(near: Cell): Promise<void> {
    const { view } = this;
    if (this.over) return this.voice.say(t('play.mines.refused.over'));
    if (this.#atSafeStart)
      return this.voice.say(t(`play.mines.${this.#laid ? 'beginAtMark' : 'firstIsSafe'}`));
    this.assist();
    const hint = await think(this.position.signal, 'findHint', view, near);
    if (!hint) return;
    this.#teach(explainHint(hint));
    play(['hinted']);
  }

  toggleOdds(): void {
    if (this.#atSafeStart && !this.odds.on.value) return this.voice.say(t('play.mines.oddsLater'));
    const on = (this.odds.on.value = !this.odds.on.value);
    this.voice.say(t(`play.mines.${on ? 'oddsOn' : 'oddsOff'}`));
    this.#followOdds();
  }

  protected get undoIsHelp(): boolean {
    return true;
  }

  protected override get timed(): boolean {
    return this.run.clock.running;
  }

  /** Plain moves show on the board, and only a screen reader needs them told. */
  protected narrate(events: readonly MinesEvent[]): void {
    const told = tellMove(events, this.view);
    const last = events.at(-1)!;
    if (last.kind === 'refused' && last.reason === 'unchanged') return;
    const plain = last.kind === 'revealed' || last.kind === 'marked';
    this.voice.say(
      last.kind === 'won' ? t('play.mines.won', { time: seconds(this.run.clock.now) }) : plain ? '' : told,
    );
    this.voice.whisper(plain ? told : '');
    play(events.map(({ kind }) => kind));
  }

  protected changed(before: MinesView): void {
    this.lesson.value = this.defeated.value = this.#waiting = undefined;
    this.paused.value = document.hidden && this.started;
    // Left on, the odds would make every later game an assisted one.
    if (this.run.untouched) this.odds.on.value = false;
    this.#followOdds();
    if (this.moment.peek().events.some(({ kind }) => kind === 'lost')) void this.#judgeLoss(before);
  }

  protected score(): Score {
    const { setup, label, assisted, clock, clicks, began } = this.run;
    const counts = this.view.status === 'won' && !assisted;
    if (counts && label.kind === 'dailyMines') {
      submit(RECORD.daily('mines', label.name!), clock.now);
      if (label.name === began) submit(RECORD.onTheDay('mines', began), clock.now);
    }
    return {
      mode: 'mines',
      kind: assisted ? 'assisted' : setup.noGuess ? 'noGuess' : 'ordinary',
      score: clock.now,
      bbbv: solvedBbbv({ ...setup, mineCells: setup.mineCells! }, this.view.faces),
      clicks,
      newBest: counts && submit(RECORD.field(setup, setup.noGuess), clock.now),
    };
  }

  get #laid(): boolean {
    return this.run.setup.mineCells !== undefined;
  }

  /** Nothing is revealed and a safe first cell is promised, so help would have nothing to add. */
  get #atSafeStart(): boolean {
    return this.view.revealed === 0 && (!this.#laid || this.run.setup.start !== undefined);
  }

  #make(kind: MinesMove['kind'], cell: Cell): void {
    this.play({ kind, at: pointOf(this.view, cell) });
  }

  #keepTime(): void {
    const { clock } = this.run;
    if (this.halted.value && clock.running) this.saveSoon();
    clock.run(this.started && !this.halted.value);
  }

  async #lay(start: Cell, noGuess: boolean): Promise<void> {
    const { run } = this;
    const { seed = 0, safe } = this.setup;
    const waiting: (() => void)[] = [];
    let board = noGuess ? undefined : layMines(run.setup, start, seed, safe);
    if (noGuess) {
      const cancel = this.position.signal;
      this.#waiting = waiting;
      this.voice.say(t('play.mines.laying'));
      const found = await think(cancel, 'layNoGuess', run.setup, start, seed);
      if (cancel.aborted) return;
      this.#waiting = undefined;
      if (!found) return this.voice.say('');
      board = found.board;
    }
    if (!board) {
      this.defeated.value = start;
      return this.voice.say(t('play.mines.defeated'));
    }
    run.settle({ ...run.setup, mineCells: board.mineCells, start, noGuess, safe });
    this.#make('reveal', start);
    for (const click of waiting) click();
  }

  #followOdds(): void {
    if (this.odds.on.peek() && !this.over) this.assist();
    void this.odds.follow(this.over ? undefined : this.view);
  }

  async #judgeLoss(before: MinesView): Promise<void> {
    const { history } = this.run;
    const { move } = history.turns[history.place - 1];
    const verdict = await think(this.position.signal, 'judge', before, revealedBy(before, move));
    if (!verdict || verdict.kind === 'safe') return;
    const needless = verdict.kind === 'needless';
    const text = sentences(t('play.mines.lostShort'), tellVerdict(verdict));
    this.#teach({
      text,
      lights: new Map(needless ? [[verdict.safe, 'is-safe']] : []),
      focus: cellAt(before, move.at),
    });
  }

  #teach(lesson: Lesson): void {
    batch(() => {
      this.lesson.value = lesson;
      this.voice.say(lesson.text);
      this.voice.whisper(tellLights(lesson, this.view));
    });
  }
}
