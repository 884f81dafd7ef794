// Counts a region's layouts without listing them. The counter passes the boxes one by one, and all
// that the boxes ahead need to know of those behind is how many mines each half-passed clue has got.
// Partial layouts that agree on that merge into one node, so a frontier of any length makes a thin
// graph whose paths are its layouts. A pass forward counts the paths by their mines; a pass back
// finds the share of them that put a mine in each box.
import { sumBy } from '../math.ts';
import type { Budget, Certain } from './knowledge.ts';
import type { Box, Constraint, Region } from './regions.ts';

/** A node's key has an octal digit for each half-passed clue, or more if it needs them. A double holds 17. */
const DIGITS = 17;
const UNITS = Array.from({ length: DIGITS }, (_, digit) => 8 ** digit);
/** Low enough that a count times a weight still fits a double. */
const MAX_WAYS = 1e150;
const EDGE_COST = 24;
const COUNT_COST = 8;

const pascal: number[][] = [];

/** The ways to choose none of n cells, one, and so on. */
function binomials(n: number): readonly number[] {
  if (pascal[n]) return pascal[n];
  const row = (pascal[n] = [1]);
  for (let k = 1; k <= n; k++) row.push(2 * k > n ? row[n - k] : (row[k - 1] * (n - k + 1)) / k);
  return row;
}

/** The chance of a mine, from the weights for and against. Exactly 0 or 1 only if a weight is 0. */
export function mineChance(mine: number, safe: number): number {
  return safe === 0 ? 1 : Math.min(mine / (mine + safe), 1 - Number.EPSILON);
}

interface Graph {
  readonly boxes: Box[];
  /** Three entries an edge: the node it leaves, the node it reaches, the mines it puts in its box. */
  readonly edges: number[];
  /** Where each box's edges begin, and where the last one's end. */
  readonly firstEdge: number[];
  /** The fewest and the most mines on a path to each node. */
  readonly fewest: number[];
  readonly most: number[];
}

export class RegionCounter {
  readonly region: Region;
  readonly boxes: readonly Box[];
  readonly cellCount: number;
  readonly fewestMines: number;
  /** The log of the number of layouts with `fewestMines`, with one more, and so on. */
  readonly logLayouts: number[] = [];
  readonly #graph: Graph;
  /** The paths to node n with k mines number `#ways[#base[n] + k]`. */
  readonly #ways: number[];
  readonly #base: readonly number[];
  #evenOdds: number[] | undefined;

  static of(region: Region, budget: Budget): RegionCounter | 'impossible' | 'tooLarge' {
    const graph = buildGraph(region, budget);
    if (typeof graph === 'string') return graph;
    const base: number[] = [];
    let length = 0;
    for (let node = 0; node < graph.fewest.length; node++) {
      base.push(length - graph.fewest[node]);
      length += graph.most[node] - graph.fewest[node] + 1;
    }
    if (length * COUNT_COST > budget.left) return 'tooLarge';
    budget.left -= length * COUNT_COST;
    // A typed array would take longer to allocate than a small region takes to count.
    const ways = Array<number>(length).fill(0);
    return countPaths(graph, base, ways) ? new RegionCounter(region, graph, base, ways) : 'tooLarge';
  }

  private constructor(region: Region, graph: Graph, base: number[], ways: number[]) {
    this.region = region;
    this.boxes = graph.boxes;
    this.cellCount = sumBy(graph.boxes, (box) => box.cells.length);
    this.#graph = graph;
    this.#base = base;
    this.#ways = ways;
    const end = base.length - 1;
    this.fewestMines = graph.fewest[end];
    for (let i = base[end] + this.fewestMines; i < ways.length; i++) this.logLayouts.push(Math.log(ways[i]));
  }

  /** The odds of each box when the total of mines is left out of account. */
  evenOdds(): readonly number[] {
    return (this.#evenOdds ??= this.odds(this.logLayouts.map(() => 1)));
  }

  /** The chance of a mine for a cell of each box, given the weight of a layout by its mines. */
  odds(weights: readonly number[]): number[] {
    const { boxes, edges, firstEdge, fewest, most } = this.#graph;
    const ways = this.#ways;
    const base = this.#base;
    const ahead = Array<number>(ways.length).fill(0);
    for (let i = 0; i < weights.length; i++) ahead[ways.length - weights.length + i] = weights[i];
    const odds: number[] = [];
    for (let index = boxes.length - 1; index >= 0; index--) {
      const size = boxes[index].cells.length;
      const choose = binomials(size);
      let mine = 0;
      let safe = 0;
      for (let edge = firstEdge[index]; edge < firstEdge[index + 1]; edge += 3) {
        const from = edges[edge];
        const mines = edges[edge + 2];
        const source = base[from];
        const target = base[edges[edge + 1]] + mines;
        const choices = choose[mines];
        let through = 0;
        for (let k = fewest[from]; k <= most[from]; k++) {
          const weight = choices * ahead[target + k];
          ahead[source + k] += weight;
          through += weight * ways[source + k];
        }
        mine += through * mines;
        safe += through * (size - mines);
      }
      odds.push(mineChance(mine, safe));
    }
    return odds.reverse();
  }
}

/** The counters of those regions that the budget lasts for. */
export function countable(regions: readonly Region[], budget: Budget): RegionCounter[] {
  return regions
    .map((region) => RegionCounter.of(region, budget))
    .filter((counter) => typeof counter !== 'string');
}

/** The cells that some regions prove. The odds of their boxes leave the total of mines out, unless given. */
export function certainInRegions(
  counters: readonly RegionCounter[],
  odds: readonly (readonly number[])[] = counters.map((counter) => counter.evenOdds()),
): Certain {
  const certain: Certain = { safe: [], mines: [] };
  counters.forEach(({ boxes }, index) => {
    odds[index].forEach((chance, box) => {
      if (chance === 0) certain.safe.push(...boxes[box].cells);
      if (chance === 1) certain.mines.push(...boxes[box].cells);
    });
  });
  return certain;
}

function buildGraph(region: Region, budget: Budget): Graph | 'impossible' | 'tooLarge' {
  const graph: Graph = { boxes: [], edges: [], firstEdge: [0], fewest: [0], most: [0] };
  const begun: Constraint[] = [];
  let digitsTaken = 0;
  let keys = [0];
  // The clue listed last lies at an end of the region.
  for (let box = nextBox([region[region.length - 1]]); box; box = nextBox(begun)) {
    for (const constraint of box.constraints) {
      constraint.room -= box.cells.length;
      if (constraint.unit > 0) continue;
      if (!placeInKey(constraint, digitsTaken)) return 'tooLarge';
      digitsTaken |= constraint.digits;
      begun.push(constraint);
    }
    keys = addLayer(graph, box, keys, budget);
    if (budget.left < 0) return 'tooLarge';
    if (keys.length === 0) return 'impossible';
    box.passed = true;
    graph.boxes.push(box);
    graph.firstEdge.push(graph.edges.length);

    let kept = 0;
    for (const constraint of begun) {
      if (constraint.room > 0) begun[kept++] = constraint;
      else digitsTaken ^= constraint.digits;
    }
    while (begun.length > kept) begun.pop();
  }
  return graph;
}

/** Gives a clue the first run of free digits that can hold its need. False if there is none. */
function placeInKey(constraint: Constraint, digitsTaken: number): boolean {
  let width = 1;
  while (constraint.need >= UNITS[width]) width++;
  for (let digit = 0; digit + width <= DIGITS; digit++) {
    constraint.digits = ((1 << width) - 1) << digit;
    if (constraint.digits & digitsTaken) continue;
    constraint.unit = UNITS[digit];
    constraint.bits = UNITS[width] - 1;
    return true;
  }
  return false;
}

/** The graph stays thin while few clues are half passed, so take the box that adds fewest to them. */
function nextBox(begun: readonly Constraint[]): Box | undefined {
  let best: Box | undefined;
  let least = Infinity;
  for (const { boxes, room } of begun) {
    for (const box of boxes) {
      if (box.passed) continue;
      let growth = room;
      for (const other of box.constraints) {
        if (other.unit === 0) growth += 4;
        if (other.room === box.cells.length) growth -= 4;
      }
      if (growth < least) {
        least = growth;
        best = box;
      }
    }
  }
  return best;
}

/** Extends the last nodes, whose keys are given, by one box, while the budget lasts. Returns the new nodes' keys. */
function addLayer(
  graph: Graph,
  { cells, constraints }: Box,
  keys: readonly number[],
  budget: Budget,
): number[] {
  const { edges, fewest, most } = graph;
  let perMine = 0;
  let finished = 0;
  for (const { unit, room, need } of constraints) {
    perMine += unit;
    if (room === 0) finished += need * unit;
  }
  const firstNew = fewest.length;
  const next: number[] = [];
  // Most layers have a handful of nodes, for which a scan beats a map.
  const indexOf = keys.length * cells.length > 32 ? new Map<number, number>() : undefined;
  for (let i = 0; i < keys.length && budget.left >= 0; i++) {
    const from = firstNew - keys.length + i;
    let low = 0;
    let high = cells.length;
    for (const { unit, bits, room, need } of constraints) {
      const lacking = need - ((keys[i] / unit) & bits);
      low = Math.max(low, lacking - room);
      high = Math.min(high, lacking);
    }
    for (let mines = low; mines <= high; mines++) {
      const key = keys[i] - finished + mines * perMine;
      let index = indexOf ? (indexOf.get(key) ?? -1) : next.indexOf(key);
      if (index < 0) {
        index = next.push(key) - 1;
        indexOf?.set(key, index);
        fewest.push(fewest[from] + mines);
        most.push(most[from] + mines);
      }
      const to = firstNew + index;
      fewest[to] = Math.min(fewest[to], fewest[from] + mines);
      most[to] = Math.max(most[to], most[from] + mines);
      edges.push(from, to, mines);
      budget.left -= EDGE_COST;
    }
  }
  return next;
}

/** Fills `ways`. False if they grow too many to weigh. */
function countPaths(graph: Graph, base: readonly number[], ways: number[]): boolean {
  const { boxes, edges, firstEdge, fewest, most } = graph;
  ways[0] = 1;
  for (let index = 0; index < boxes.length; index++) {
    const choose = binomials(boxes[index].cells.length);
    for (let edge = firstEdge[index]; edge < firstEdge[index + 1]; edge += 3) {
      const from = edges[edge];
      const mines = edges[edge + 2];
      const source = base[from];
      const target = base[edges[edge + 1]] + mines;
      for (let k = fewest[from]; k <= most[from]; k++) {
        if ((ways[target + k] += choose[mines] * ways[source + k]) > MAX_WAYS) return false;
      }
    }
  }
  return true;
}
