import { type ReadonlySignal, computed, signal } from '@preact/signals-core';
import type { DescentEvent } from '../../core/descent/rules.ts';
import { type Cell, neighbours } from '../../core/grid.ts';
import { turned } from '../../core/maze/cave/wheels.ts';
import { type MazeView, type ShownCount, mayHideMine } from '../../core/maze/view.ts';
import type { MazeMove } from '../../core/maze/moves.ts';
import { type Marks, NO_MARKS } from '../../core/maze/preview/walk.ts';
import type { MazeSetup } from '../../core/maze/rules.ts';
import type { Press } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import type { Sound } from '../../systems/sound/scores.ts';
import type { Notes } from '../../systems/storage/saves.ts';
import type { Mark } from '../pictures.ts';
import { coordinates, sentences } from '../text/figures.ts';
import { describeLights } from '../text/explanation.ts';
import { Match } from '../session/match.ts';
import type { Place } from '../places.ts';
import type { Words } from '../text/announcer.ts';
import { explainVerdict } from './explanations.ts';
import { type HintStep, findHint } from './hint.ts';
import type { Advice, Features, PlayedMaze } from './played-maze.ts';
import { routeOf } from './picture.ts';
import { describeAround } from './surroundings.ts';
import { countAt, describeTally, tallyOf } from './tally.ts';

/** A game that is walked on a maze's board, with its marks, hints and verdicts: a maze, or the Descent. */
export abstract class WalkMatch<Setup, OtherMove, Event extends DescentEvent, View extends MazeView>
  extends Match<Setup, MazeMove | OtherMove, Event, View>
  implements PlayedMaze
{
  abstract readonly features: ReadonlySignal<Features>;
  abstract readonly place: ReadonlySignal<Place>;
  readonly advice = signal<Advice>({});
  /** The marks for the mines as they now lie, where the wheels now have them. Those of other layouts are kept for an undo. */
  readonly marks = computed((): Marks => {
    const { layout, view, notes } = this;
    const current = (kept: Notes['flags'] = []): Set<Cell> =>
      new Set(
        kept
          .filter(({ shuffle }) => shuffle === layout)
          .map(({ cell }) => turned(view, cell, view.cave?.turns ?? 0))
          .filter((cell) => !view.counts.has(cell)),
      );
    return { flags: current(notes.flags), ticks: current(notes.ticks) };
  });
  readonly route = computed(() => (this.view.status === 'won' ? routeOf(this.run.history) : undefined));
  /** What is left to show of the latest hint. */
  #hintSteps: HintStep[] = [];
  #verdict: Words | undefined;
  /** The counts on the board, and how many of them the latest move added. */
  #counts = { shown: 0, added: 0 };

  abstract command(press: Press): void;

  /** Changes whenever unseen mines lie anew. */
  protected abstract get layout(): number;

  /** What a verdict begins with. */
  protected abstract describeBlast(): string;

  /** The whole game so far, where a solver may know it all. Without it, a hint goes by the view. */
  protected get known(): [MazeSetup, MazeMove[]] | undefined {
    return undefined;
  }

  /** A key that comes after the last blast must not talk over its verdict. */
  get closed(): Words | undefined {
    return this.over ? (this.#verdict ?? (() => t('maze.refused.over'))) : undefined;
  }

  get keepsH(): boolean {
    return false;
  }

  /** Unless they are paid for. */
  get hintsAssist(): boolean {
    return true;
  }

  /** Gives these cells a flag, a tick or no mark, in place of what they had. It says nothing. */
  setMarks(cells: readonly Cell[], mark: Mark | undefined): void {
    const { view, layout, notes } = this;
    const tiles = cells.map((cell) => turned(view, cell, -(view.cave?.turns ?? 0)));
    const listOf = (kind: Mark, kept: Notes['flags'] = []): Notes['flags'] => [
      ...kept.filter(({ cell, shuffle }) => shuffle !== layout || !tiles.includes(cell)),
      ...(kind === mark ? tiles.map((cell) => ({ cell, shuffle: layout })) : []),
    ];
    this.note({ flags: listOf('flag', notes.flags), ticks: listOf('tick', notes.ticks) });
  }

  /** Marks a cell that may hide a mine, or takes that mark off. On a count, it settles the count. */
  toggleMark(cell: Cell, mark: Mark): void {
    const { view, closed } = this;
    const marks = this.marks.value;
    if (closed) return this.announcer.show(closed);
    if (!view.rules.unseen) return this.announcer.show('play.maze.nothingHidden');
    if (!mayHideMine(view, cell)) {
      const count = countAt(view, marks, cell);
      return count ? this.settle(count) : this.announcer.show('play.maze.cannotFlag');
    }
    const had = marks[`${mark}s`].has(cell);
    this.setMarks([cell], had ? undefined : mark);
    const keys = {
      flag: `play.mines.marked.${had ? 'unmark' : 'flag'}`,
      tick: `cave.${had ? 'unticked' : 'ticked'}`,
    } as const;
    this.#announceMarked(() => t(keys[mark], { place: coordinates(view, cell) }));
  }

  /** Flags all of a count's open cells if they must be mines, or ticks them if it has all its flags. */
  settle(count: ShownCount): void {
    const { view } = this;
    const marks = this.marks.value;
    const { open, settles } = tallyOf(view, marks, count);
    if (!settles) return this.announcer.show(() => describeTally(view, marks, count));
    this.setMarks(open, settles);
    this.#announceMarked(() => t(`cave.settled.${settles}`, { count: open.length }));
  }

  /** A proof of several steps gives one at each asking. */
  async askHint(): Promise<void> {
    if (this.closed) return this.announcer.show(this.closed);
    if (this.#hintSteps.length === 0) {
      const cancel = this.position.renew();
      this.announcer.show('play.thinking');
      const found = await findHint(this.services.solver, cancel, this.view, this.marks.value, this.known);
      if (cancel.aborted) return;
      this.#hintSteps = this.takeHint(found);
    }
    const step = this.#hintSteps.shift();
    if (!step?.advice) return this.announcer.show(step?.words);
    const assists = this.hintsAssist && !this.run.assisted;
    if (this.hintsAssist) this.assist();
    if (step.toMark) {
      this.setMarks(step.toMark.safe, 'tick');
      this.setMarks(step.toMark.mines, 'flag');
    }
    this.#advise(step.advice, () => sentences(step.words(), assists && t('play.nowAssisted')));
    this.services.sound(['hinted']);
  }

  /** Turns a hint that has been found into the steps to show. */
  protected takeHint(steps: HintStep[]): HintStep[] {
    return steps;
  }

  protected changed(): void {
    const { view, layout } = this;
    const { flags } = this.run.notes.peek();
    if (flags?.some(({ shuffle }) => shuffle === undefined))
      this.note({ flags: flags.map(({ cell, shuffle = layout }) => ({ cell, shuffle })) });
    const marks = this.marks.peek();
    this.advice.value = {};
    this.#hintSteps = [];
    this.#verdict = undefined;
    this.#counts = { shown: view.counts.size, added: view.counts.size - this.#counts.shown };
    this.announcer.announce(view.status === 'playing' ? () => describeAround(view, marks) : undefined);
    const lostLife = this.snapshot.peek().events.some(({ kind }) => kind === 'lostLife');
    if (lostLife || view.craters.includes(view.position)) void this.#judgeBlast();
  }

  /** A step that floods buried ground is heard by the size of the flood. */
  protected sound(sounds: readonly Sound[]): void {
    const { added } = this.#counts;
    const flooded = this.view.rules.covered && added > 1 && sounds.some(([name]) => name === 'walked');
    this.services.sound(flooded ? [...sounds, ['revealed', added]] : sounds);
  }

  #announceMarked(words: Words): void {
    // A hint stays in the message while its cells are marked.
    if (this.advice.value.lights) this.announcer.announce(words);
    else this.announcer.show(words);
    this.services.sound(['marked']);
  }

  /** It is worked out from the moves, so it is there again after a reload. */
  async #judgeBlast(): Promise<void> {
    const { history } = this.run;
    const { view } = this;
    const cancel = this.position.signal;
    if (!history.undo()) return;
    const before = history.game.view();
    const kinds = history.redo()!.map(({ kind }) => kind);
    const exploded = kinds.includes('exploded');
    if (!exploded && !kinds.includes('lostLife')) return;
    const hasTurned = view.cave?.beforeTurn !== undefined;
    const cell = (view.cave?.beforeTurn ?? view).position;
    const verdict = await this.services.solver.run(
      cancel,
      'judgeStep',
      before,
      cell,
      hasTurned ? NO_MARKS : this.marks.peek(),
    );
    if (!verdict) return;
    // A turn has taken away the counts of the proof, and moved the cells that it was about.
    const { words, lights } = explainVerdict(hasTurned ? { ...verdict, steps: [] } : verdict, before);
    const ridden = [...lights]
      .filter(([, light]) => light !== 'clue')
      .map(([at, light]) => [turned(view, at, 1), light] as const);
    const hasCounts =
      exploded &&
      !hasTurned &&
      neighbours(view, cell).some((next) => lights.get(next) === 'clue' && view.counts.has(next));
    this.#verdict = () => sentences(this.describeBlast(), words(), hasCounts && t('descent.verdict.before'));
    this.#advise(
      { lights: hasTurned ? new Map(ridden) : lights, blast: exploded ? view.position : undefined },
      this.#verdict,
    );
  }

  #advise(advice: Advice, words: Words): void {
    const { view } = this;
    const { lights } = advice;
    this.advice.value = advice;
    this.announcer.show(words);
    if (lights) this.announcer.announce(() => describeLights({ lights }, view));
  }
}
