// Other programs record what the mouse did, in pixels. This plays that on the board, as they did, to get the moves.
import { type Point, cellAt, contains } from '../../grid.ts';
import type { Turn } from '../../history.ts';
import { type Board, fieldOf } from '../../minesweeper/board.ts';
import { type ClickCounts, type MinesMove, clickKindOf } from '../../minesweeper/moves.ts';
import { isRevealed } from '../../minesweeper/position.ts';
import { MinesGame, nextMark } from '../../minesweeper/rules.ts';
import { Problem } from '../../problem.ts';
import { wasRefused } from '../../rules.ts';

export type MouseButton = 'left' | 'right' | 'middle';

/** `shiftDown` is a left press whose release chords; `flag` is a flag set before the recording began. */
export type MouseAction = 'move' | `${MouseButton}Down` | `${MouseButton}Up` | 'shiftDown' | 'flag';

export interface Replay {
  readonly board: Board;
  /** The moves that changed the board, timed from the first reveal. Flags may outnumber mines. */
  readonly turns: Turn<MinesMove>[];
  /** Reveals, marks and chords on the board, wasted ones too. */
  readonly clicks: number;
  /** Those of the clicks that changed nothing, by kind. */
  readonly refused?: ClickCounts;
  /** Milliseconds from the first reveal to the end. */
  readonly time: number;
  readonly outcome: 'won' | 'lost' | 'unfinished';
}

export const CLASSIC_CELL_SIZE = 16;

/** The actions in the order in which RMV and EVF number them, from 1. */
export const NUMBERED_ACTIONS: readonly MouseAction[] = [
  'move',
  'leftDown',
  'leftUp',
  'rightDown',
  'rightUp',
  'middleDown',
  'middleUp',
];

/** RMV and EVF number their modes alike. From this one on, chords and flags set off further chords. */
const FIRST_RECURSIVE_MODE = 11;

export function checkMode(format: 'RMV' | 'EVF', mode: number): void {
  if (mode >= FIRST_RECURSIVE_MODE) throw new Problem('otherRules', { format, mode });
}

export class Mouse {
  questionMarks = false;
  /** Whether a left click on a number chords. */
  superClick = false;
  readonly held: Record<MouseButton, boolean> = { left: false, right: false, middle: false };

  readonly #board: Board;
  readonly #cellSize: number;
  readonly #game: MinesGame;
  readonly #turns: Turn<MinesMove>[] = [];
  #onLeftUp: 'reveal' | 'chord' | 'nothing' = 'reveal';
  /** A right press that marked nothing is a click of its own only if no chord comes of it. */
  #idleRightPress = false;
  readonly #refused: ClickCounts = { left: 0, right: 0, chord: 0 };
  #now = 0;
  #firstRevealAt: number | undefined;

  constructor(board: Board, cellSize = CLASSIC_CELL_SIZE) {
    this.#board = board;
    this.#cellSize = cellSize;
    this.#game = new MinesGame({ ...fieldOf(board), mineCells: board.mineCells, freeFlags: true });
  }

  /** Sets the recording's clock, in milliseconds. */
  waitUntil(time: number): void {
    if (this.#game.status === 'playing') this.#now = time;
  }

  act(action: MouseAction, x: number, y: number): void {
    // Adding 0 turns the -0 of a pixel written as "-0" into 0.
    const at: Point = [Math.floor(y / this.#cellSize) + 0, Math.floor(x / this.#cellSize) + 0];
    const { held } = this;
    switch (action) {
      case 'leftDown':
      case 'shiftDown':
        held.left = true;
        this.#onLeftUp = action === 'shiftDown' ? 'chord' : 'reveal';
        break;
      case 'leftUp':
        held.left = false;
        if (held.right) this.#click('chord', at);
        else if (this.#onLeftUp !== 'nothing')
          this.#click(this.#isSuperClick(at) ? 'chord' : this.#onLeftUp, at);
        this.#onLeftUp = 'reveal';
        break;
      case 'rightDown':
        held.right = true;
        if (!held.left) this.#mark(at);
        break;
      case 'rightUp':
        if (held.left && held.right) {
          this.#click('chord', at);
          this.#onLeftUp = 'nothing';
        }
        held.right = this.#idleRightPress = false;
        break;
      case 'middleDown':
        held.middle = true;
        break;
      case 'middleUp':
        held.middle = false;
        this.#click('chord', at);
        break;
      case 'flag':
        this.#click('flag', at);
    }
  }

  replay(): Replay {
    const { status } = this.#game;
    const outcome = status === 'playing' ? 'unfinished' : status;
    const [turns, refused] = [this.#turns, this.#refused];
    const clicks = turns.length + refused.left + refused.right + refused.chord;
    return { board: this.#board, turns, clicks, refused, time: this.#elapsed(), outcome };
  }

  #isSuperClick(at: Point): boolean {
    return this.superClick && isRevealed(this.#game.faceAt(cellAt(this.#board, at)));
  }

  #mark(at: Point): void {
    const face = this.#game.faceAt(cellAt(this.#board, at));
    this.#idleRightPress = this.#click(nextMark(face, this.questionMarks), at) === 'wasted';
  }

  #click(kind: MinesMove['kind'], at: Point): 'played' | 'wasted' | 'ignored' {
    if (this.#game.status !== 'playing' || !contains(this.#board, at)) return 'ignored';
    if (kind === 'chord' && this.#idleRightPress) this.#refused.right--;
    this.#idleRightPress = false;
    const move = { kind, at };
    if (wasRefused(this.#game.play(move))) {
      this.#refused[clickKindOf(kind)]++;
      return 'wasted';
    }
    if (kind === 'reveal') this.#firstRevealAt ??= this.#now;
    this.#turns.push({ move, time: this.#elapsed() });
    return 'played';
  }

  /** Some recordings' clocks step back; ours never does. */
  #elapsed(): number {
    return Math.max(this.#now - (this.#firstRevealAt ?? this.#now), this.#turns.at(-1)?.time ?? 0);
  }
}
