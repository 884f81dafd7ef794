import { type Cell, area, cellAt, contains, countAround, flood, neighbours } from '../grid.ts';
import { Journal } from '../journal.ts';
import type { Game, Rules, Status } from '../rules.ts';
import { layMines, mineMap } from './board.ts';
import { isUnsettled, unsettledAround } from './frontier.ts';
import { type MinesMark, type MinesMove, parseMove, writeMove } from './moves.ts';
import { Face, type Position, isRevealed } from './position.ts';
import { type MinesSetup, markedStart, parseSetup, writeSetup } from './setup.ts';

export interface MinesView extends Position {
  readonly status: Status;
  readonly flags: number;
  readonly revealed: number;
}

export type MinesRefusal = 'over' | 'offBoard' | 'flagged' | 'unchanged' | 'noFlagsLeft' | 'flagsDiffer';

export type MinesEvent =
  | { readonly kind: 'refused'; readonly reason: MinesRefusal }
  | { readonly kind: 'revealed' | 'lost'; readonly cells: readonly Cell[] }
  | { readonly kind: 'marked'; readonly mark: MinesMark; readonly cell: Cell }
  | { readonly kind: 'won' };

const MARK_FACES: Record<MinesMark, number> = {
  flag: Face.flag,
  question: Face.question,
  unmark: Face.covered,
};

/** The mark that a right click leaves on a cell. */
export function nextMark(face: number, questionMarks: boolean): MinesMark {
  if (face === Face.flag) return questionMarks ? 'question' : 'unmark';
  return face === Face.question ? 'unmark' : 'flag';
}

export class MinesGame implements Game<MinesMove, MinesEvent, MinesView> {
  readonly #setup: MinesSetup;
  readonly #journal = new Journal();
  readonly #state: { status: Status; flags: number; revealed: number } = {
    status: 'playing',
    flags: 0,
    revealed: 0,
  };
  readonly #faces: Uint8Array;
  readonly #start: Cell | undefined;
  /** Outside the journal: an undone first reveal leaves the mines where they are. */
  #laid: { mines: Uint8Array; counts: Uint8Array } | undefined;

  constructor(setup: MinesSetup) {
    this.#setup = setup;
    this.#faces = new Uint8Array(area(setup)).fill(Face.covered);
    this.#start = markedStart(setup);
  }

  get status(): Status {
    return this.#state.status;
  }

  /** What one cell shows, without the copy that a view makes. */
  faceAt(cell: Cell): number {
    return this.#faces[cell];
  }

  play(move: MinesMove): MinesEvent[] {
    const cell = cellAt(this.#setup, move.at);
    const reason = contains(this.#setup, move.at) ? this.#refusal(move.kind, cell) : 'offBoard';
    if (reason) return [{ kind: 'refused', reason }];

    this.#journal.beginMove();
    if (move.kind === 'reveal') return this.#reveal([cell]);
    if (move.kind === 'chord') return this.#reveal(this.#closedAround(cell));
    return this.#mark(cell, move.kind);
  }

  undo(): void {
    this.#journal.undoMove();
  }

  view(): MinesView {
    const { rows, cols, mines } = this.#setup;
    const { status, flags, revealed } = this.#state;
    const faces =
      status === 'playing'
        ? this.#faces.slice()
        : this.#faces.map((face, cell) => this.#finalFace(face, cell));
    const start = this.#start;
    const knownSafe = start === undefined || isRevealed(faces[start]) ? undefined : [start];
    return { rows, cols, mines, faces, knownSafe, status, revealed, flags: status === 'won' ? mines : flags };
  }

  #refusal(kind: MinesMove['kind'], cell: Cell): MinesRefusal | undefined {
    if (this.status !== 'playing') return 'over';
    const face = this.#faces[cell];
    if (kind === 'chord') {
      if (!isRevealed(face) || this.#closedAround(cell).length === 0) return 'unchanged';
      const flags = neighbours(this.#setup, cell).filter((next) => this.#faces[next] === Face.flag);
      return flags.length === face ? undefined : 'flagsDiffer';
    }
    if (isRevealed(face)) return 'unchanged';
    if (kind === 'reveal') return face === Face.flag ? 'flagged' : undefined;
    if (face === MARK_FACES[kind]) return 'unchanged';
    const atCap = !this.#setup.freeFlags && this.#state.flags >= this.#setup.mines;
    return kind === 'flag' && atCap ? 'noFlagsLeft' : undefined;
  }

  #mark(cell: Cell, mark: MinesMark): MinesEvent[] {
    const change = Number(mark === 'flag') - Number(this.#faces[cell] === Face.flag);
    this.#journal.write(this.#state, 'flags', this.#state.flags + change);
    this.#journal.write(this.#faces, cell, MARK_FACES[mark]);
    return [{ kind: 'marked', mark, cell }];
  }

  #reveal(targets: Cell[]): MinesEvent[] {
    const { mines, counts } = (this.#laid ??= this.#lay(targets[0]));
    const faces = this.#faces;
    const opened: Cell[] = [];
    const hit: Cell[] = [];
    const questioned: Cell[] = [];
    /** Returns whether the cell shows a 0. */
    const open = (cell: Cell): boolean => {
      if (faces[cell] === Face.question) questioned.push(cell);
      faces[cell] = mines[cell] ? Face.hit : counts[cell];
      (mines[cell] ? hit : opened).push(cell);
      return faces[cell] === 0;
    };
    flood(this.#setup, targets.filter(open), (cell) => isUnsettled(faces[cell]) && open(cell));
    this.#journal.onUndo(() => {
      for (const cell of opened.concat(hit)) faces[cell] = Face.covered;
      for (const cell of questioned) faces[cell] = Face.question;
    });

    const revealed = this.#state.revealed + opened.length;
    this.#journal.write(this.#state, 'revealed', revealed);
    const events: MinesEvent[] = opened.length > 0 ? [{ kind: 'revealed', cells: opened }] : [];
    if (hit.length > 0) {
      this.#journal.write(this.#state, 'status', 'lost');
      events.push({ kind: 'lost', cells: hit });
    } else if (revealed === area(this.#setup) - this.#setup.mines) {
      this.#journal.write(this.#state, 'status', 'won');
      events.push({ kind: 'won' });
    }
    return events;
  }

  #lay(start: Cell): { mines: Uint8Array; counts: Uint8Array } {
    const { rows, cols, seed = 0, safe } = this.#setup;
    const mineCells = this.#setup.mineCells ?? layMines(this.#setup, start, seed, safe).mineCells;
    return { mines: mineMap({ rows, cols, mineCells }), counts: countAround(this.#setup, mineCells) };
  }

  #closedAround(cell: Cell): Cell[] {
    return unsettledAround(this.#setup, this.#faces, cell);
  }

  #finalFace(face: number, cell: Cell): number {
    if (!this.#laid?.mines[cell]) return face === Face.flag ? Face.wrongFlag : face;
    if (this.status === 'won') return Face.flag;
    return face === Face.flag || face === Face.hit ? face : Face.mine;
  }
}

export const MINES_RULES: Rules<MinesSetup, MinesMove, MinesEvent, MinesView> = {
  id: 'mines/1',
  mode: 'mines',
  score: (_, milliseconds) => milliseconds,
  start: (setup) => new MinesGame(setup),
  parseSetup,
  writeSetup,
  parseMove,
  writeMove,
};
