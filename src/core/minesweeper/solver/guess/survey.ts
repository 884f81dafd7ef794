// Tallies the areas of a position, and of those that a search supposes from it. The areas stay as they
// were first split, since a few reveals seldom cut one in two.
import { SAFE } from '../../../deduction/knowledge.ts';
import { type LayoutCount, ROUNDING } from '../../../deduction/layout-count.ts';
import type { RegionCounter } from '../../../deduction/region-counter.ts';
import type { Cell } from '../../../grid.ts';
import type { GridKnowledge } from '../grid-knowledge.ts';
import { splitAreas } from './areas.ts';
import type { CoinFlip } from './coin-flips.ts';
import { Tally } from './outlook.ts';
import { type Prospects, meritOf } from './prospects.ts';

/** More safe cells than this are no better. */
const ENOUGH_SAFE = 12;
/** An outside cell is seldom likelier to lead on. */
const OUTSIDE_PROGRESS = 0.65;

export class Survey {
  readonly #knowledge: GridKnowledge;
  readonly #prospects: Prospects;
  readonly #flips: readonly CoinFlip[];
  /** Changes before this length of the trail are facts; later ones are supposed. */
  readonly #facts: number;
  readonly #areaOf: readonly number[];
  readonly #sizes: { cells: number; edgeCells: number }[];
  readonly #safe: Cell[] = [];
  readonly #corners: Cell[];
  /** For each outside cell, the last count for which it was looked at. */
  readonly #seenFor: (LayoutCount | undefined)[];

  constructor(knowledge: GridKnowledge, prospects: Prospects, flips: readonly CoinFlip[]) {
    const { state, cols } = knowledge;
    const areas = splitAreas(knowledge);
    this.#knowledge = knowledge;
    this.#prospects = prospects;
    this.#flips = flips;
    this.#facts = knowledge.trail.length;
    this.#areaOf = areas.indexOf;
    this.#corners = [...new Set([0, cols - 1, state.length - cols, state.length - 1])];
    this.#seenFor = Array(state.length);
    this.#sizes = areas.cells.map((area) => {
      const size = { cells: 0, edgeCells: 0 };
      for (const cell of area) {
        if (state[cell] === SAFE) this.#safe.push(cell);
        else {
          size.cells++;
          size.edgeCells += Number(knowledge.isOnEdge(cell));
        }
      }
      return size;
    });
  }

  /** The areas that still have unknown cells, after living through `guesses`. Settles what the layouts prove. */
  tally(layouts: LayoutCount, guesses: readonly Cell[] = []): Tally[] {
    const knowledge = this.#knowledge;
    knowledge.settleAll(layouts.certain(knowledge));
    knowledge.follow();
    this.#prospects.read(layouts);

    const odds = layouts.odds();
    const areas = this.#sizes.map(({ cells, edgeCells }) => {
      const area = new Tally();
      area.cells = cells;
      area.edgeCells = edgeCells;
      area.outsideRisk = odds.outside;
      area.logLayouts = layouts.logLayouts;
      return area;
    });
    for (const { cells, spoilers, loss } of this.#flips) {
      if (!guesses.some((guess) => spoilers.includes(guess))) areas[this.#areaOf[cells[0]]].flipLoss += loss;
    }
    this.#addSettled(areas);
    layouts.counters.forEach((counter, index) => this.#addRegion(areas, counter, odds.boxes[index]));
    this.#addOutside(areas, layouts);
    return areas.filter((area) => area.cells > 0);
  }

  #addSettled(areas: readonly Tally[]): void {
    const { trail, state, counts } = this.#knowledge;
    const safe = [...this.#safe];
    for (let i = this.#facts; i < trail.length; i++) {
      const cell = trail[i];
      if (typeof cell !== 'number') continue;
      const area = areas[this.#areaOf[cell]];
      area.cells--;
      area.edgeCells -= Number(this.#knowledge.isOnEdge(cell));
      if (state[cell] === SAFE) safe.push(cell);
    }
    for (const cell of safe) {
      const area = areas[this.#areaOf[cell]];
      const prospect = !counts[cell] && area.safe.length < ENOUGH_SAFE && this.#prospects.at(cell);
      if (prospect) area.safe.push(prospect);
    }
  }

  #addRegion(areas: readonly Tally[], counter: RegionCounter, risks: readonly number[]): void {
    const area = areas[this.#areaOf[counter.boxes[0].cells[0]]];
    area.regions++;
    area.clues += counter.region.length;
    area.regionLogLayouts += Math.max(...counter.logLayouts);
    for (let box = 0; box < risks.length; box++) {
      const risk = risks[box];
      if (risk === 0 || risk === 1) continue;
      const isEven = Math.abs(risk - 0.5) < ROUNDING;
      area.boxes++;
      for (const cell of counter.boxes[box].cells) {
        const isOnEdge = this.#knowledge.isOnEdge(cell);
        area.frontier++;
        area.mines += risk;
        area.doubt += risk * (1 - risk);
        area.frontierOnEdge += Number(isOnEdge);
        area.even += Number(isEven);
        area.evenOnEdge += Number(isEven && isOnEdge);
        if (meritOf(risk, 1) > area.floor) area.offer(this.#prospects.at(cell, area.floor));
      }
    }
  }

  /** Outside cells are equally safe, and those in a corner or next to the frontier tell the most. */
  #addOutside(areas: readonly Tally[], layouts: LayoutCount): void {
    const knowledge = this.#knowledge;
    for (const corner of this.#corners) {
      const area = areas[this.#areaOf[corner]];
      if (knowledge.isOutside(corner) && area.corners++ === 0)
        area.offer(this.#prospects.at(corner, area.floor));
    }
    const most = meritOf(layouts.odds().outside, OUTSIDE_PROGRESS);
    for (const { boxes } of layouts.counters) {
      const area = areas[this.#areaOf[boxes[0].cells[0]]];
      if (area.cells === area.frontier || most <= area.floor) continue;
      for (const { cells } of boxes) {
        for (const cell of cells) {
          for (const next of knowledge.around[cell]) {
            if (this.#seenFor[next] === layouts || !knowledge.isOutside(next)) continue;
            this.#seenFor[next] = layouts;
            area.offer(this.#prospects.at(next, area.floor));
          }
        }
      }
    }
  }
}
