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
  for (const clue of clues) {
    for (const cell of clue.cells) {
      // The first of a cell's clues puts it in its box.
      if (state[cell] === UNKNOWN && isFirst(clue, cluesOn[cell]))
        boxFor(cluesOn[cell], all).cells.push(cell);
    }
  }
  for (const clue of clues) clue.mark = 0;
  return all;
}

function isFirst({ mark }: Clue, clues: readonly Clue[]): boolean {
  for (let i = 0; i < clues.length; i++) if (clues[i].mark > 0 && clues[i].mark < mark) return false;
  return true;
}

function boxFor(clues: readonly Clue[], all: readonly Constraint[]): Box {
  const constraints: Constraint[] = [];
  for (let i = 0; i < clues.length; i++) if (clues[i].mark > 0) constraints.push(all[clues[i].mark - 1]);
  for (const box of constraints[0].boxes) if (areSame(box.constraints, constraints)) return box;
  const box: Box = { cells: [], constraints, passed: false };
  for (const { boxes } of constraints) boxes.push(box);
  return box;
}

function areSame(a: readonly Constraint[], b: readonly Constraint[]): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
