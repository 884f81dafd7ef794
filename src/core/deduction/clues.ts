import type { Cell, Size } from '../grid.ts';

/** The highest count. Any face above it shows none. */
export const MAX_COUNT = 8;
export const NO_COUNT = MAX_COUNT + 1;

/** What a player knows about a board's mines, in any game where cells count their neighbours. */
export interface Clues extends Size {
  /** For each cell, the count that it shows, or a higher number if it shows none. Untouched if missing. */
  readonly faces?: Uint8Array;
  /** Cells that show no count but are known to be free of mines. */
  readonly knownSafe?: readonly Cell[];
  readonly knownMines?: readonly Cell[];
  /** The total of mines, known ones included, if the game tells it. */
  readonly mines?: number;
}

export type CluesWithTotal = Clues & { readonly mines: number };
