import { type Signal, batch, computed, signal } from '@preact/signals';
import { type Cell, area, cellAt, pointOf, slide } from '../../core/grid.ts';
import { type EditRefusal, paint } from '../../core/maze/edit.ts';
import type { Level, Sign } from '../../core/maze/level.ts';
import { address, showAddress } from '../../systems/address.ts';
import type { EditorPicture } from '../pictures.ts';
import { range } from '../../core/range.ts';
import { type Press, isDirection } from '../../systems/input/controls.ts';
import { type PointerHandlers, LEFT } from '../../systems/input/pointer.ts';
import { t } from '../../systems/language.ts';
import type { TextKey } from '../../systems/text-keys.ts';
import { coordinates } from '../figures.ts';
import { play } from '../../systems/sound.ts';
import { keepLevel } from '../../systems/storage/my-levels.ts';
import { ParWatch } from '../par-watch.ts';
import { Voice } from '../voice.ts';

/** In the order of their digit keys, each with its name in the translations. */
export const BRUSHES = {
  '#': 'wall',
  '.': 'floor',
  '!': 'mine',
  R: 'R',
  F: 'F',
  H: 'H',
  T: 'T',
  B: 'start',
  E: 'exit',
} as const satisfies Record<Sign, string>;

/** The cells that the undo list may hold in all: 150 steps on the largest level, and no limit to speak of on usual ones. */
const UNDO_CELLS = 10_000_000;

/** The undo lists of the level last edited, which outlive a trip to test-play it. */
let trail: { id: string; past: Level[]; future: Level[] } | undefined;

/** A level being drawn. Every change is stored in My levels at once. */
export class Editor implements PointerHandlers {
  readonly voice = new Voice();
  readonly level: Signal<Level>;
  readonly brush = signal<Sign>('#');
  readonly cursor = signal<Cell>(0);
  readonly par: ParWatch;
  readonly picture = computed((): EditorPicture => ({
    view: this.level.value,
    cursor: this.cursor.value,
    focus: this.#focus.value,
  }));

  readonly #id: string;
  readonly #focus = signal<Cell>(0);
  readonly #past: Level[];
  readonly #future: Level[];
  /** The last cell of the stroke under way. One stroke is one step of undo. */
  #stroke: { cell: Cell; from: Level } | undefined;

  constructor(id: string, level: Level, leaving: AbortSignal) {
    this.#id = id;
    if (trail?.id !== id) trail = { id, past: [], future: [] };
    [this.#past, this.#future] = [trail.past, trail.future];
    this.level = signal(level);
    this.par = new ParWatch(leaving);
    this.findPar();
  }

  findPar(): void {
    const level = this.level.value;
    void this.par.search({ level, seed: level.seed ?? 0 });
  }

  press({ action, shift }: Press): void {
    this.#stroke = undefined;
    if (isDirection(action)) {
      this.cursor.value = this.#focus.value = slide(this.level.value, this.cursor.value, action);
      return shift ? this.#paint(this.brush.value) : this.voice.whisper(this.#tellCursor());
    }
    switch (action) {
      case 'confirm':
        return this.#paint(this.brush.value);
      case 'erase':
        return this.#paint('.');
      case 'look':
        return this.voice.say(this.#tellCursor());
      case 'undo':
        return this.#travel(this.#past, this.#future, 'play.nothingToUndo');
      case 'redo':
        return this.#travel(this.#future, this.#past, 'play.nothingToRedo');
    }
  }

  choose(brush: Sign): void {
    this.brush.value = brush;
    this.voice.say(t('editor.brushIs', { thing: t(`play.thing.${BRUSHES[brush]}`) }));
  }

  edit(next: Level): void {
    const level = this.level.value;
    if (!this.#stroke || this.#stroke.from === level) this.#past.push(level);
    this.#past.splice(0, this.#past.length - Math.floor(UNDO_CELLS / area(level)));
    this.#future.length = 0;
    this.#show(next);
  }

  mouse(cell: Cell | undefined, buttons: number, before: number): void {
    if (cell !== undefined && buttons)
      this.drag(cell, before === 0, buttons === LEFT ? this.brush.value : '.');
    else if (cell !== undefined) this.cursor.value = cell;
    if (!buttons) this.#stroke = undefined;
  }

  tap(cell: Cell): void {
    this.drag(cell, true);
    this.#stroke = undefined;
  }

  /** A quick hand skips cells, so the stroke is filled in from where it last was. */
  drag(cell: Cell, first: boolean, sign = this.brush.value): void {
    const level = this.level.value;
    const stroke = (this.#stroke = first || !this.#stroke ? { cell, from: level } : this.#stroke);
    const [from, to] = [pointOf(level, stroke.cell), pointOf(level, cell)];
    const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1);
    const line = range(steps).map((step) => {
      const between = (axis: 0 | 1): number =>
        Math.round(from[axis] + ((to[axis] - from[axis]) * (step + 1)) / steps);
      return cellAt(level, [between(0), between(1)]);
    });
    this.cursor.value = stroke.cell = cell;
    this.#paint(sign, line);
  }

  /** A cell that cannot be painted is passed over, and explained only if nothing else was painted. */
  #paint(sign: Sign, cells = [this.cursor.value]): void {
    const before = this.level.value;
    let level = before;
    let refusal: EditRefusal | undefined;
    for (const cell of cells) {
      const next = paint(level, cell, sign);
      if (typeof next === 'string') refusal = next;
      else level = next;
    }
    if (level === before) return refusal && this.voice.say(t(`editor.${refusal}`));
    this.edit(level);
    this.voice.whisper(this.#tellCursor());
    play(['marked']);
  }

  #travel(from: Level[], to: Level[], nothing: TextKey): void {
    const level = from.pop();
    if (!level) return this.voice.say(t(nothing));
    to.push(this.level.value);
    this.#show(level);
  }

  #show(level: Level): void {
    const before = this.level.value;
    batch(() => {
      if (level.rows !== before.rows || level.cols !== before.cols) this.cursor.value = this.#focus.value = 0;
      this.level.value = level;
      this.voice.say('');
    });
    keepLevel(this.#id, level);
    showAddress(address('editor', { id: this.#id }));
    this.findPar();
  }

  #tellCursor(): string {
    const [level, cell] = [this.level.value, this.cursor.value];
    return t('play.side', {
      direction: coordinates(level, cell),
      thing: t(`play.thing.${BRUSHES[level.signs[cell] as Sign]}`),
    });
  }
}
