import { computed } from '@preact/signals-core';
import type { MazeMove } from '../../core/maze/moves.ts';
import { type MazeEvent, type MazeSetup, rulesOf } from '../../core/maze/rules.ts';
import { MINE_PENALTY } from '../../core/maze/step.ts';
import type { MazeView } from '../../core/maze/view.ts';
import type { Press } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import type { Square } from '../../systems/storage/attempts.ts';
import { RECORD } from '../../systems/storage/records.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import { sentences } from '../text/figures.ts';
import { ParWatch } from './par-watch.ts';
import { type ScreenContext, effectUntilLeft } from '../services.ts';
import { campaignLevelOf } from '../campaign/campaign.ts';
import { classicEntry, hasOtherSeeds, isClassic, readMazeEntry, recordKey, withNewSeed } from './entry.ts';
import { describeEvents, describeMove } from '../walk/narration.ts';
import { submitOverPar } from './over-par.ts';
import { placeOf } from './place.ts';
import { featuresOf } from '../walk/played-maze.ts';
import { soundsOf } from '../walk/sounds.ts';
import { mazeSquares } from './squares.ts';
import { awardOf } from './statistics.ts';
import { WalkMatch } from '../walk/match.ts';

export class MazeMatch extends WalkMatch<MazeSetup, never, MazeEvent, MazeView> {
  readonly par: ParWatch;
  readonly features = computed(() => featuresOf(this.run.setup.level));
  readonly place = computed(() => placeOf(this.run.label, this.run.setup.level));
  readonly #recordKey = computed(() => recordKey(this.run));
  readonly best = computed(() => this.services.records.get(this.#recordKey.value));
  readonly bestOverPar = computed(() => this.services.records.get(RECORD.overPar(this.#recordKey.value)));
  /** The level whose par is being shown. */
  #parOf: string | undefined;

  constructor(context: ScreenContext) {
    const entry = readMazeEntry(context);
    super(rulesOf(entry.setup.level), entry, context);
    this.par = new ParWatch(context);
    const welcome =
      this.run.label.kind !== 'campaign' &&
      (this.view.rules.covered ? 'descent.welcome' : 'play.maze.welcome');
    this.begin(() => sentences(welcome && t(welcome), this.dayLog.day && t('daily.firstEnding')));
    effectUntilLeft(
      context,
      () => this.par.state.value.kind === 'unwinnable' && this.announcer.show('problems.unwinnable'),
    );
    effectUntilLeft(context, () => this.#shareHelpWithTheDate());
    // Games from before there was such a record may have set it.
    if (this.best.value !== undefined && this.bestOverPar.value === undefined && isClassic(this.run.label))
      void this.services.archive
        .summaries()
        .then((games) => games.forEach((game) => submitOverPar(this.services.records, game)));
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
    else if (action === 'newGame') this.newSeed();
  }

  async findPar(): Promise<void> {
    const { run, services } = this;
    const figure = await this.par.search(run.setup);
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

  /** Help is forgiven at a restart, so that a level can be learnt and then played for the record. */
  restart(): void {
    const { address, label, setup } = this.run;
    this.replace({ address, label, setup }, 'play.maze.restarted');
  }

  newSeed(): void {
    if (hasOtherSeeds(this.run)) this.replace(withNewSeed(this.run), 'play.maze.reseeded');
    else this.announcer.show('play.maze.fixedSeed');
  }

  setFreeTeleport(free: boolean): void {
    this.replace(classicEntry(free), `play.maze.${free ? 'freeOn' : 'freeOff'}`);
  }

  figures(): Partial<Summary> {
    const listed = campaignLevelOf(this.run.label);
    if (!listed) return this.par.figure ?? {};
    return this.run.setup.level.rules.unseen ? { target: listed.par } : { par: listed.par };
  }

  submitRecords(summary: Summary): boolean {
    const { score } = summary;
    const { records } = this.services;
    const { assisted, label, began } = this.run;
    if (label.kind === 'test') return false;
    const key = this.#recordKey.peek();
    if (!assisted && label.kind === 'dailyMaze' && label.name === began)
      records.submit(RECORD.onTheDay('maze', began), score);
    const isFewest = records.submit(assisted ? RECORD.assisted(key) : key, score) && !assisted;
    return isClassic(label) ? submitOverPar(records, summary) : isFewest;
  }

  squares(): Square[] {
    return mazeSquares(...this.known);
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
    const { flags } = this.notes;
    if (flags?.some(({ shuffle }) => shuffle === undefined))
      run.note({ flags: flags.map((flag) => ({ ...flag, shuffle: flag.shuffle ?? view.shuffles })) });
    if (run.address !== this.#parOf) {
      this.#parOf = run.address;
      void this.findPar();
    }
    super.changed();
    if (over) this.announcer.show(() => describeEvents([{ kind: 'won', steps: view.steps }], view));
  }

  /** Help with a `daily=` maze belongs to the date, and holds for every try in every tab. */
  #shareHelpWithTheDate(): void {
    const { records } = this.services;
    const { run } = this;
    if (run.label.kind !== 'dailyMaze') return;
    const key = RECORD.helped(run.label.name!);
    if (run.assisted) records.submit(key, 0);
    else if (records.has(key) && !this.ending.value) run.markKnown();
  }
}
