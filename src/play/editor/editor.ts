import { type Signal, batch, computed, signal } from '@preact/signals-core';
import { type Cell, cellAt, pointOf, slide } from '../../core/grid.ts';
import { type EditRefusal, blankLevel, paint } from '../../core/maze/edit.ts';
import { type Level, type Sign, writeLevel } from '../../core/maze/level.ts';
import { Problem } from '../../core/problem.ts';
import { range } from '../../core/range.ts';
import { address } from '../../systems/address.ts';
import { newId, newSeed } from '../../systems/ids.ts';
import { type Press, isDirection } from '../../systems/input/controls.ts';
import { type PointerHandlers, LEFT } from '../../systems/input/pointer.ts';
import { t } from '../../systems/language.ts';
import type { TextKey } from '../../systems/text-keys.ts';
import { coordinates } from '../text/figures.ts';
import { levelAddress } from '../maze/entry.ts';
import { ParWatch } from '../maze/par-watch.ts';
import type { EditorPicture } from '../pictures.ts';
import type { Services, ScreenContext } from '../services.ts';
import { Announcer } from '../text/announcer.ts';
import { keepLevel, storedLevel } from './my-levels.ts';
import type { UndoList } from './undo-list.ts';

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
  G: 'gem',
  L: 'lantern',
} as const satisfies Record<Sign, string>;

const NEW_SIZE = { rows: 9, cols: 11 };

/** A level being drawn. Every change is stored in My levels at once. */
export class Editor implements PointerHandlers {
  readonly announcer = new Announcer();
  readonly level: Signal<Level>;
  readonly brush = signal<Sign>('#');
  readonly cursor = signal<Cell>(0);
  readonly par: ParWatch;
  readonly picture = computed((): EditorPicture => ({
    view: this.level.value,
    cursor: this.cursor.value,
    focus: this.#focus.value,
  }));

  readonly id: string;
  readonly #services: Services;
  readonly #undoList: UndoList;
  readonly #stay = newId();
  readonly #focus = signal<Cell>(0);
  /** The last cell of the stroke under way, and whether it has painted yet. One stroke is one step of undo. */
  #stroke: { cell: Cell; painted: boolean } | undefined;

  constructor(context: ScreenContext, undoList: UndoList) {
    const { services, params, leaving } = context;
    const id = (this.id = params.get('id') ?? newId());
    const level = params.has('id') ? storedLevel(services, id) : blankLevel(NEW_SIZE, newSeed() % 1000);
    if (!level) throw new Problem('noSuchDraft');
    this.#services = services;
    this.#undoList = undoList;
    this.level = signal(level);
    this.par = new ParWatch(context);
    undoList.open(id, level);
    leaving.addEventListener('abort', () => undoList.close(this.level.peek()));
    services.levels.watchOtherTabs(
      () => id,
      () => this.#followOtherTab(),
      leaving,
    );
    this.announcer.show('editor.welcome');
    this.findPar();
  }

  /** Stores the level, and gives the address of a game that tests it. */
  test(): string {
    const level = this.level.value;
    this.#keep(level);
    return levelAddress(level, level.seed, { editing: this.id });
  }

  findPar(): void {
    const level = this.level.value;
    void this.par.ask({ level, seed: level.seed ?? 0 });
  }

  press({ action, shift }: Press): void {
    this.#stroke = undefined;
    if (isDirection(action)) {
      this.cursor.value = this.#focus.value = slide(this.level.value, this.cursor.value, action);
      return shift ? this.#paint(this.brush.value) : this.announcer.announce(() => this.#describeCursor());
    }
    switch (action) {
      case 'confirm':
        return this.#paint(this.brush.value);
      case 'erase':
        return this.#paint('.');
      case 'look':
        return this.announcer.show(() => this.#describeCursor());
      case 'undo':
        return this.#travel(this.#undoList.undo(this.level.value), 'play.nothingToUndo');
      case 'redo':
        return this.#travel(this.#undoList.redo(this.level.value), 'play.nothingToRedo');
    }
  }

  choose(brush: Sign): void {
    this.brush.value = brush;
    this.announcer.show(() => t('editor.brushIs', { thing: t(`play.thing.${BRUSHES[brush]}`) }));
  }

  edit(next: Level): void {
    this.#stroke = undefined;
    this.#undoList.push(this.level.value);
    this.#keep(next);
  }

  /** For a change that was prepared while `base` was on the screen. It throws a Problem if another tab has drawn since. */
  editFrom(base: Level, next: Level): void {
    if (base !== this.level.value) throw new Problem('editedElsewhere');
    this.edit(next);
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
    const stroke = (this.#stroke = first || !this.#stroke ? { cell, painted: false } : this.#stroke);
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
    if (level === before) return refusal && this.announcer.show(`editor.${refusal}`);
    if (!this.#stroke?.painted) this.#undoList.push(before);
    if (this.#stroke) this.#stroke.painted = true;
    this.#keep(level);
    this.announcer.announce(() => this.#describeCursor());
    this.#services.sound(['marked']);
  }

  #travel(level: Level | undefined, nothing: TextKey): void {
    if (level) this.#keep(level);
    else this.announcer.show(nothing);
  }

  /** What another tab drew is one more step of the same level's history. */
  #followOtherTab(): void {
    const level = storedLevel(this.#services, this.id);
    if (!level || writeLevel(level) === writeLevel(this.level.value)) return;
    this.#undoList.push(this.level.value);
    this.#show(level);
  }

  #keep(level: Level): void {
    keepLevel(this.#services, this.id, level, this.#stay);
    this.#services.addressBar.show(address('editor', { id: this.id }));
    this.#show(level);
  }

  #show(level: Level): void {
    const before = this.level.value;
    batch(() => {
      if (level.rows !== before.rows || level.cols !== before.cols) this.cursor.value = this.#focus.value = 0;
      this.level.value = level;
      this.announcer.show();
    });
    this.findPar();
  }

  #describeCursor(): string {
    const [level, cell] = [this.level.value, this.cursor.value];
    return t('play.side', {
      direction: coordinates(level, cell),
      thing: t(`play.thing.${BRUSHES[level.signs[cell] as Sign]}`),
    });
  }
}
