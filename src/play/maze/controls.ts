import { computed, signal } from '@preact/signals-core';
import {
  type Cell,
  DIRECTIONS,
  type Direction,
  type Point,
  beside,
  cellAt,
  contains,
  pointOf,
  slide,
} from '../../core/grid.ts';
import { type Bonus, isBonus } from '../../core/maze/level.ts';
import { lookAhead, shouldSpendH } from '../../core/maze/view.ts';
import { wayTo } from '../../core/maze/walk.ts';
import { wasRefused } from '../../core/rules.ts';
import type { MazePicture } from '../pictures.ts';
import { type Press, isDirection } from '../../systems/input/controls.ts';
import { type PointerHandlers, LEFT, RIGHT } from '../../systems/input/pointer.ts';
import { t } from '../../systems/language.ts';
import { coordinates } from '../figures.ts';
import { tellCell, tellSurroundings } from './surroundings.ts';
import { tellChoice } from './narration.ts';
import type { MazeMatch } from './match.ts';

const STRIDE_MS = 110;

type Aim = NonNullable<MazePicture['aim']>;

/** Turns keys, clicks and swipes into the maze's moves. */
export class MazeControls implements PointerHandlers {
  readonly aim = signal<Aim | undefined>(undefined);
  readonly picture = computed((): MazePicture => {
    const { view, events } = this.#match.moment.value;
    const aim = this.aim.value;
    const { preview } = this.#match.services.settings.current.value;
    return {
      view,
      events,
      aim,
      preview,
      focus: aim?.cell ?? view.position,
      flags: this.#match.flags.value,
      hint: this.#match.hint.value,
    };
  });

  readonly #match: MazeMatch;
  #cancelStride: (() => void) | undefined;

  constructor(match: MazeMatch, leaving: AbortSignal) {
    this.#match = match;
    leaving.addEventListener('abort', () => this.#halt());
  }

  press({ action, held, shift }: Press): void {
    const match = this.#match;
    const aim = this.aim.value;
    this.#halt();
    if (isDirection(action))
      return aim ? this.aimAt(slide(match.view, aim.cell, action)) : this.#step(action, held, shift);
    if (action === 'confirm') return aim && this.fireAt(pointOf(match.view, aim.cell));
    if (action === 'look')
      return match.voice.say(() =>
        tellSurroundings(match.view, this.picture.value.preview, match.flags.value),
      );
    if (action === 'preview') return this.#togglePreview();

    this.aim.value = undefined;
    if (aim && (action === 'cancel' || action === (aim.purpose === 'flag' ? 'suspect' : 'T')))
      return match.voice.say('play.maze.aimCancelled');
    if (isBonus(action)) return this.#choose(action);
    switch (action) {
      case 'suspect':
        return match.view.hidden ? this.#beginAim('flag') : match.voice.say('play.maze.nothingHidden');
      case 'hint':
        return void match.askHint();
      case 'undo':
        return match.undo(held);
      case 'redo':
        return match.redo();
      case 'restart':
        return match.restart();
      case 'newGame':
        return match.newSeed();
    }
  }

  aimAt(cell: Cell): void {
    const { view, voice, flags } = this.#match;
    this.aim.value = { ...this.aim.value!, cell };
    voice.whisper(() =>
      t('play.side', { direction: coordinates(view, cell), thing: tellCell(view, cell, flags.value) }),
    );
  }

  /** A refused teleport keeps the aim up, for another target. */
  fireAt(to: Point | undefined): void {
    const match = this.#match;
    if (!to) return match.voice.say('play.maze.typeTarget');
    if (contains(match.view, to)) this.aimAt(cellAt(match.view, to));
    if (this.aim.value?.purpose === 'teleport') {
      if (!wasRefused(match.play({ kind: 'teleport', to }))) this.aim.value = undefined;
    } else if (contains(match.view, to)) {
      match.toggleFlag(cellAt(match.view, to));
    } else {
      match.voice.say('maze.refused.targetOff');
    }
  }

  mouse(cell: Cell | undefined, buttons: number, before: number): void {
    if (cell === undefined) return;
    if (before === LEFT && buttons === 0) this.tap(cell);
    if (before === 0 && buttons === RIGHT) this.hold(cell);
  }

  tap(cell: Cell): void {
    const { view, voice, flags } = this.#match;
    this.#halt();
    if (this.aim.value) return this.fireAt(pointOf(view, cell));
    const direction = DIRECTIONS.find((side) => beside(view, view.position, side) === cell);
    if (direction) return this.#step(direction);
    const way = wayTo(view, cell, flags.value);
    if (way) this.#walk(way);
    else voice.say('play.maze.noWay');
  }

  hold(cell: Cell): void {
    if (this.#match.view.hidden) this.#match.toggleFlag(cell);
    else this.tap(cell);
  }

  swipe(direction: Direction): void {
    this.press({ action: direction });
  }

  #step(direction: Direction, held = false, shift = false): void {
    const match = this.#match;
    const ahead = beside(match.view, match.view.position, direction);
    if (held && (shift || !this.#isClear(direction))) return;
    if (shift && match.view.hidden && ahead !== undefined) match.toggleFlag(ahead);
    else match.play({ kind: 'step', direction });
  }

  /** Only a fresh press may cost a bump, an R or an explosion. */
  #isClear(direction: Direction): boolean {
    const { view, flags, over } = this.#match;
    const blocked = ['edge', 'wall', 'mine'].includes(lookAhead(view, direction));
    return !over && !blocked && !flags.value.has(beside(view, view.position, direction)!);
  }

  #walk(way: Direction[], stride = 0, run = this.#match.run): void {
    const { page, clock } = this.#match.services;
    const interrupted = run !== this.#match.run || page.hidden.value || page.behindDialog.value;
    if (stride === way.length || run.over || interrupted) return;
    const { view } = this.#match;
    // The step before has said that the H should be used first.
    if (shouldSpendH(view) && beside(view, view.position, way[stride]) === view.exit) return;
    if (!this.#isClear(way[stride])) return this.#match.voice.say('play.maze.stoppedShort');
    this.#step(way[stride]);
    this.#cancelStride = clock.after(STRIDE_MS, () => this.#walk(way, stride + 1, run));
  }

  #halt(): void {
    this.#cancelStride?.();
  }

  #choose(bonus: Bonus): void {
    const match = this.#match;
    const { view, over } = match;
    const answer = (): string => (over ? t('maze.refused.over') : (tellChoice(bonus, view) ?? ''));
    if (answer()) match.voice.say(answer);
    else if (bonus === 'H') match.play({ kind: 'h' });
    else this.#beginAim('teleport');
  }

  #beginAim(purpose: Aim['purpose']): void {
    this.aim.value = { purpose, cell: this.#match.view.position };
    this.#match.voice.say(`play.maze.aim.${purpose}`);
  }

  #togglePreview(): void {
    const preview = !this.picture.value.preview;
    this.#match.services.settings.change({ preview });
    this.#match.voice.say(`play.maze.${preview ? 'previewOn' : 'previewOff'}`);
  }
}
