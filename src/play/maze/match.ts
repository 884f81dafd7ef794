import { computed, signal } from '@preact/signals-core';
import type { Cell } from '../../core/grid.ts';
import type { MazeMove } from '../../core/maze/moves.ts';
import { MAZE_RULES, type MazeEvent, type MazeSetup } from '../../core/maze/rules.ts';
import type { MazeView } from '../../core/maze/view.ts';
import type { Press } from '../../systems/input/controls.ts';
import { t } from '../../systems/language.ts';
import { RECORD } from '../../systems/storage/records.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import { coordinates, sentences } from '../figures.ts';
import { Match } from '../match.ts';
import { ParWatch } from '../par-watch.ts';
import { type Visit, during } from '../services.ts';
import { campaignLevelOf } from './campaign.ts';
import { classicEntry, hasOtherSeeds, isClassic, readMazeEntry, recordKey, withNewSeed } from './entry.ts';
import { findHint } from './hint.ts';
import { tellEvents, tellMove } from './narration.ts';
import { submitOverPar } from './over-par.ts';
import { placeOf } from './place.ts';
import { type PlayedMaze, featuresOf } from './played-maze.ts';
import { routeOf } from './route.ts';
import { soundsOf } from './sounds.ts';
import { awardOf } from './statistics.ts';
import { tellAround } from './surroundings.ts';
import type { Square } from '../../systems/storage/attempts.ts';
import { mazeSquares } from './squares.ts';

export class MazeMatch extends Match<MazeSetup, MazeMove, MazeEvent, MazeView> implements PlayedMaze {
  readonly par: ParWatch;
  readonly features = computed(() => featuresOf(this.run.setup.level));
  readonly place = computed(() => placeOf(this.run.label, this.run.setup.level));
  readonly route = computed(() => {
    const { setup, history } = this.run;
    if (this.view.status !== 'won') return undefined;
    return routeOf(
      setup,
      history.played.map(({ move }) => move),
    );
  });
  readonly hint = signal<MazeMove | undefined>(undefined);
  /** The flags for the mines as they now lie. Those of other shuffles are kept for an undo. */
  readonly flags = computed((): ReadonlySet<Cell> => {
    const { shuffles, counts } = this.view;
    const standing = (this.notes.flags ?? []).filter(
      ({ cell, shuffle }) => shuffle === shuffles && !counts.has(cell),
    );
    return new Set(standing.map(({ cell }) => cell));
  });
  readonly #recordKey = computed(() => recordKey(this.run));
  readonly best = computed(() => this.services.records.get(this.#recordKey.value));
  readonly bestOverPar = computed(() => this.services.records.get(RECORD.overPar(this.#recordKey.value)));
  /** The level whose par is being shown. */
  #parOf: string | undefined;

  constructor(visit: Visit) {
    super(MAZE_RULES, readMazeEntry(visit), visit);
    this.par = new ParWatch(visit);
    this.begin(() => (this.run.label.kind === 'campaign' ? '' : t('play.maze.welcome')));
    during(visit, () => this.par.state.value.kind === 'unwinnable' && this.voice.say('problems.unwinnable'));
    during(visit, () => this.#shareHelpWithTheDate());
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
    if (hasOtherSeeds(this.run.label)) this.replace(withNewSeed(this.run), 'play.maze.reseeded');
    else this.voice.say('play.maze.fixedSeed');
  }

  setFreeTeleport(free: boolean): void {
    this.replace(classicEntry(free), `play.maze.${free ? 'freeOn' : 'freeOff'}`);
  }

  /** Flags a cell that may hide a mine, or takes the flag off. */
  toggleFlag(cell: Cell): void {
    const { view } = this;
    if (!view.hidden) return this.voice.say('play.maze.nothingHidden');
    if (view.signs[cell] !== '.' || view.counts.has(cell)) return this.voice.say('play.maze.cannotFlag');
    const had = this.flags.value.has(cell);
    const others = (this.notes.flags ?? []).filter(
      (flag) => flag.cell !== cell || flag.shuffle !== view.shuffles,
    );
    this.note({ flags: had ? others : [...others, { cell, shuffle: view.shuffles }] });
    this.voice.say(() =>
      t(`play.mines.marked.${had ? 'unmark' : 'flag'}`, { place: coordinates(view, cell) }),
    );
    this.services.sound(['marked']);
  }

  async askHint(): Promise<void> {
    if (this.over) return this.voice.say('maze.refused.over');
    const cancel = this.position.renew();
    this.voice.say('play.thinking');
    const found = await findHint(this.services.solver, cancel, this.run, this.view);
    if (cancel.aborted) return;
    if (!found?.move) return this.voice.say(found?.words);
    const assists = !this.run.assisted;
    this.assist();
    this.hint.value = found.move;
    this.voice.say(() => sentences(found.words(), assists && t('play.nowAssisted')));
    this.services.sound(['hinted']);
  }

  figures(): Partial<Summary> {
    const listed = campaignLevelOf(this.run.label);
    if (!listed) return this.par.figure ?? {};
    return this.run.setup.level.hidden ? { target: listed.par } : { par: listed.par };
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
    return mazeSquares(
      this.run.setup,
      this.run.history.played.map(({ move }) => move),
    );
  }

  protected get hasSecrets(): boolean {
    return this.view.hidden;
  }

  protected narrate(all: readonly MazeEvent[]): void {
    const { view } = this;
    const events = all.filter(({ kind }) => kind !== 'shuffled' || this.features.peek().shuffles);
    this.voice.say(() => tellMove(events, view));
    const ending = this.ending.peek();
    this.services.sound(soundsOf(events, view.steps, ending && awardOf(ending.summary)));
  }

  protected changed(): void {
    const { run, view, over } = this;
    const { flags } = this.notes;
    if (flags?.some(({ shuffle }) => shuffle === undefined))
      run.note({ flags: flags.map((flag) => ({ ...flag, shuffle: flag.shuffle ?? view.shuffles })) });
    if (run.address !== this.#parOf) {
      this.#parOf = run.address;
      void this.findPar();
    }
    this.hint.value = undefined;
    const flagged = this.flags.peek();
    this.voice.whisper(over ? undefined : () => tellAround(view, flagged));
    if (over) this.voice.say(() => tellEvents([{ kind: 'won', steps: view.steps }], view));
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
