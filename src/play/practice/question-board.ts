import { signal } from '@preact/signals-core';
import type { Certain } from '../../core/deduction/knowledge.ts';
import { type Cell, slide } from '../../core/grid.ts';
import { nextUnsettled } from '../../core/minesweeper/frontier.ts';
import type { Position } from '../../core/minesweeper/position.ts';
import { type Press, isDirection } from '../../systems/input/controls.ts';
import { LEFT, type PointerHandlers, RIGHT } from '../../systems/input/pointer.ts';
import { LEAP } from '../minesweeper/controls.ts';
import { describeCell, describeNeighbours } from '../minesweeper/narration.ts';
import type { ScreenContext } from '../services.ts';
import { Announcer } from '../text/announcer.ts';
import { sentences } from '../text/figures.ts';

/** A position that is answered as a game is played: what drills and sprints share of keys, mouse and taps. */
export abstract class QuestionBoard implements PointerHandlers {
  readonly announcer = new Announcer();
  readonly cursor = signal<Cell>(0);
  protected readonly context: ScreenContext;
  protected readonly pointing = signal(false);
  /** Follows the keys alone: a camera that chased the mouse would run away with it. */
  protected readonly focus = signal<Cell>(0);

  constructor(context: ScreenContext) {
    this.context = context;
    this.pointing.value = context.services.page.touch;
  }

  abstract get view(): Position;
  protected abstract mark(cell: Cell, asMine: boolean): void;

  press({ action, shift, held }: Press): void {
    const { view } = this;
    const cell = this.cursor.value;
    if (isDirection(action)) this.#moveTo(slide(view, cell, action, shift ? LEAP : 1));
    else if (action === 'jump') this.#moveTo(nextUnsettled(view, cell, shift ? -1 : 1) ?? cell);
    else if (action === 'look') this.announcer.show(() => this.#describe(cell));
    else if ((action === 'confirm' || action === 'flag') && !held) this.mark(cell, action === 'flag');
  }

  mouse(cell: Cell | undefined, buttons: number, before: number): void {
    if (cell === undefined) return;
    this.#pointAt(cell);
    if (buttons === 0 && before === LEFT) this.tap(cell);
    if (buttons === RIGHT && before === 0) this.mark(cell, true);
  }

  tap(cell: Cell): void {
    this.#pointAt(cell);
    this.mark(cell, this.context.services.settings.current.value.flagging);
  }

  hold(cell: Cell): void {
    this.#pointAt(cell);
    this.mark(cell, !this.context.services.settings.current.value.flagging);
  }

  protected place(cell: Cell): void {
    this.cursor.value = this.focus.value = cell;
  }

  #pointAt(cell: Cell): void {
    this.cursor.value = cell;
    this.pointing.value = true;
  }

  #moveTo(cell: Cell): void {
    this.place(cell);
    this.pointing.value = false;
    this.announcer.announce(() => this.#describe(cell));
  }

  #describe(cell: Cell): string {
    return sentences(describeCell(this.view, cell), describeNeighbours(this.view, cell));
  }
}

/** What a wrongly marked cell truly is. */
export function truthOf({ safe, mines }: Certain, cell: Cell): 'wasSafe' | 'wasMine' | 'wrong' {
  return safe.includes(cell) ? 'wasSafe' : mines.includes(cell) ? 'wasMine' : 'wrong';
}
