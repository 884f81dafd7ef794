import { type Signal, batch, computed, signal } from '@preact/signals-core';
import { type Cell, area, cellAt, centreOf, checkSize, contains, pointOf, slide } from '../../core/grid.ts';
import { type Field, LEVELS } from '../../core/minesweeper/board.ts';
import { Face, type Position, checkMinesFit } from '../../core/minesweeper/position.ts';
import { parseAnyPosition, writePosition } from '../../core/minesweeper/notation.ts';
import { Problem } from '../../core/problem.ts';
import { address, optional } from '../../systems/address.ts';
import { type Press, isDirection } from '../../systems/input/controls.ts';
import { LEFT, type PointerHandlers, RIGHT } from '../../systems/input/pointer.ts';
import { t } from '../../systems/language.ts';
import { describeError } from '../text/errors.ts';
import { sentences } from '../text/figures.ts';
import { Latest } from '../latest.ts';
import { type Explanation, describeLights } from '../text/explanation.ts';
import type { MinesPicture } from '../pictures.ts';
import { type ScreenContext, addressWriter } from '../services.ts';
import { Announcer, type Words } from '../text/announcer.ts';
import { explainHint } from './explanations.ts';
import { describeCell, describeNeighbours } from './narration.ts';
import { OddsWatch } from './odds-watch.ts';
import { minesPlace } from '../places.ts';

const MAX_UNDO = 200;

/** A position without its mines: it cannot be played, only changed and weighed. The address holds it. */
export class AnalysisBoard implements PointerHandlers {
  readonly announcer = new Announcer();
  readonly position: Signal<Position>;
  readonly cursor: Signal<Cell>;
  /** The face that a click gives a cell. Without one, a click reads the cell. */
  readonly brush = signal<number | undefined>(undefined);
  readonly odds: OddsWatch;
  readonly showsOdds = signal(true);
  /** Why no board can look like this. */
  readonly fault = signal<Words | undefined>(undefined);
  readonly picture = computed((): MinesPicture => ({
    view: this.position.value,
    place: minesPlace(this.#context.services),
    focus: this.#focus.value,
    cursor: { cell: this.cursor.value },
    odds: this.showsOdds.value ? this.odds.result.value?.odds : undefined,
    lights: this.#explanation.value?.lights,
  }));

  readonly #context: ScreenContext;
  readonly #explanation = signal<Explanation | undefined>(undefined);
  /** Follows the keys alone, so that the board keeps still under a stroke. */
  readonly #focus: Signal<Cell>;
  readonly #latest: Latest;
  readonly #showAddress: (hash: string) => void;
  readonly #undone: Position[] = [];
  #done: Position[] = [];
  /** The mouse has painted since its button went down, so more of the stroke is the same step to undo. */
  #midStroke = false;

  constructor(context: ScreenContext) {
    const given = optional(context.params, 'position', parseAnyPosition);
    const position = given ?? covered(LEVELS.beginner);
    this.#context = context;
    this.#latest = new Latest(context.leaving);
    this.odds = new OddsWatch(context);
    this.position = signal(position);
    this.cursor = signal(centreOf(position));
    this.#focus = signal(centreOf(position));
    if (!given) this.brush.value = 1;
    this.#showAddress = addressWriter(context);
    void this.#weigh();
  }

  press({ action }: Press): void {
    const cell = this.cursor.value;
    if (isDirection(action))
      return this.#read((this.#focus.value = slide(this.position.value, cell, action)));
    switch (action) {
      case 'confirm':
        return this.tap(cell);
      case 'flag':
        return this.hold(cell);
      case 'restart':
        return this.paint(cell, Face.covered);
      case 'newGame':
        return this.#change(covered(this.position.value));
      case 'undo':
        return this.#step(this.#done, this.#undone, 'play.nothingToUndo');
      case 'redo':
        return this.#step(this.#undone, this.#done, 'play.nothingToRedo');
      case 'look':
        return this.#read(cell);
      case 'hint':
        return void this.#hint();
      case 'odds':
        this.showsOdds.value = !this.showsOdds.value;
        this.#explanation.value = undefined;
    }
  }

  digit(digit: number): boolean {
    if (digit <= 8) this.paint(this.cursor.value, digit);
    return digit <= 8;
  }

  mouse(cell: Cell | undefined, buttons: number, before: number): void {
    if (buttons !== before) this.#midStroke = false;
    if (cell === undefined) return;
    if (buttons === RIGHT && before === 0) this.hold(cell);
    if (buttons !== LEFT) return;
    const was = this.position.value;
    this.tap(cell);
    this.#midStroke ||= this.position.value !== was;
  }

  tap(cell: Cell): void {
    if (this.brush.value === undefined) this.#read(cell);
    else this.paint(cell, this.brush.value);
  }

  hold(cell: Cell): void {
    this.paint(cell, this.position.value.faces[cell] === Face.flag ? Face.covered : Face.flag);
  }

  paint(cell: Cell, face: number): void {
    const position = this.position.value;
    this.cursor.value = cell;
    if (position.faces[cell] !== face) this.#change({ ...position, faces: position.faces.with(cell, face) });
  }

  /** The cells that still fit stay as they are. Throws a Problem for a size or a count of mines that no board has. */
  setField(field: Field): void {
    checkSize(field);
    // Too many mines is shown as a fault, but an address holds only a whole number of up to nine digits.
    if (!/^\d{1,9}$/.test(String(field.mines))) throw new Problem('notAMineCount');
    const old = this.position.value;
    const faces = covered(field).faces.map((face, cell) => {
      const point = pointOf(field, cell);
      return contains(old, point) ? old.faces[cellAt(old, point)] : face;
    });
    this.#change({ ...field, faces });
  }

  #change(position: Position): void {
    if (!this.#midStroke) this.#done = [...this.#done.slice(1 - MAX_UNDO), this.position.value];
    this.#undone.length = 0;
    this.#show(position);
  }

  #step(from: Position[], to: Position[], nothing: 'play.nothingToUndo' | 'play.nothingToRedo'): void {
    const position = from.pop();
    if (!position) return this.announcer.show(nothing);
    to.push(this.position.value);
    this.#show(position);
  }

  #show(position: Position): void {
    const from = this.#context.params.get('from') ?? undefined;
    const { rows, cols } = this.position.value;
    batch(() => {
      if (position.rows !== rows || position.cols !== cols)
        this.cursor.value = this.#focus.value = centreOf(position);
      this.position.value = position;
      this.#explanation.value = undefined;
      void this.#weigh();
    });
    this.#showAddress(address('analyse', { position: writePosition(position), from }));
  }

  async #weigh(): Promise<void> {
    const position = this.position.value;
    const cancel = this.#latest.renew();
    try {
      void this.odds.follow(undefined);
      await this.odds.follow(checkMinesFit(position));
      if (cancel.aborted) return;
      const untouched = position.faces.every((face) => face === Face.covered);
      const found = this.odds.result.value;
      const state = untouched ? 'empty' : !found ? 'failed' : found.exact ? 'exact' : 'rough';
      this.fault.value = undefined;
      const context = this.#context.services.page.touch ? 'touch' : undefined;
      this.announcer.show(() => t(`replay.analysis.${state}`, { context }));
    } catch (error) {
      this.fault.value = () => sentences(describeError(error), t('replay.analysis.goOn'));
      this.announcer.show(this.fault.value);
    }
    this.announcer.announce(() => describeCell(position, this.cursor.peek()));
  }

  #read(cell: Cell): void {
    const [position, odds] = [this.position.value, this.odds.result.value?.odds];
    this.cursor.value = cell;
    this.announcer.show(this.fault.value ?? (() => describeCell(position, cell, odds)));
    this.announcer.announce(() =>
      sentences(this.fault.peek() && describeCell(position, cell), describeNeighbours(position, cell)),
    );
  }

  async #hint(): Promise<void> {
    const position = this.position.value;
    if (this.fault.value) return this.announcer.show(this.fault.value);
    const { odds } = this.odds.result.value ?? {};
    if (
      odds &&
      position.faces.every((face, cell) => face < Face.covered || (face === Face.flag && odds[cell] === 1))
    )
      return this.announcer.show('replay.analysis.solved');
    // If the position proves impossible meanwhile, weighing it says so.
    const hint = await this.#context.services.solver
      .run(this.#latest.signal, 'findHint', position, this.cursor.value)
      .catch(() => undefined);
    if (!hint) return;
    const explanation = (this.#explanation.value = explainHint(hint));
    this.announcer.show(explanation.words);
    this.announcer.announce(() => describeLights(explanation, position));
  }
}

function covered({ rows, cols, mines }: Field): Position {
  return { rows, cols, mines, faces: new Uint8Array(area({ rows, cols })).fill(Face.covered) };
}
