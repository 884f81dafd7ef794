// Joins the regions' counts under the total of mines. A region's counts by mines are a polynomial;
// the product of them all counts the frontier's layouts, and each of those leaves a known number of
// mines to choose places for in the cells outside. The products form a balanced tree, and a walk back
// down tells each region how many layouts the rest of the board has for each of its mine counts.
// All is in logs: the counts outgrow a double, and "impossible" must differ from "very unlikely".
import type { Cell } from '../grid.ts';
import { type Budget, type Knowledge, OPEN } from './knowledge.ts';
import { splitRegions } from './regions.ts';
import { Sweep, share } from './region-counter.ts';

/** Stands in for a weight too small for a double, so that it still counts as possible. */
export const FAINTEST = 1e-280;
/** A term this far below the largest, in logs, is lost in rounding. */
const NEGLIGIBLE = 40;
const TERM_COST = 2;
const REGION_COST = 50;

interface Product {
  readonly logs: readonly number[];
  readonly factors: readonly [Product, Product] | Sweep | undefined;
}

export interface LayoutOdds {
  /** For each sweep, the chance of a mine in a cell of each box. */
  readonly boxes: readonly (readonly number[])[];
  /** The chance for a cell that touches no clue. */
  readonly outside: number;
}

export class LayoutCount {
  readonly sweeps: readonly Sweep[];
  readonly outsideCells: number;
  /** The log of the number of layouts of the whole board: -Infinity if there is none. */
  readonly logLayouts: number;
  readonly #product: Product;
  /** The mines left for the outside when every region has its fewest. */
  readonly #spare: number;
  readonly #logOutside: number[] = [];
  #odds: LayoutOdds | undefined;
  #sweepOf: Map<Cell, Sweep> | undefined;

  /** Counts the layouts that meet these clues, and those of `kept`. */
  static of(
    knowledge: Knowledge,
    clues: readonly Cell[],
    budget: Budget,
    kept: readonly Sweep[] = [],
  ): LayoutCount | 'impossible' | 'tooLarge' {
    const sweeps = [...kept];
    for (const region of splitRegions(knowledge, clues)) {
      const sweep = Sweep.of(region, budget);
      if (typeof sweep === 'string') return sweep;
      sweeps.push(sweep);
    }
    return LayoutCount.join(knowledge, sweeps, budget);
  }

  static join(
    knowledge: Knowledge,
    sweeps: Sweep[],
    budget: Budget,
  ): LayoutCount | 'impossible' | 'tooLarge' {
    const span = sweeps.reduce((sum, sweep) => sum + sweep.logLayouts.length - 1, 1);
    budget.left -= span * span * TERM_COST + sweeps.length * REGION_COST;
    if (budget.left < 0) return 'tooLarge';
    const layouts = new LayoutCount(knowledge, sweeps);
    return layouts.logLayouts === -Infinity ? 'impossible' : layouts;
  }

  private constructor({ unknownCells, minesLeft }: Knowledge, sweeps: readonly Sweep[]) {
    this.sweeps = sweeps;
    let outside = unknownCells;
    let spare = minesLeft;
    let logFixed = 0;
    for (const sweep of sweeps) {
      outside -= sweep.cellCount;
      spare -= sweep.fewestMines;
      if (!varies(sweep)) logFixed += sweep.logLayouts[0];
    }
    this.outsideCells = outside;
    this.#spare = spare;
    this.#product = multiply(sweeps.filter(varies));
    const { logs } = this.#product;
    for (let extra = 0; extra < logs.length; extra++)
      this.#logOutside.push(logChoose(outside, spare - extra));
    this.logLayouts = logFixed + logDot(logs, this.#logOutside, 0, 1);
  }

  /** The layouts after the changes since the trail had this length. Only regions they touch are swept again. */
  after(knowledge: Knowledge, length: number, budget: Budget): LayoutCount | 'impossible' | 'tooLarge' {
    const clues: Cell[] = [];
    const touched: Sweep[] = [];
    const touch = (cell: Cell): void => {
      const sweep = this.sweepOf(cell);
      if (sweep && !touched.includes(sweep)) touched.push(sweep);
    };
    for (let i = length; i < knowledge.trail.length; i++) {
      const cell = knowledge.trail[i];
      touch(cell);
      if (knowledge.state[cell] !== OPEN || clues.includes(cell)) continue;
      if (knowledge.room[cell] > 0) clues.push(cell);
      knowledge.around[cell].forEach(touch);
    }
    for (const { region } of touched)
      for (const { cell } of region) if (knowledge.room[cell] > 0) clues.push(cell);
    const kept = this.sweeps.filter((sweep) => !touched.includes(sweep));
    return LayoutCount.of(knowledge, clues, budget, kept);
  }

  /** The sweep that holds an unknown cell, unless the cell is outside. */
  sweepOf(cell: Cell): Sweep | undefined {
    if (!this.#sweepOf) {
      this.#sweepOf = new Map();
      for (const sweep of this.sweeps) {
        for (const box of sweep.boxes) for (const inside of box.cells) this.#sweepOf.set(inside, sweep);
      }
    }
    return this.#sweepOf.get(cell);
  }

  odds(): LayoutOdds {
    return (this.#odds ??= { boxes: this.#boxOdds(), outside: this.#outsideOdds() });
  }

  #boxOdds(): (readonly number[])[] {
    const varying: number[][] = [];
    const descend = ({ logs, factors }: Product, logRest: readonly number[]): void => {
      if (factors instanceof Sweep) {
        const total = logDot(logs, logRest, 0, 1);
        varying.push(
          factors.odds(logs.map((log, i) => (log === -Infinity ? 0 : weight(logRest[i] - total)))),
        );
      } else if (factors) {
        const [left, right] = factors;
        descend(left, absorb(right.logs, logRest));
        descend(right, absorb(left.logs, logRest));
      }
    };
    descend(this.#product, this.#logOutside);
    let next = 0;
    return this.sweeps.map((sweep) => (varies(sweep) ? varying[next++] : sweep.evenOdds()));
  }

  #outsideOdds(): number {
    const { logs } = this.#product;
    const total = logDot(logs, this.#logOutside, 0, 1);
    let mine = 0;
    let safe = 0;
    for (let extra = 0; extra < logs.length; extra++) {
      const chance = weight(logs[extra] + this.#logOutside[extra] - total);
      mine += chance * (this.#spare - extra);
      safe += chance * (this.outsideCells - this.#spare + extra);
    }
    return share(mine, safe);
  }
}

/** Whether a region's layouts differ in their number of mines. */
export function varies(sweep: Sweep): boolean {
  return sweep.logLayouts.length > 1;
}

function weight(log: number): number {
  return log === -Infinity ? 0 : Math.max(Math.exp(log), FAINTEST);
}

function multiply(sweeps: readonly Sweep[]): Product {
  if (sweeps.length <= 1) return { logs: sweeps[0]?.logLayouts ?? [0], factors: sweeps[0] };
  const half = sweeps.length >> 1;
  const left = multiply(sweeps.slice(0, half));
  const right = multiply(sweeps.slice(half));
  const logs: number[] = [];
  for (let sum = 0; sum < left.logs.length + right.logs.length - 1; sum++) {
    logs.push(logDot(left.logs, right.logs, sum, -1));
  }
  return { logs, factors: [left, right] };
}

/** The weights for one factor of a product, from its sibling's counts and the product's weights. */
function absorb(sibling: readonly number[], logRest: readonly number[]): number[] {
  const logs: number[] = [];
  for (let own = 0; own <= logRest.length - sibling.length; own++)
    logs.push(logDot(sibling, logRest, own, 1));
  return logs;
}

/** The sum over i of a[i] × b[start + step × i], with all three in logs. */
function logDot(a: readonly number[], b: readonly number[], start: number, step: 1 | -1): number {
  const first = step === 1 ? 0 : Math.max(0, start - b.length + 1);
  const end = step === 1 ? a.length : Math.min(a.length, start + 1);
  let top = -Infinity;
  for (let i = first; i < end; i++) top = Math.max(top, a[i] + b[start + step * i]);
  if (top === -Infinity) return top;
  let sum = 0;
  for (let i = first; i < end; i++) {
    const below = a[i] + b[start + step * i] - top;
    if (below > -NEGLIGIBLE) sum += below === 0 ? 1 : Math.exp(below);
  }
  return top + Math.log(sum);
}

const logFactorials = [0];

function logChoose(n: number, k: number): number {
  if (k < 0 || k > n) return -Infinity;
  for (let i = logFactorials.length; i <= n; i++) logFactorials.push(logFactorials[i - 1] + Math.log(i));
  return logFactorials[n] - logFactorials[k] - logFactorials[n - k];
}
