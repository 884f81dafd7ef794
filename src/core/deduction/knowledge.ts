// Deduction knows no grid. A cell is any number below `Evidence.cells`, and a count is a set of them.
import type { Cell } from '../grid.ts';

export const UNKNOWN = 0;
export const MINE = 1;
export const SAFE = 2;

/** So many of these cells hold a mine. No cell is listed twice. */
export interface Count {
  readonly cells: readonly Cell[];
  readonly mines: number;
}

/** What a player has been shown. */
export interface Evidence {
  /** How many cells there are. */
  readonly cells: number;
  /** Answers name a count by its index here. The list may have gaps, for counts that are not seen yet. */
  readonly counts: readonly (Count | undefined)[];
  readonly knownSafe?: readonly Cell[];
  readonly knownMines?: readonly Cell[];
  /** The total of mines, known ones included, if the game tells it. */
  readonly mines?: number;
  /** How far a count is from a cell, as a whole number. Explanations take the nearest, and then the first. */
  readonly distance?: (cell: Cell, count: number) => number;
}

/** A count, with what is still open about it. */
export interface Clue extends Count {
  readonly index: number;
  /** Its mines less the known ones. */
  need: number;
  /** Its unknown cells. */
  room: number;
  /** Scratch space, 0 between calls: a search compares and groups clues thousands of times for one move. */
  mark: number;
}

export interface Certain {
  readonly safe: Cell[];
  readonly mines: Cell[];
}

/** Work that a search may still do. Counting work, not time, gives one answer on every machine. */
export interface Budget {
  left: number;
}

const NO_CLUES: Clue[] = [];

/**
 * What is proven or supposed about each cell. Every change goes on a trail, so a search can try
 * something, see what follows from it, and rewind.
 */
export class Knowledge {
  readonly state: Uint8Array;
  /** By index. */
  readonly counts: (Clue | undefined)[];
  /** For each cell, the counts that took it in while it was unknown. */
  readonly cluesOn: Clue[][];
  /** The cells settled and the counts added, in order. */
  readonly trail: (Cell | Clue)[] = [];
  readonly total: number | undefined;
  readonly distance: (cell: Cell, count: number) => number;
  /** Mines not yet placed, if there is a total. */
  minesLeft: number;
  unknownCells: number;
  /** The index of the count that could not be met, after a contradiction. */
  broken = 0;
  /** How much of the trail `follow` has seen. */
  #followed = 0;

  constructor({ cells, counts, knownSafe = [], knownMines = [], mines, distance = () => 0 }: Evidence) {
    this.state = new Uint8Array(cells);
    this.counts = Array<Clue | undefined>(counts.length).fill(undefined);
    this.cluesOn = Array<Clue[]>(cells).fill(NO_CLUES);
    this.total = mines;
    this.distance = distance;
    this.minesLeft = mines ?? 0;
    this.unknownCells = cells;
    for (let i = 0; i < knownSafe.length; i++) this.#set(knownSafe[i], SAFE);
    for (const cell of knownMines) this.#set(cell, MINE);
    for (let index = 0; index < counts.length; index++) if (counts[index]) this.add(counts[index]!, index);
  }

  /** Takes in one more count, at the end of the list or in a gap. */
  add({ cells, mines }: Count, index = this.counts.length): void {
    const { state, cluesOn } = this;
    const clue: Clue = { cells, mines, index, need: mines, room: 0, mark: 0 };
    for (let i = 0; i < cells.length; i++) {
      const cell = cells[i];
      if (state[cell] === MINE) clue.need--;
      if (state[cell] !== UNKNOWN) continue;
      clue.room++;
      if (cluesOn[cell] === NO_CLUES) cluesOn[cell] = [clue];
      else cluesOn[cell].push(clue);
    }
    this.counts[index] = clue;
    this.trail.push(clue);
  }

  /** A cell that is settled already stays as it is. */
  settle(cell: Cell, state: typeof MINE | typeof SAFE): void {
    if (this.#set(cell, state)) this.trail.push(cell);
  }

  settleAll({ safe, mines }: Certain): void {
    for (const cell of safe) this.settle(cell, SAFE);
    for (const cell of mines) this.settle(cell, MINE);
  }

  /** Settles what one count proves alone. False if it cannot be met. */
  apply({ cells, index, need, room }: Clue): boolean {
    if (need < 0 || need > room) {
      this.broken = index;
      return false;
    }
    if (room > 0 && (need === 0 || need === room))
      for (let i = 0; i < cells.length; i++) this.settle(cells[i], need === 0 ? SAFE : MINE);
    return true;
  }

  /** Applies the counts that each new change bears on, until nothing more follows. False on a contradiction. */
  follow(): boolean {
    const { trail, cluesOn } = this;
    while (this.#followed < trail.length) {
      const change = trail[this.#followed++];
      if (typeof change === 'number') {
        const clues = cluesOn[change];
        for (let i = 0; i < clues.length; i++) if (!this.apply(clues[i])) return false;
      } else if (!this.apply(change)) return false;
    }
    return true;
  }

  /** Takes back changes until the trail has this length. */
  rewind(length: number): void {
    const { trail, state } = this;
    while (trail.length > length) {
      const change = trail.pop()!;
      if (typeof change === 'number') {
        this.#account(change, -1, state[change] === MINE ? -1 : 0);
        state[change] = UNKNOWN;
      } else {
        for (const cell of change.cells) if (state[cell] === UNKNOWN) this.cluesOn[cell].pop();
        this.counts[change.index] = undefined;
      }
    }
    this.#followed = Math.min(this.#followed, length);
  }

  /** The counts that still have unknown cells. */
  clues(): Clue[] {
    const clues: Clue[] = [];
    for (const clue of this.counts) if (clue !== undefined && clue.room > 0) clues.push(clue);
    return clues;
  }

  /** Those of them that were added or changed since the trail had this length. */
  cluesChangedSince(length: number): Clue[] {
    const clues = new Set<Clue>();
    for (let i = length; i < this.trail.length; i++) {
      const change = this.trail[i];
      if (typeof change === 'number') {
        for (const clue of this.cluesOn[change]) if (clue.room > 0) clues.add(clue);
      } else if (change.room > 0) clues.add(change);
    }
    return [...clues];
  }

  cluesNear(cell: Cell): Clue[] {
    const { counts } = this;
    const ranks = Float64Array.from(
      this.clues(),
      ({ index }) => this.distance(cell, index) * counts.length + index,
    );
    return Array.from(ranks.sort(), (rank) => counts[rank % counts.length]!);
  }

  /** Among these cells, or else among all. */
  cellsThatAre(state: number, among?: readonly Cell[]): Cell[] {
    if (among) return among.filter((cell) => this.state[cell] === state);
    const cells: Cell[] = [];
    for (let cell = 0; cell < this.state.length; cell++) if (this.state[cell] === state) cells.push(cell);
    return cells;
  }

  /** What to throw about a count that cannot be met. */
  contradiction(index = this.broken): Error {
    return new Error(`No layout meets count ${index}.`);
  }

  #set(cell: Cell, state: number): boolean {
    if (this.state[cell] !== UNKNOWN) return false;
    this.state[cell] = state;
    this.#account(cell, 1, state === MINE ? 1 : 0);
    return true;
  }

  #account(cell: Cell, settled: number, mines: number): void {
    this.unknownCells -= settled;
    this.minesLeft -= mines;
    const clues = this.cluesOn[cell];
    for (let i = 0; i < clues.length; i++) {
      clues[i].room -= settled;
      clues[i].need -= mines;
    }
  }
}
