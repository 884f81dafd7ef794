// A quick look at one cell, without counting layouts again: how risky it is, and how likely to lead on.
import { type Clue, SAFE, UNKNOWN } from '../../../deduction/knowledge.ts';
import { type LayoutCount, ROUNDING } from '../../../deduction/layout-count.ts';
import { comparePairs } from '../../../deduction/pairs.ts';
import type { Cell } from '../../../grid.ts';
import type { GridKnowledge } from '../grid-knowledge.ts';

/** What a sure way on adds to a cell's merit. */
const PROGRESS_WORTH = 0.17;
/** By a number's outside neighbours: its chance to prove something even when it is not the lowest possible. */
const TELLING = [0.7, 0.22, 0.07, 0, 0, 0, 0, 0, 0];

export interface Prospect {
  readonly cell: Cell;
  readonly risk: number;
  /** Roughly, the chance that to live on it proves another cell safe. */
  readonly progress: number;
  readonly merit: number;
  readonly unknownAround: number;
  readonly outsideAround: number;
}

/** The neighbours of a cell that lie in one clue. */
interface Overlap {
  readonly clue: Clue;
  cells: number;
  mines: number;
  allSafe: number;
}

export function meritOf(risk: number, progress: number): number {
  return (1 - risk) * (1 + PROGRESS_WORTH * progress);
}

export class Prospects {
  readonly #knowledge: GridKnowledge;
  readonly #frontierRisk: number[];
  /** For a cell that is alone in its box, the risks of all its region's boxes. */
  readonly #regionRisks: (readonly number[] | undefined)[];
  #outsideRisk = 0;

  constructor(knowledge: GridKnowledge) {
    this.#knowledge = knowledge;
    this.#frontierRisk = Array<number>(knowledge.state.length).fill(0.5);
    this.#regionRisks = Array(knowledge.state.length);
  }

  /** Takes in the odds of the position as it now stands. */
  read(layouts: LayoutCount): void {
    const odds = layouts.odds();
    this.#outsideRisk = odds.outside;
    layouts.counters.forEach(({ boxes }, region) => {
      const risks = odds.boxes[region];
      for (let box = 0; box < boxes.length; box++) {
        const { cells } = boxes[box];
        for (let i = 0; i < cells.length; i++) {
          this.#frontierRisk[cells[i]] = risks[box];
          this.#regionRisks[cells[i]] = cells.length === 1 ? risks : undefined;
        }
      }
    });
  }

  riskAt(cell: Cell): number {
    const { state, cluesOn } = this.#knowledge;
    if (state[cell] === SAFE) return 0;
    return cluesOn[cell].length > 0 ? this.#frontierRisk[cell] : this.#outsideRisk;
  }

  /** Nothing if its merit cannot pass `floor`, or if it is dead: with one number to show, it tells nothing. */
  at(cell: Cell, floor = 0): Prospect | undefined {
    const { around, state, cluesOn } = this.#knowledge;
    const risk = this.riskAt(cell);
    const near = around[cell];
    let unknownAround = 0;
    let outsideAround = 0;
    let outsideSafe = 1;
    for (let i = 0; i < near.length; i++) {
      if (state[near[i]] !== UNKNOWN) continue;
      unknownAround++;
      if (cluesOn[near[i]].length > 0) continue;
      outsideAround++;
      outsideSafe *= 1 - this.#outsideRisk;
    }
    if (unknownAround === 0) return undefined;
    const telling = outsideAround < unknownAround ? TELLING[outsideAround] : 0;
    const isTwin = this.#hasTwin(cell, risk);
    if (!isTwin && meritOf(risk, outsideSafe + (1 - outsideSafe) * telling) <= floor) return undefined;

    const frontierLowest = this.#chanceOfLowest(cell, risk, unknownAround);
    if (frontierLowest === undefined) return undefined;
    const lowest = outsideSafe * frontierLowest;
    const progress = isTwin && this.#freesAnother(cell) ? 1 : lowest + (1 - lowest) * telling;
    return { cell, risk, progress, merit: meritOf(risk, progress), unknownAround, outsideAround };
  }

  /** The chance that a cell's frontier neighbours hold as few mines as their clues allow. Nothing if it is dead. */
  #chanceOfLowest(cell: Cell, risk: number, unknownAround: number): number | undefined {
    const { around, state, cluesOn } = this.#knowledge;
    const overlaps: Overlap[] = [];
    const near = around[cell];
    let allSafe = 1;
    for (let i = 0; i < near.length; i++) {
      const clues = cluesOn[near[i]];
      if (state[near[i]] !== UNKNOWN || clues.length === 0) continue;
      const mines = this.#frontierRisk[near[i]];
      allSafe *= 1 - mines;
      for (let j = 0; j < clues.length; j++) {
        const clue = clues[j];
        clue.mark ||= overlaps.push({ clue, cells: 0, mines: 0, allSafe: 1 });
        const overlap = overlaps[clue.mark - 1];
        overlap.cells++;
        overlap.mines += mines;
        overlap.allSafe *= 1 - mines;
      }
    }
    for (const { clue } of overlaps) clue.mark = 0;

    let chance = allSafe;
    for (const { clue, cells, mines, allSafe: overlapSafe } of overlaps) {
      const holdsCell = risk > 0 && cluesOn[cell].includes(clue);
      const beyond = clue.room - cells - Number(holdsCell);
      if (beyond === 0 && cells === unknownAround) return undefined;
      const expected = holdsCell ? (mines * clue.need) / (clue.need - risk) : mines;
      const fewest = Math.max(0, clue.need - beyond);
      chance = Math.max(chance, (allSafe / overlapSafe) * (1 - (expected - fewest)));
    }
    return Math.min(chance, 1);
  }

  /** Two cells of a region with the very same risk are mostly safe together. */
  #hasTwin(cell: Cell, risk: number): boolean {
    const risks = risk > 0 && this.#knowledge.cluesOn[cell].length > 0 && this.#regionRisks[cell];
    if (!risks) return false;
    let same = 0;
    for (let i = 0; i < risks.length; i++) same += Number(Math.abs(risks[i] - risk) < ROUNDING);
    return same > 1;
  }

  #freesAnother(cell: Cell): boolean {
    const knowledge = this.#knowledge;
    const { trail, state, cluesOn } = knowledge;
    const before = trail.length;
    knowledge.settle(cell, SAFE);
    if (knowledge.follow()) comparePairs(knowledge, cluesOn[cell]);
    const frees = trail.slice(before + 1).some((other) => state[other as Cell] === SAFE);
    knowledge.rewind(before);
    return frees;
  }
}
