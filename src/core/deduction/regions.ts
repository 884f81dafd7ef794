import { type Cell, MAX_SIDE } from '../grid.ts';
import { type Knowledge, UNKNOWN } from './knowledge.ts';

export interface Clue {
  readonly cell: Cell;
  readonly need: number;
  readonly boxes: Box[];
  /** Its cells that a sweep has yet to pass. */
  room: number;
  /** Its digit's value in a sweep's keys, or 0 before the sweep reaches it. */
  unit: number;
  inRegion: boolean;
}

/** Unknown cells that touch the very same clues. Only how many of them hold mines matters. */
export interface Box {
  readonly cells: Cell[];
  readonly clues: readonly Clue[];
  swept: boolean;
}

/** Clues joined by shared cells. Regions bear on each other only through the total of mines. */
export type Region = readonly Clue[];

// Scratch space, all zero between calls: a search splits thousands of times for one move.
const clueNumber = new Int32Array(MAX_SIDE * MAX_SIDE);
const boxed = new Uint8Array(MAX_SIDE * MAX_SIDE);

/** Splits clues into regions, each listed outward from its first clue. Other numbers are ignored. */
export function splitRegions(knowledge: Knowledge, cells: readonly Cell[]): Region[] {
  const regions: Region[] = [];
  for (const first of boxClues(knowledge, cells)) {
    if (first.inRegion) continue;
    first.inRegion = true;
    const region = [first];
    for (const { boxes } of region) {
      for (const box of boxes) {
        for (const clue of box.clues) {
          if (!clue.inRegion) region.push(clue);
          clue.inRegion = true;
        }
      }
    }
    regions.push(region);
  }
  return regions;
}

function boxClues({ around, state, need, room }: Knowledge, cells: readonly Cell[]): Clue[] {
  const clues: Clue[] = [];
  for (const cell of cells) {
    const clue = { cell, need: need[cell], boxes: [], room: room[cell], unit: 0, inRegion: false };
    clueNumber[cell] = clues.push(clue);
  }
  const met: Cell[] = [];
  for (const clue of clues) {
    for (const cell of around[clue.cell]) {
      if (state[cell] !== UNKNOWN || boxed[cell]) continue;
      boxed[cell] = 1;
      met.push(cell);
      const touching: Clue[] = [];
      for (const next of around[cell]) if (clueNumber[next]) touching.push(clues[clueNumber[next] - 1]);
      boxFor(touching).cells.push(cell);
    }
  }
  for (const cell of cells) clueNumber[cell] = 0;
  for (const cell of met) boxed[cell] = 0;
  return clues;
}

function boxFor(clues: readonly Clue[]): Box {
  for (const box of clues[0].boxes) {
    if (box.clues.length === clues.length && box.clues.every((clue, i) => clue === clues[i])) return box;
  }
  const box: Box = { cells: [], clues, swept: false };
  for (const clue of clues) clue.boxes.push(box);
  return box;
}
