import { computed, signal } from '@preact/signals';
import type { Cell } from '../../core/grid.ts';
import type { MazeMove } from '../../core/maze/moves.ts';
import { MAZE_RULES, type MazeEvent, type MazeSetup } from '../../core/maze/rules.ts';
import type { MazeView } from '../../core/maze/view.ts';
import { CAMPAIGN } from './campaign.ts';
import { t } from '../../systems/language.ts';
import { coordinates, sentences } from '../figures.ts';
import { tellAround, tellStep } from './surroundings.ts';
import { tellMove } from './narration.ts';
import { play } from '../../systems/sound.ts';
import { notePar } from '../../systems/storage/archive.ts';
import { RECORD, records, submit } from '../../systems/storage/records.ts';
import { think } from '../../systems/worker/solver.ts';
import { Match, type Score, type Visit } from '../match.ts';
import { type MazeEntry, classicEntry, recordKey, withNewSeed } from './entry.ts';
import { ParWatch } from '../par-watch.ts';

export class MazeMatch extends Match<MazeSetup, MazeMove, MazeEvent, MazeView> {
  readonly par: ParWatch;
  readonly hint = signal<MazeMove | undefined>(undefined);
  readonly suspects = signal(this.run.suspects);
  readonly #recordKey = signal(recordKey(this.run));
  readonly best = computed(() => records.get(this.#recordKey.value));
  #followed = this.run;

  constructor(entry: MazeEntry, visit: Visit) {
    super(MAZE_RULES, entry, visit);
    this.par = new ParWatch(visit.leaving);
    this.begin();
    void this.findPar();
  }

  async findPar(): Promise<void> {
    await this.par.search(this.run.setup);
    const [ending, { par }] = [this.ending.peek(), this.par];
    if (!ending || par === undefined) return;
    this.ending.value = { ...ending, summary: { ...ending.summary, par } };
    await notePar(ending.summary.id, par);
  }

  restart(): void {
    const { address, label, setup, assisted } = this.run;
    // Help with a lesson is forgiven at a restart. Help with the daily, which is compared, is not.
    this.replace(
      { address, label, setup, assisted: assisted && label.kind === 'dailyMaze' },
      t('play.maze.restarted'),
    );
  }

  newSeed(): void {
    const entry = withNewSeed(this.run);
    if (entry) this.replace(entry, t('play.maze.reseeded'));
    else this.voice.say(t('play.maze.fixedSeed'));
  }

  setFreeTeleport(free: boolean): void {
    this.replace(classicEntry(this.run.setup.seed, free), t(`play.maze.${free ? 'freeOn' : 'freeOff'}`));
  }

  /** Flags a cell that may hide a mine, or takes the flag off. */
  suspect(cell: Cell): void {
    const { view } = this;
    if (!view.hidden) return this.voice.say(t('play.maze.nothingHidden'));
    if (view.signs[cell] !== '.' || cell === view.position) return this.voice.say(t('play.maze.cannotFlag'));
    const suspects = new Set(this.run.suspects);
    const removed = suspects.delete(cell);
    this.suspects.value = this.run.suspects = removed ? suspects : suspects.add(cell);
    this.voice.say(t(`play.mines.marked.${removed ? 'unmark' : 'flag'}`, { place: coordinates(view, cell) }));
    play(['marked']);
    this.saveSoon();
  }

  async askHint(): Promise<void> {
    if (this.over) return this.voice.say(t('maze.refused.over'));
    const cancel = this.position.renew();
    this.voice.say(t('play.thinking'));
    const found = await this.#findHint(cancel);
    if (cancel.aborted) return;
    this.voice.say(sentences(found?.text, found?.move && !this.run.assisted && t('play.maze.nowAssisted')));
    if (!found?.move) return;
    this.assist();
    this.hint.value = found.move;
    play(['hinted']);
  }

  protected get undoIsHelp(): boolean {
    return this.run.setup.level.hidden;
  }

  protected narrate(events: readonly MazeEvent[]): void {
    this.voice.say(tellMove(events, this.view));
    play(events.map(({ kind }) => kind));
  }

  protected changed(before: MazeView): void {
    const { run, view } = this;
    const sameRun = run === this.#followed;
    if (sameRun && view.shuffles !== before.shuffles) run.suspects = new Set();
    if (run.suspects.has(view.position))
      run.suspects = new Set([...run.suspects].filter((cell) => cell !== view.position));
    if (run.address !== this.#followed.address) {
      this.#recordKey.value = recordKey(run);
      void this.findPar();
    }
    this.#followed = run;
    this.suspects.value = run.suspects;
    this.hint.value = undefined;
    this.voice.whisper(this.over ? '' : tellAround(view, run.suspects));
  }

  protected score(): Score {
    const { assisted, label, began } = this.run;
    const { steps } = this.view;
    const key = this.#recordKey.peek();
    const better = submit(assisted ? RECORD.assisted(key) : key, steps);
    if (!assisted && label.kind === 'dailyMaze' && label.name === began)
      submit(RECORD.onTheDay('maze', began), steps);
    return {
      mode: 'maze',
      kind: assisted ? 'assisted' : 'ordinary',
      score: steps,
      par: this.par.par ?? CAMPAIGN.find(({ id }) => label.kind === 'campaign' && id === label.name)?.par,
      newBest: better && !assisted,
    };
  }

  /** Where mines are hidden the worker gets the view alone, so that it cannot know more than the player. */
  async #findHint(cancel: AbortSignal): Promise<{ move?: MazeMove; text: string } | undefined> {
    const { setup, history } = this.run;
    if (setup.level.hidden) {
      const found = await think(cancel, 'hiddenHint', this.view);
      return (
        found && {
          ...found,
          text: found.move ? t('play.maze.hintSeen', { move: tellStep(found.move) }) : t('play.maze.noHint'),
        }
      );
    }
    const found = await think(
      cancel,
      'bestRoute',
      setup,
      history.played.map(({ move }) => move),
    );
    if (found?.kind !== 'route')
      return found && { text: t(`play.maze.${found.kind === 'unwinnable' ? 'stuck' : 'noHint'}`) };
    const [move] = found.moves;
    return {
      move,
      text: t(`play.maze.${found.proven ? 'hint' : 'hintUnproven'}`, {
        move: tellStep(move),
        count: found.steps,
      }),
    };
  }
}
