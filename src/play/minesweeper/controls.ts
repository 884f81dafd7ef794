import { batch, computed, signal } from '@preact/signals-core';
import { type Cell, area, centreOf, neighbours, slide } from '../../core/grid.ts';
import { nextUnsettled } from '../../core/minesweeper/frontier.ts';
import { isRevealed } from '../../core/minesweeper/position.ts';
import { type Press, isDirection } from '../../systems/input/controls.ts';
import { LEFT, MIDDLE, type PointerHandlers, RIGHT } from '../../systems/input/pointer.ts';
import { t } from '../../systems/language.ts';
import { isDaily } from '../daily/days.ts';
import type { MinesPicture } from '../pictures.ts';
import { sentences } from '../text/figures.ts';
import type { MinesMatch } from './match.ts';
import { describeCell, describeNeighbours } from './narration.ts';
import { minesPlace } from '../places.ts';

/** Cells that the cursor covers with Shift. */
export const LEAP = 5;

/** Turns keys, the mouse and taps into Minesweeper's moves. Keys and mouse share one cursor. */
export class MinesControls implements PointerHandlers {
  readonly cursor = signal<Cell>(0);
  readonly needsAim = true;
  /** A tap or a click flags, and a long press reveals. */
  readonly flagging = computed(() => this.#match.services.settings.current.value.flagging);
  readonly grip = signal<Grip>(undefined);

  readonly picture = computed((): MinesPicture => {
    const match = this.#match;
    const { view, events } = match.snapshot.value;
    const cell = this.cursor.value;
    return {
      view,
      events,
      place: minesPlace(match.services),
      focus: this.#focus.value,
      cursor: view.status === 'playing' ? { cell, byMouse: this.#pointing.value } : undefined,
      sunk: this.#sunk(),
      lights: match.explanation.value?.lights,
      odds: match.odds.result.value?.odds,
      veiled: match.halted.value,
    };
  });

  readonly #match: MinesMatch;
  readonly #mouse = new ClassicMouse();
  readonly #pointing = signal(false);
  /** Follows the keys alone: a camera that chased the mouse would run away with it. */
  readonly #focus = signal<Cell>(0);

  constructor(match: MinesMatch) {
    this.#match = match;
    const { label, setup } = match.run;
    const { cursor } = match.run.sight;
    const first = isDaily(label) ? setup.start! : centreOf(setup);
    this.cursor.value = this.#focus.value = cursor !== undefined && cursor < area(setup) ? cursor : first;
    this.#pointing.value = match.services.page.touch;
  }

  press({ action, held, shift }: Press): void {
    const match = this.#match;
    const cell = this.cursor.value;
    if (match.paused.value && action !== 'newGame' && action !== 'restart') {
      if (['pause', 'confirm', 'cancel'].includes(action)) match.pause(false);
      return;
    }
    if (isDirection(action)) return this.#moveTo(slide(match.view, cell, action, shift ? LEAP : 1));
    switch (action) {
      case 'confirm':
        return match.defeated.value === undefined ? match.dig(cell) : match.acceptOrdinaryBoard();
      case 'flag':
        return match.mark(cell);
      case 'jump':
        return this.#jump(shift ? -1 : 1);
      case 'look':
        return match.announcer.show(() =>
          sentences(this.#tell(cell), t('play.mines.left', { count: match.view.mines - match.view.flags })),
        );
      case 'hint':
        return void match.askHint(cell);
      case 'odds':
        return match.toggleOdds();
      case 'pause':
        return match.started ? match.pause(true) : match.announcer.show('play.mines.clockStill');
      case 'undo':
        return match.undo(held);
      case 'redo':
        return match.redo();
      case 'restart':
        return this.#retry();
      case 'newGame':
        return match.newGame();
    }
  }

  mouse(cell: Cell | undefined, buttons: number, before: number, shift = false): void {
    const { view, over } = this.#match;
    const deed = this.#mouse.follow(
      buttons,
      before,
      shift,
      cell !== undefined && isRevealed(view.faces[cell]),
    );
    const { grip } = this.#mouse;
    batch(() => {
      this.grip.value = cell === undefined || over || grip === 'mark' ? undefined : grip;
      if (cell === undefined) return;
      this.#pointAt(cell);
      if (deed === 'dig' && !this.#leftChords && isRevealed(view.faces[cell])) this.#do('clickNumber', cell);
      else if (deed === 'dig') this.tap(cell);
      else if (deed) this.#do(deed, cell);
    });
  }

  get tapsOverlap(): boolean {
    return this.flagging.value;
  }

  tap(cell: Cell): void {
    this.#touch(cell, this.flagging.value);
  }

  hold(cell: Cell): void {
    this.#touch(cell, !this.flagging.value);
  }

  get #leftChords(): boolean {
    return this.#match.services.settings.current.value.leftChords;
  }

  #touch(cell: Cell, flags: boolean): void {
    this.#pointAt(cell);
    this.#do(flags && !isRevealed(this.#match.view.faces[cell]) ? 'mark' : 'dig', cell);
  }

  #do(deed: Deed | 'clickNumber', cell: Cell): void {
    // A click on a finished board must not talk over its verdict.
    if (this.#match.over || this.#match.halted.value) return;
    this.#match.remember({ cursor: cell });
    this.#match[deed](cell);
  }

  /** The cursor leaves the mine that it lost on, for the marked start. */
  #retry(): void {
    const { hasMoves, setup } = this.#match.run;
    this.#match.retry();
    if (hasMoves && setup.start !== undefined) this.#moveTo(setup.start);
  }

  #pointAt(cell: Cell): void {
    this.cursor.value = cell;
    this.#pointing.value = true;
  }

  #moveTo(cell: Cell): void {
    batch(() => {
      this.cursor.value = this.#focus.value = cell;
      this.#pointing.value = false;
      this.#match.remember({ cursor: cell });
      this.#match.announcer.announce(() => this.#tell(cell));
    });
  }

  /** To what is marked, if anything is, and otherwise to the next cell that needs a decision. */
  #jump(step: 1 | -1): void {
    const { view, explanation } = this.#match;
    const marked = explanation.value?.focus ?? view.knownSafe?.[0];
    const from = this.cursor.value;
    this.#moveTo(
      marked !== undefined && marked !== from ? marked : (nextUnsettled(view, from, step) ?? from),
    );
  }

  #tell(cell: Cell): string {
    const { view, odds } = this.#match;
    return sentences(describeCell(view, cell, odds.result.value?.odds), describeNeighbours(view, cell));
  }

  #sunk(): Cell[] | undefined {
    const { view } = this.#match;
    const [grip, cell] = [this.grip.value, this.cursor.value];
    if (!grip) return undefined;
    return grip === 'chord' || (this.#leftChords && isRevealed(view.faces[cell]))
      ? [cell, ...neighbours(view, cell)]
      : [cell];
  }
}

export type Deed = 'dig' | 'chord' | 'mark';
/** What letting go would do, and so which cells sink meanwhile. */
export type Grip = Deed | undefined;

/** The mouse of the classic Minesweeper: marks go down on the press, and cells open on the release. */
export class ClassicMouse {
  grip: Grip;

  follow(buttons: number, before: number, shift: boolean, onNumber: boolean): Deed | undefined {
    const gripped = this.grip;
    if (before & ~buttons) {
      // The first release ends the grip, so the other button of a chord does nothing.
      this.grip = undefined;
      return gripped === 'mark' && !onNumber ? undefined : gripped;
    }
    if (!(buttons & ~before)) return undefined;
    if (buttons & MIDDLE || buttons === (LEFT | RIGHT)) this.grip = 'chord';
    else if (buttons === LEFT) this.grip = shift ? 'chord' : 'dig';
    // On a number the right button may be half of a chord, and counts as a click only if it was not.
    else if (buttons === RIGHT && onNumber) this.grip = 'mark';
    else if (buttons === RIGHT) return 'mark';
    return undefined;
  }
}
