import { computed } from '@preact/signals-core';
import { countGambles } from '../../core/maze/buried/gamble.ts';
import { isJudged } from '../../core/maze/generate/generator.ts';
import type { PocketOrder } from '../../core/maze/generate/pocket.ts';
import { cellsWith } from '../../core/maze/level.ts';
import type { MazeMove } from '../../core/maze/moves.ts';
import { type MazeEvent, MazeGame, type MazeSetup, rulesOf } from '../../core/maze/rules.ts';
import { MINE_PENALTY, endsPeriod } from '../../core/maze/step.ts';
import type { MazeView } from '../../core/maze/view.ts';
import { newSeed } from '../../systems/ids.ts';
import type { Press } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import type { Square } from '../../systems/storage/attempts.ts';
import { RECORD } from '../../systems/storage/records.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import { campaignLevelOf } from '../campaign/campaign.ts';
import { type ScreenContext, effectUntilLeft } from '../services.ts';
import type { BoardFacts } from '../session/credit.ts';
import { sentences } from '../text/figures.ts';
import { WalkMatch } from '../walk/match.ts';
import { describeEvents, describeMove } from '../walk/narration.ts';
import { featuresOf } from '../walk/played-maze.ts';
import { soundsOf } from '../walk/sounds.ts';
import {
  type MazeEntry,
  classicEntry,
  hasOtherSeeds,
  isClassic,
  mazeKeys,
  mazePlace,
  recordKey,
  withNewSeed,
} from './entry.ts';
import { submitOverPar } from './over-par.ts';
import { ParWatch } from './par-watch.ts';
import { orderAfter, orderOf, pocketEntry } from './pocket.ts';
import { awardOf, submitMazeRecords } from './statistics.ts';

export class MazeMatch extends WalkMatch<MazeSetup, never, MazeEvent, MazeView> {
  readonly par: ParWatch;
  readonly features = computed(() => featuresOf(this.run.setup.level));
  readonly place = computed(() => mazePlace(this.run.label, this.run.setup.level));
  readonly #recordKey = computed(() => recordKey(this.run));
  readonly best = computed(() => this.services.records.get(this.#recordKey.value));
  readonly bestOverPar = computed(() => this.services.records.get(RECORD.overPar(this.#recordKey.value)));
  /** The level whose par is being shown. */
  #parOf: string | undefined;

  constructor(entry: MazeEntry, context: ScreenContext) {
    super(rulesOf(entry.setup.level), entry, context);
    this.par = new ParWatch(context);
    // Prefetch: the next pocket maze is generated while this one is played.
    effectUntilLeft(context, () => {
      const order = orderOf(this.run.label);
      if (order) void context.services.solver.run(context.leaving, 'pocket', orderAfter(order));
    });
    const welcome =
      this.run.label.kind !== 'campaign' &&
      (this.view.rules.covered ? 'descent.welcome' : 'play.maze.welcome');
    this.begin(() => sentences(welcome && t(welcome), this.dayLog.day && t('daily.firstEnding')));
    effectUntilLeft(
      context,
      () => this.par.state.value.kind === 'unwinnable' && this.announcer.show('problems.unwinnable'),
    );
  }

  /** The best that the player is asked to beat. */
  get shownBest(): string | undefined {
    const best = (isClassic(this.run.label) ? this.bestOverPar : this.best).value;
    if (best === undefined) return undefined;
    return isClassic(this.run.label) ? `+${best}` : String(best);
  }

  command({ action, held }: Press): void {
    if (action === 'hint') void this.askHint();
    else if (action === 'undo') this.undo(held);
    else if (action === 'redo') this.redo();
    else if (action === 'restart') this.restart();
    else if (action === 'newGame') void this.newSeed();
  }

  async findPar(): Promise<void> {
    const { run, services } = this;
    const figure = (await this.par.ask(run.setup)) && this.par.figure;
    if (!figure) return;
    const ending = this.ending.peek();
    if (ending && submitOverPar(services.records, { ...ending.summary, ...figure })) {
      this.note({ newBest: ending.summary.id });
      this.ending.value = { ...ending, newBest: true };
    }
    await this.amend(figure);
    // A win that was undone counts too.
    for (const id of run.endings) {
      const game = await services.archive.game(id);
      if (game) submitOverPar(services.records, game.summary);
    }
  }

  restart(): void {
    this.tryAgain('play.maze.restarted');
  }

  /** A generated maze was promised fair, so its new seed is searched for. A move meanwhile calls that off. */
  async newSeed(): Promise<void> {
    const { run } = this;
    const { level } = run.setup;
    const order = orderOf(run.label);
    if (order) return this.#openPocket(orderAfter(order));
    if (!hasOtherSeeds(run)) return this.announcer.show('play.maze.fixedSeed');
    if (run.label.kind !== 'random' || !isJudged(level))
      return this.replace(withNewSeed(run), 'play.maze.reseeded');
    const cancel = this.position.renew();
    this.announcer.show('play.thinking');
    const found = await this.services.solver.run(cancel, 'fairSeed', level, newSeed());
    if (found)
      this.replace(
        withNewSeed(run, found.seed),
        `play.maze.${found.seed === undefined ? 'reseededUnfair' : 'reseeded'}`,
      );
    else if (!cancel.aborted) this.announcer.show();
  }

  async #openPocket(order: PocketOrder): Promise<void> {
    const cancel = this.position.renew();
    this.announcer.show('play.random.growing');
    const level = await this.services.solver.run(cancel, 'pocket', order);
    if (level) this.replace(pocketEntry(order, { level, seed: level.seed }), 'play.pocket.next');
    else if (!cancel.aborted) this.announcer.show();
  }

  setFreeTeleport(free: boolean): void {
    this.replace(classicEntry(free), `play.maze.${free ? 'freeOn' : 'freeOff'}`);
  }

  figures(): Partial<Summary> {
    const { cave, status } = this.view;
    if (cave && status === 'won') {
      const gems = cellsWith(this.run.setup.level, 'G').length;
      return { cave: { gems, taken: cave.gems, gambles: countGambles(...this.known) } };
    }
    const listed = campaignLevelOf(this.run.label);
    if (!listed) return this.par.figure ?? {};
    return this.run.setup.level.rules.unseen ? { target: listed.par } : { par: listed.par };
  }

  submitRecords(summary: Summary): boolean {
    return submitMazeRecords(this.services.records, this.#recordKey.peek(), summary);
  }

  squares(): Square[] {
    return mazeSquares(...this.known);
  }

  protected factsOf({ label, setup }: MazeEntry): BoardFacts {
    return { keys: mazeKeys(setup), secret: setup.level.rules.unseen, forgiving: label.kind === 'campaign' };
  }

  protected get layout(): number {
    return this.view.shuffles;
  }

  protected override get known(): [MazeSetup, MazeMove[]] {
    return [this.run.setup, this.run.history.played.map(({ move }) => move)];
  }

  protected describeBlast(): string {
    return t('maze.exploded', { penalty: MINE_PENALTY });
  }

  protected narrate(all: readonly MazeEvent[]): void {
    const { view } = this;
    const events = all.filter(({ kind }) => kind !== 'shuffled' || this.features.peek().shuffles);
    this.announcer.show(() => describeMove(events, view));
    const ending = this.ending.peek();
    this.sound(soundsOf(events, view, ending && awardOf(ending.summary)));
  }

  protected override changed(): void {
    const { run, view, over } = this;
    if (over && run.assisted && run.label.kind === 'campaign')
      this.services.records.submit(RECORD.assisted(this.#recordKey.peek()), view.steps);
    // A win is worth one more try after a failed search, since its stars rest on it.
    if (run.address !== this.#parOf || (over && this.par.status.peek() === 'failed')) {
      this.#parOf = run.address;
      void this.findPar();
    }
    super.changed();
    if (over) this.announcer.show(() => describeEvents([{ kind: 'won', steps: view.steps }], view));
  }
}

/** More would fill a chat's screen. */
const MAX_SQUARES = 30;

/** A square for each five steps of a run: red if a mine went off, blue if a bonus or a gem was picked up, and otherwise green. */
export function mazeSquares(setup: MazeSetup, moves: readonly MazeMove[]): Square[] {
  const game = new MazeGame(setup);
  const squares: Square[] = [];
  let square: Square = 'green';
  for (const move of moves) {
    for (const { kind } of game.play(move)) {
      if (kind === 'exploded') square = 'red';
      if ((kind === 'picked' || kind === 'foundGem') && square === 'green') square = 'blue';
    }
    if (!endsPeriod(game.steps) && game.status === 'playing') continue;
    squares.push(square);
    square = 'green';
  }
  return squares.slice(0, MAX_SQUARES);
}
