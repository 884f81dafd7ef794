import { computed, signal } from '@preact/signals-core';
import type { Cell } from '../../core/grid.ts';
import type { MazeMove } from '../../core/maze/moves.ts';
import { MAZE_RULES, type MazeEvent, type MazeSetup } from '../../core/maze/rules.ts';
import type { MazeView } from '../../core/maze/view.ts';
import { t } from '../../systems/language.ts';
import { RECORD } from '../../systems/storage/records.ts';
import type { Summary } from '../../systems/storage/summary.ts';
import { coordinates, sentences } from '../figures.ts';
import { Match } from '../match.ts';
import { ParWatch } from '../par-watch.ts';
import { type Visit, during } from '../services.ts';
import { CAMPAIGN } from './campaign.ts';
import { classicEntry, hasOtherSeeds, readMazeEntry, recordKey, withNewSeed } from './entry.ts';
import { findHint } from './hint.ts';
import { tellEvents, tellMove } from './narration.ts';
import { soundsOf } from './sounds.ts';
import { awardOf } from './statistics.ts';
import { tellAround } from './surroundings.ts';
import type { Square } from '../../systems/storage/attempts.ts';
import { mazeSquares } from './squares.ts';

export class MazeMatch extends Match<MazeSetup, MazeMove, MazeEvent, MazeView> {
  readonly par: ParWatch;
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
  /** The level whose par is being shown. */
  #parOf: string | undefined;

  constructor(visit: Visit) {
    super(MAZE_RULES, readMazeEntry(visit), visit);
    this.par = new ParWatch(visit);
    this.begin(() => (this.run.label.kind === 'campaign' ? '' : t('play.maze.welcome')));
    during(visit, () => this.par.state.value.kind === 'unwinnable' && this.voice.say('problems.unwinnable'));
    during(visit, () => this.#shareHelpWithTheDate());
  }

  async findPar(): Promise<void> {
    const par = await this.par.search(this.run.setup);
    if (par !== undefined) await this.amend({ par });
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
    this.replace(classicEntry(this.run.setup.seed, free), `play.maze.${free ? 'freeOn' : 'freeOff'}`);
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
    const { kind, name } = this.run.label;
    return { par: this.par.par ?? CAMPAIGN.find(({ id }) => kind === 'campaign' && id === name)?.par };
  }

  submitRecords({ score }: Summary): boolean {
    const { records } = this.services;
    const { assisted, label, began } = this.run;
    if (label.kind === 'test') return false;
    const key = this.#recordKey.peek();
    if (!assisted && label.kind === 'dailyMaze' && label.name === began)
      records.submit(RECORD.onTheDay('maze', began), score);
    return records.submit(assisted ? RECORD.assisted(key) : key, score) && !assisted;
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

  protected narrate(events: readonly MazeEvent[]): void {
    const { view } = this;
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
