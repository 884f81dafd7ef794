import { type Signal, batch, computed, signal } from '@preact/signals-core';
import { type Cell, cellAt, pointOf, slide } from '../../core/grid.ts';
import { MAX_VEINS, VEIN_CELLS, isCave } from '../../core/maze/cave/twists.ts';
import {
  type EditRefusal,
  addWheel,
  blankLevel,
  growWheel,
  paint,
  removeWheel,
  wheelBetween,
} from '../../core/maze/edit.ts';
import { type Level, type Sign, writeLevel } from '../../core/maze/level.ts';
import { MazeGame } from '../../core/maze/rules.ts';
import { Problem } from '../../core/problem.ts';
import { range } from '../../core/math.ts';
import { address } from '../../systems/address.ts';
import { newId, newSeed } from '../../systems/ids.ts';
import { type Press, isDirection } from '../../systems/input/controls.ts';
import { type PointerHandlers, LEFT } from '../../systems/input/pointer.ts';
import { t } from '../../systems/language.ts';
import type { TextKey } from '../../systems/text-keys.ts';
import { coordinates, sentences } from '../text/figures.ts';
import { levelAddress } from '../maze/entry.ts';
import { ParWatch } from '../maze/par-watch.ts';
import type { EditorPicture } from '../pictures.ts';
import type { Services, ScreenContext } from '../services.ts';
import { Announcer } from '../text/announcer.ts';
import { withTwists } from '../walk/surroundings.ts';
import { keepLevel, storedLevel } from './my-levels.ts';
import type { UndoList } from './undo-list.ts';
import { VeinBrush } from './vein-brush.ts';

export type EditorBrush = Sign | 'vein' | 'wheel';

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
  vein: 'vein',
  wheel: 'wheel',
} as const satisfies Record<EditorBrush, string>;

export function nameOfBrush(brush: EditorBrush): string {
  const name = BRUSHES[brush];
  return t(name === 'vein' || name === 'wheel' ? `cave.${name}` : `play.thing.${name}`);
}

const NEW_SIZE = { rows: 9, cols: 11 };

/** A level being drawn. Every change is stored in My levels at once. */
export class Editor implements PointerHandlers {
  readonly announcer = new Announcer();
  readonly level: Signal<Level>;
  readonly brush = signal<EditorBrush>('#');
  readonly cursor = signal<Cell>(0);
  readonly par: ParWatch;
  /** The level as a game would begin it, for the counts of its lanterns and veins. */
  readonly #view = computed(() => {
    const level = this.level.value;
    const cave = isCave(level) ? new MazeGame({ level, seed: 0 }).view().cave : undefined;
    return { ...level, cave };
  });
  readonly picture = computed((): EditorPicture => ({
    view: this.#view.value,
    looseVein: this.#veinBrush.loose.value,
    cursor: this.cursor.value,
    focus: this.#focus.value,
  }));

  readonly id: string;
  readonly #services: Services;
  readonly #undoList: UndoList;
  readonly #stay = newId();
  readonly #focus = signal<Cell>(0);
  readonly #veinBrush = new VeinBrush();
  /** The stroke under way, which is one step of undo: where it began and now is, and the level before it. */
  #stroke: { readonly first: Cell; cell: Cell; readonly before: Level; painted: boolean } | undefined;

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
      return shift && this.brush.value !== 'wheel'
        ? this.#paint(false, false)
        : this.announcer.announce(() => this.#describeCursor());
    }
    switch (action) {
      case 'confirm':
        return this.#paint(false, true);
      case 'erase':
        return this.#paint(true, true);
      case 'look':
        return this.announcer.show(() => this.#describeCursor());
      case 'undo':
        return this.#travel(this.#undoList.undo(this.level.value), 'play.nothingToUndo');
      case 'redo':
        return this.#travel(this.#undoList.redo(this.level.value), 'play.nothingToRedo');
    }
  }

  choose(brush: EditorBrush): void {
    this.brush.value = brush;
    this.#veinBrush.beginAnother();
    const how = brush === 'vein' || brush === 'wheel' ? (`cave.editor.${brush}` as const) : undefined;
    this.announcer.show(() => sentences(t('editor.brushIs', { thing: nameOfBrush(brush) }), how && t(how)));
  }

  edit(next: Level): void {
    this.#stroke = undefined;
    this.#veinBrush.beginAnother();
    this.#undoList.push(this.level.value);
    this.#keep(next);
  }

  /** For a change that was prepared while `base` was on the screen. It throws a Problem if another tab has drawn since. */
  editFrom(base: Level, next: Level): void {
    if (base !== this.level.value) throw new Problem('editedElsewhere');
    this.edit(next);
  }

  mouse(cell: Cell | undefined, buttons: number, before: number): void {
    if (cell !== undefined && buttons) this.drag(cell, before === 0, buttons !== LEFT);
    else if (cell !== undefined) this.cursor.value = cell;
    if (!buttons) this.#stroke = undefined;
  }

  tap(cell: Cell): void {
    this.drag(cell, true);
    this.#stroke = undefined;
  }

  /** A quick hand skips cells, so the stroke is filled in from where it last was. */
  drag(cell: Cell, first: boolean, erases = false): void {
    const level = this.level.value;
    const isFresh = first || !this.#stroke;
    if (isFresh) this.#stroke = { first: cell, cell, before: level, painted: false };
    const stroke = this.#stroke!;
    if (!isFresh && cell === stroke.cell) return;
    const [from, to] = [pointOf(level, stroke.cell), pointOf(level, cell)];
    const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]), 1);
    const line = range(steps).map((step) => {
      const between = (axis: 0 | 1): number =>
        Math.round(from[axis] + ((to[axis] - from[axis]) * (step + 1)) / steps);
      return cellAt(level, [between(0), between(1)]);
    });
    this.cursor.value = stroke.cell = cell;
    this.#paint(erases, isFresh, line);
  }

  /** A cell that cannot be painted is passed over, and explained only if nothing else was painted. */
  #paint(erases: boolean, isFresh: boolean, cells = [this.cursor.value]): void {
    const before = this.level.value;
    let level = before;
    let refusal: EditRefusal | undefined;
    for (const cell of cells) {
      const next = erases ? this.#erased(level, cell) : this.#painted(level, cell, isFresh);
      if (typeof next === 'string') refusal = next;
      else level = next;
    }
    if (level === before)
      return (
        refusal &&
        this.announcer.show(() => t(`editor.${refusal}`, { cells: VEIN_CELLS.max, veins: MAX_VEINS }))
      );
    if (!this.#stroke?.painted) this.#undoList.push(before);
    if (this.#stroke) this.#stroke.painted = true;
    this.#keep(level);
    this.announcer.announce(() => this.#describeCursor());
    this.#services.sound(['marked']);
  }

  #painted(level: Level, cell: Cell, isFresh: boolean): Level | EditRefusal {
    const brush = this.brush.value;
    if (brush === 'vein') return this.#veinBrush.paint(level, cell, isFresh);
    if (brush !== 'wheel') return paint(level, cell, brush);
    if (isFresh) return growWheel(level, cell);
    const { first, before } = this.#stroke!;
    return addWheel(removeWheel(before, first), wheelBetween(pointOf(level, first), pointOf(level, cell)));
  }

  /** The brushes of veins and wheels erase only their own. */
  #erased(level: Level, cell: Cell): Level | EditRefusal {
    const brush = this.brush.value;
    if (brush === 'vein') return this.#veinBrush.erase(level, cell);
    return brush === 'wheel' ? removeWheel(level, cell) : paint(level, cell, '.');
  }

  #travel(level: Level | undefined, nothing: TextKey): void {
    this.#veinBrush.loose.value = undefined;
    if (level) this.#keep(level);
    else this.announcer.show(nothing);
  }

  /** What another tab drew is one more step of the same level's history. */
  #followOtherTab(): void {
    const level = storedLevel(this.#services, this.id);
    if (!level || writeLevel(level) === writeLevel(this.level.value)) return;
    this.#veinBrush.beginAnother();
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
    const thing = withTwists(this.#view.value, cell, nameOfBrush(level.signs[cell] as Sign));
    return t('play.side', { direction: coordinates(level, cell), thing });
  }
}
