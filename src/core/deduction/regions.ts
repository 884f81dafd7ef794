import type { Cell } from '../grid.ts';
import { type Clue, type Knowledge, UNKNOWN } from './knowledge.ts';

/** A clue as it stood when its region was split off, with the state of the region's counter. */
export interface Constraint {
  readonly clue: Clue;
  readonly need: number;
  readonly boxes: Box[];
  /** Its cells that the counter has yet to pass. */
  room: number;
  /** What one of its mines adds to the counter's keys, or 0 before the counter reaches it. */
  unit: number;
  /** The bits that its mines take in a key, and the octal digits where they lie, each as a mask. */
  bits: number;
  digits: number;
  inRegion: boolean;
}

/** Unknown cells that are in the very same clues. Only how many of them hold mines matters. */
export interface Box {
  readonly cells: Cell[];
  readonly constraints: readonly Constraint[];
  passed: boolean;
}

/** Clues joined by shared cells. Regions bear on each other only through the total of mines. */
export type Region = readonly Constraint[];

/** Splits clues into regions, each listed outward from its first clue. Other counts are ignored. */
export function splitRegions(knowledge: Knowledge, clues: readonly Clue[]): Region[] {
  const regions: Region[] = [];
  for (const first of constraintsOf(knowledge, clues)) {
    if (first.inRegion) continue;
    first.inRegion = true;
    const region = [first];
    for (const { boxes } of region) {
      for (const box of boxes) {
        for (const constraint of box.constraints) {
          if (!constraint.inRegion) region.push(constraint);
          constraint.inRegion = true;
        }
      }
    }
    regions.push(region);
  }
  return regions;
}

function constraintsOf({ state, cluesOn }: Knowledge, clues: readonly Clue[]): Constraint[] {
  const all: Constraint[] = [];
  for (const clue of clues) {
    const { need, room } = clue;
    clue.mark = all.push({ clue, need, boxes: [], room, unit: 0, bits: 0, digits: 0, inRegion: false });
  }
  for (const { cells, mark } of clues) {
    for (const cell of cells) {
      // The first of a cell's clues puts it in its box.
      if (state[cell] !== UNKNOWN || cluesOn[cell].some((other) => other.mark > 0 && other.mark < mark))
        continue;
      const constraints: Constraint[] = [];
      for (const other of cluesOn[cell]) if (other.mark > 0) constraints.push(all[other.mark - 1]);
      boxFor(constraints).cells.push(cell);
    }
  }
  for (const clue of clues) clue.mark = 0;
  return all;
}

function boxFor(constraints: readonly Constraint[]): Box {
  for (const box of constraints[0].boxes) {
    const own = box.constraints;
    if (own.length === constraints.length && own.every((one, i) => one === constraints[i])) return box;
  }
  const box: Box = { cells: [], constraints, passed: false };
  for (const { boxes } of constraints) boxes.push(box);
  return box;
}
