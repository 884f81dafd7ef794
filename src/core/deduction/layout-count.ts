// Joins the regions' counts under the total of mines. A region's counts by mines are a polynomial;
// the product of them all counts the frontier's layouts, and each of those leaves a known number of
// mines to choose places for in the cells outside. The products form a balanced tree, and a walk back
// down tells each region how many layouts the rest of the board has for each of its mine counts.
// All is in logs: the counts outgrow a double, and "impossible" must differ from "very unlikely".
import type { Cell } from '../grid.ts';
import { type Budget, type Certain, type Clue, type Knowledge, UNKNOWN } from './knowledge.ts';
import { splitRegions } from './regions.ts';
import { RegionCounter, certainInRegions, mineChance } from './region-counter.ts';

/** Stands in for a weight too small for a double, so that it still counts as possible. */
export const FAINTEST = 1e-280;
/** Chances closer than this are one chance, rounded two ways. */
export const ROUNDING = 1e-9;
/** A term this far below the largest, in logs, is lost in rounding. */
const NEGLIGIBLE = 40;
const TERM_COST = 2;
const REGION_COST = 50;

interface Product {
  readonly logs: readonly number[];
  readonly factors: readonly [Product, Product] | RegionCounter | undefined;
}

export interface LayoutOdds {
  /** For each region, the chance of a mine in a cell of each box. */
  readonly boxes: readonly (readonly number[])[];
  /** The chance for a cell that is in no clue. */
  readonly outside: number;
}

export class LayoutCount {
  readonly counters: readonly RegionCounter[];
  readonly outsideCells: number;
  /** The log of the number of layouts of the whole board: -Infinity if there is none. */
  readonly logLayouts: number;
  /** The length of the trail when this was counted. */
  readonly #countedAt: number;
  readonly #product: Product;
  /** The mines left for the outside when every region has its fewest. */
  readonly #spare: number;
  readonly #logOutside: number[] = [];
  #odds: LayoutOdds | undefined;
  #counterOf: Map<Cell, RegionCounter> | undefined;

  /** Counts the layouts that meet these clues, and those of `kept`. */
  static of(
    knowledge: Knowledge,
    clues: readonly Clue[],
    budget: Budget,
    kept: readonly RegionCounter[] = [],
  ): LayoutCount | 'impossible' | 'tooLarge' {
    const counters = [...kept];
    for (const region of splitRegions(knowledge, clues)) {
      const counter = RegionCounter.of(region, budget);
      if (typeof counter === 'string') return counter;
      counters.push(counter);
    }
    return LayoutCount.join(knowledge, counters, budget);
  }

  static join(
    knowledge: Knowledge,
    counters: RegionCounter[],
    budget: Budget,
  ): LayoutCount | 'impossible' | 'tooLarge' {
    const span = counters.reduce((sum, counter) => sum + counter.logLayouts.length - 1, 1);
    budget.left -= span * span * TERM_COST + counters.length * REGION_COST;
    if (budget.left < 0) return 'tooLarge';
    const layouts = new LayoutCount(knowledge, counters);
    return layouts.logLayouts === -Infinity ? 'impossible' : layouts;
  }

  private constructor({ unknownCells, minesLeft, trail }: Knowledge, counters: readonly RegionCounter[]) {
    this.#countedAt = trail.length;
    this.counters = counters;
    let outside = unknownCells;
    let spare = minesLeft;
    let logFixed = 0;
    for (const counter of counters) {
      outside -= counter.cellCount;
      spare -= counter.fewestMines;
      if (!varies(counter)) logFixed += counter.logLayouts[0];
    }
    this.outsideCells = outside;
    this.#spare = spare;
    this.#product = multiply(counters.filter(varies));
    const { logs } = this.#product;
    for (let extra = 0; extra < logs.length; extra++)
      this.#logOutside.push(logChoose(outside, spare - extra));
    this.logLayouts = logFixed + logDot(logs, this.#logOutside, 0, 1);
  }

  /** The layouts after what has changed since this count. Only the regions that it touches are counted again. */
  after(knowledge: Knowledge, budget: Budget): LayoutCount | 'impossible' | 'tooLarge' {
    const clues: Clue[] = [];
    const touched: RegionCounter[] = [];
    for (let i = this.#countedAt; i < knowledge.trail.length; i++) {
      const change = knowledge.trail[i];
      if (typeof change !== 'number' && change.room > 0) clues.push(change);
      for (const cell of typeof change === 'number' ? [change] : change.cells) {
        const counter = this.counterOf(cell);
        if (counter && !touched.includes(counter)) touched.push(counter);
      }
    }
    for (const { region } of touched) for (const { clue } of region) if (clue.room > 0) clues.push(clue);
    const kept = this.counters.filter((counter) => !touched.includes(counter));
    return LayoutCount.of(knowledge, clues, budget, kept);
  }

  /** The counter of the region that holds an unknown cell, unless the cell is outside. */
  counterOf(cell: Cell): RegionCounter | undefined {
    if (!this.#counterOf) {
      this.#counterOf = new Map();
      for (const counter of this.counters) {
        for (const box of counter.boxes) for (const inside of box.cells) this.#counterOf.set(inside, counter);
      }
    }
    return this.#counterOf.get(cell);
  }

  odds(): LayoutOdds {
    return (this.#odds ??= { boxes: this.#boxOdds(), outside: this.#outsideOdds() });
  }

  /** The unknown cells that are the same in every layout. */
  certain(knowledge: Knowledge): Certain {
    const { boxes, outside } = this.odds();
    const certain = certainInRegions(this.counters, boxes);
    if (this.outsideCells > 0 && (outside === 0 || outside === 1)) {
      const list = outside === 0 ? certain.safe : certain.mines;
      for (const cell of knowledge.cellsThatAre(UNKNOWN)) if (!this.counterOf(cell)) list.push(cell);
    }
    return certain;
  }

  #boxOdds(): (readonly number[])[] {
    const varying: number[][] = [];
    descend(this.#product, this.#logOutside, varying);
    let next = 0;
    return this.counters.map((counter) => (varies(counter) ? varying[next++] : counter.evenOdds()));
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
    return mineChance(mine, safe);
  }
}

/** Whether a region's layouts differ in their number of mines. */
export function varies(counter: RegionCounter): boolean {
  return counter.logLayouts.length > 1;
}

function weight(log: number): number {
  return log === -Infinity ? 0 : Math.max(Math.exp(log), FAINTEST);
}

function multiply(counters: readonly RegionCounter[]): Product {
  if (counters.length <= 1) return { logs: counters[0]?.logLayouts ?? [0], factors: counters[0] };
  const half = counters.length >> 1;
  const left = multiply(counters.slice(0, half));
  const right = multiply(counters.slice(half));
  const logs: number[] = [];
  for (let sum = 0; sum < left.logs.length + right.logs.length - 1; sum++) {
    logs.push(logDot(left.logs, right.logs, sum, -1));
  }
  return { logs, factors: [left, right] };
}

/** Adds the box odds of each region in a product, given the layouts of all else by the product's mines. */
function descend({ logs, factors }: Product, logRest: readonly number[], odds: number[][]): void {
  if (factors instanceof RegionCounter) {
    const total = logDot(logs, logRest, 0, 1);
    const weights: number[] = [];
    for (let i = 0; i < logs.length; i++)
      weights.push(logs[i] === -Infinity ? 0 : weight(logRest[i] - total));
    odds.push(factors.odds(weights));
  } else if (factors) {
    const [left, right] = factors;
    descend(left, absorb(right.logs, logRest), odds);
    descend(right, absorb(left.logs, logRest), odds);
  }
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
