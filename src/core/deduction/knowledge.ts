import { type Cell, type Size, area, neighbours } from '../grid.ts';
import { type Clues, MAX_COUNT } from './clues.ts';

export const UNKNOWN = 0;
export const MINE = 1;
/** Free of mines, its number not seen yet. */
export const SAFE = 2;
export const OPEN = 3;

/** Work that a search may still do. Counting work, not time, gives one answer on every machine. */
export interface Budget {
  left: number;
}

let lastTable: Size & { around: Cell[][] } = { rows: 0, cols: 0, around: [] };

/** Every cell's neighbours. A game asks for one size over and over, so the last table is kept. */
function neighbourTable({ rows, cols }: Size): Cell[][] {
  if (lastTable.rows !== rows || lastTable.cols !== cols) {
    const around = Array.from({ length: rows * cols }, (_, cell) => neighbours({ rows, cols }, cell));
    lastTable = { rows, cols, around };
  }
  return lastTable.around;
}

/**
 * What is proven or supposed about each cell. Every change goes on a trail, so a search can try
 * something, see what follows from it, and rewind.
 */
export class Knowledge implements Size {
  readonly rows: number;
  readonly cols: number;
  readonly around: readonly (readonly Cell[])[];
  readonly state: Uint8Array;
  /** The number that an open cell shows. */
  readonly shown: Uint8Array;
  /** A cell's number, or 0 while it is covered, less the known mines around it. */
  readonly need: Int8Array;
  /** The unknown cells around each cell. */
  readonly room: Uint8Array;
  /** The cells changed so far. A cell is here once for being settled and once for being opened. */
  readonly trail: Cell[] = [];
  readonly hasTotal: boolean;
  /** Mines not yet placed, if there is a total. */
  minesLeft: number;
  unknownCells: number;
  /** The number that could not be met, after a contradiction. */
  broken: Cell = 0;
  /** How much of the trail `follow` has seen. */
  #followed = 0;

  constructor(clues: Clues) {
    const cells = area(clues);
    this.rows = clues.rows;
    this.cols = clues.cols;
    this.around = neighbourTable(clues);
    const bytes = new ArrayBuffer(4 * cells);
    this.state = new Uint8Array(bytes, 0, cells);
    this.need = new Int8Array(bytes, cells, cells);
    this.room = new Uint8Array(bytes, 2 * cells, cells);
    this.shown = new Uint8Array(bytes, 3 * cells, cells);
    this.hasTotal = clues.mines !== undefined;
    this.minesLeft = clues.mines ?? 0;
    this.unknownCells = 0;

    const { around, state, shown, need, room } = this;
    const { faces } = clues;
    for (let cell = 0; cell < cells; cell++) {
      if (faces && faces[cell] <= MAX_COUNT) {
        state[cell] = OPEN;
        need[cell] = shown[cell] = faces[cell];
      } else {
        this.unknownCells++;
        const near = around[cell];
        for (let i = 0; i < near.length; i++) room[near[i]]++;
      }
    }
    for (const cell of clues.knownSafe ?? []) this.settle(cell, SAFE);
    for (const cell of clues.knownMines ?? []) this.settle(cell, MINE);
  }

  settle(cell: Cell, state: typeof MINE | typeof SAFE): void {
    this.state[cell] = state;
    this.trail.push(cell);
    this.#account(cell, 1, state === MINE ? 1 : 0);
  }

  /** Settles every unknown neighbour of a cell. */
  settleAround(cell: Cell, state: typeof MINE | typeof SAFE): void {
    const near = this.around[cell];
    for (let i = 0; i < near.length; i++) if (this.state[near[i]] === UNKNOWN) this.settle(near[i], state);
  }

  /** Gives a safe cell its number. */
  open(cell: Cell, number: number): void {
    this.state[cell] = OPEN;
    this.shown[cell] = number;
    this.need[cell] += number;
    this.trail.push(cell);
  }

  /** Settles what one number proves alone. False if it cannot be met. */
  apply(number: Cell): boolean {
    const need = this.need[number];
    const room = this.room[number];
    if (need < 0 || need > room) {
      this.broken = number;
      return false;
    }
    if (room > 0 && (need === 0 || need === room)) this.settleAround(number, need === 0 ? SAFE : MINE);
    return true;
  }

  /** Applies the numbers near each new change until nothing more follows. False on a contradiction. */
  follow(): boolean {
    const { trail, state, around } = this;
    while (this.#followed < trail.length) {
      const cell = trail[this.#followed++];
      if (state[cell] === OPEN && !this.apply(cell)) return false;
      const near = around[cell];
      for (let i = 0; i < near.length; i++) if (state[near[i]] === OPEN && !this.apply(near[i])) return false;
    }
    return true;
  }

  /** Takes back changes until the trail has this length. */
  rewind(length: number): void {
    while (this.trail.length > length) {
      const cell = this.trail.pop()!;
      if (this.state[cell] === OPEN) {
        this.need[cell] -= this.shown[cell];
        this.state[cell] = SAFE;
      } else {
        this.#account(cell, -1, this.state[cell] === MINE ? -1 : 0);
        this.state[cell] = UNKNOWN;
      }
    }
    this.#followed = Math.min(this.#followed, length);
  }

  /** Whether a cell is a number with unknown cells around it. */
  isClue(cell: Cell): boolean {
    return this.state[cell] === OPEN && this.room[cell] > 0;
  }

  clues(): Cell[] {
    const clues: Cell[] = [];
    for (let cell = 0; cell < this.state.length; cell++) if (this.isClue(cell)) clues.push(cell);
    return clues;
  }

  /** The clues at or beside the changes since the trail had this length. */
  cluesChangedSince(length: number): Cell[] {
    const clues = new Set<Cell>();
    for (let i = length; i < this.trail.length; i++) {
      const cell = this.trail[i];
      if (this.isClue(cell)) clues.add(cell);
      const near = this.around[cell];
      for (let j = 0; j < near.length; j++) if (this.isClue(near[j])) clues.add(near[j]);
    }
    return [...clues];
  }

  cellsThatAre(state: number): Cell[] {
    const cells: Cell[] = [];
    for (let cell = 0; cell < this.state.length; cell++) if (this.state[cell] === state) cells.push(cell);
    return cells;
  }

  neighboursThatAre(state: number, cell: Cell): Cell[] {
    return this.around[cell].filter((next) => this.state[next] === state);
  }

  #account(cell: Cell, settled: number, mines: number): void {
    const { need, room } = this;
    this.unknownCells -= settled;
    this.minesLeft -= mines;
    const near = this.around[cell];
    for (let i = 0; i < near.length; i++) {
      room[near[i]] -= settled;
      need[near[i]] -= mines;
    }
  }
}
