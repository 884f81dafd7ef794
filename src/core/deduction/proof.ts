// The fewest numbers that prove something. Small groups are all tried, smallest first. Past that,
// the nearest numbers are taken until they suffice, and then each is dropped if the rest still do.
import { type Cell, distance } from '../grid.ts';
import { type Certain, certainInRegions, certainInCount } from './certain.ts';
import { type Budget, type Knowledge, OPEN, UNKNOWN } from './knowledge.ts';
import { LayoutCount } from './layout-count.ts';
import { splitRegions } from './regions.ts';
import { RegionCounter } from './region-counter.ts';

export const PROOF_BUDGET = 12_000_000;
const MAX_GROUPS = 6000;
const CLUE_COST = 100;

export interface Proof extends Certain {
  readonly numbers: Cell[];
}

/** What these numbers prove, with or without the total of mines. Nothing, if over budget. */
function provenBy(knowledge: Knowledge, numbers: Cell[], withTotal: boolean, budget: Budget): Proof {
  budget.left -= numbers.length * CLUE_COST;
  if (withTotal) {
    budget.left -= knowledge.state.length;
    const layouts = LayoutCount.of(knowledge, numbers, budget);
    return {
      numbers,
      ...(layouts instanceof LayoutCount ? certainInCount(knowledge, layouts) : { safe: [], mines: [] }),
    };
  }
  const counters = splitRegions(knowledge, numbers).map((region) => RegionCounter.of(region, budget));
  return { numbers, ...certainInRegions(counters.filter((counter) => counter instanceof RegionCounter)) };
}

/** Those of `cells` that are proven without the total of mines. All of them, if that is too costly to tell. */
export function provenLocally(knowledge: Knowledge, cells: readonly Cell[]): readonly Cell[] {
  const budget: Budget = { left: PROOF_BUDGET };
  const counters = splitRegions(knowledge, knowledge.clues()).map((region) =>
    RegionCounter.of(region, budget),
  );
  if (!counters.every((counter) => counter instanceof RegionCounter)) return cells;
  const { safe, mines } = certainInRegions(counters);
  const proven = new Set([...safe, ...mines]);
  return cells.filter((cell) => proven.has(cell));
}

/** The first of the smallest groups that hold one of `seeds` and give a wanted proof, if it is in reach. */
export function smallestGroup(
  knowledge: Knowledge,
  seeds: readonly Cell[],
  wanted: (proof: Proof) => boolean,
): Proof | undefined {
  const budget: Budget = { left: PROOF_BUDGET };
  const seen = new Set<string>();
  // The list grows as it is walked, so it is in order of size, and then of seed.
  const groups = seeds.slice(0, MAX_GROUPS).map((seed) => [seed]);
  for (const group of groups) {
    const proof = provenBy(knowledge, group, false, budget);
    if (wanted(proof)) return proof;
    if (groups.length >= MAX_GROUPS) continue;
    const cells = group.flatMap((clue) => knowledge.neighboursThatAre(UNKNOWN, clue));
    for (const other of cluesBeside(knowledge, cells)) {
      if (group.includes(other)) continue;
      const larger = [...group, other].sort((a, b) => a - b);
      if (!seen.has(larger.join())) groups.push(larger);
      seen.add(larger.join());
    }
  }
  return undefined;
}

/** A proof about `target` from which no number can be dropped, as far as the budget shows. */
export function leanProof(
  knowledge: Knowledge,
  target: Cell,
  withTotal: boolean,
  budget: Budget,
): Proof | undefined {
  if (budget.left < 0) return undefined;
  const attempt = (numbers: Cell[]): Proof | undefined => {
    const proof = provenBy(knowledge, numbers, withTotal, budget);
    return proof.safe.includes(target) || proof.mines.includes(target) ? proof : undefined;
  };
  const nearest = nearestFirst(knowledge, knowledge.clues(), target);
  let proof = attempt([]);
  for (let count = 1; !proof && count < 2 * nearest.length && budget.left > 0; count *= 2) {
    proof = attempt(nearest.slice(0, count));
  }
  for (const dropped of proof?.numbers.toReversed() ?? []) {
    if (budget.left < 0) break;
    proof = attempt(proof!.numbers.filter((number) => number !== dropped)) ?? proof;
  }
  return proof;
}

export function cluesBeside(knowledge: Knowledge, cells: readonly Cell[]): Cell[] {
  return [...new Set(cells.flatMap((cell) => knowledge.neighboursThatAre(OPEN, cell)))];
}

export function nearestFirst(knowledge: Knowledge, cells: readonly Cell[], near: Cell | undefined): Cell[] {
  const { length } = knowledge.state;
  const ranks = Float64Array.from(cells, (cell) => distance(knowledge, cell, near ?? cell) * length + cell);
  return Array.from(ranks.sort(), (rank) => rank % length);
}
