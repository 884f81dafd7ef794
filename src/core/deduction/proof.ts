// The fewest counts that prove something. Small groups are all tried, smallest first. Past that,
// the nearest counts are taken until they suffice, and then each is dropped if the rest still do.
import type { Cell } from '../grid.ts';
import { type Budget, type Certain, type Clue, type Knowledge, UNKNOWN } from './knowledge.ts';
import { LayoutCount } from './layout-count.ts';
import { certainInRegions, countable } from './region-counter.ts';
import { splitRegions } from './regions.ts';

export const PROOF_BUDGET = 12_000_000;
/** A count over many cells, such as a lantern's, joins so many others that the smallest group is seldom in reach. */
const MAX_GROUPS = { narrow: 6000, wide: 300 };
const WIDEST_NARROW = 8;
const CLUE_COST = 100;

export interface Proof extends Certain {
  /** The indexes of the counts that it uses. */
  readonly counts: number[];
}

/** What these clues prove, with or without the total of mines. Nothing, if over budget. */
function provenBy(knowledge: Knowledge, counts: number[], withTotal: boolean, budget: Budget): Proof {
  const clues = counts.map((index) => knowledge.counts[index]!);
  budget.left -= clues.length * CLUE_COST;
  if (!withTotal) return { counts, ...certainInRegions(countable(splitRegions(knowledge, clues), budget)) };
  budget.left -= knowledge.state.length;
  const layouts = LayoutCount.of(knowledge, clues, budget);
  return {
    counts,
    ...(layouts instanceof LayoutCount ? layouts.certain(knowledge) : { safe: [], mines: [] }),
  };
}

/** Those of `cells` that are proven without the total of mines. All of them, if that is too costly to tell. */
export function provenLocally(knowledge: Knowledge, cells: readonly Cell[]): readonly Cell[] {
  const regions = splitRegions(knowledge, knowledge.clues());
  const counters = countable(regions, { left: PROOF_BUDGET });
  if (counters.length < regions.length) return cells;
  const { safe, mines } = certainInRegions(counters);
  const proven = new Set([...safe, ...mines]);
  return cells.filter((cell) => proven.has(cell));
}

/** The first of the smallest groups that hold one of `cells` and give a wanted proof, if it is in reach. */
export function smallestGroup(
  knowledge: Knowledge,
  cells: readonly Cell[],
  wanted: (proof: Proof) => boolean,
): Proof | undefined {
  const budget: Budget = { left: PROOF_BUDGET };
  const countsOn = (some: readonly Cell[]): number[] =>
    indexesOf([...new Set(knowledge.cellsThatAre(UNKNOWN, some).flatMap((cell) => knowledge.cluesOn[cell]))]);
  const isWide = knowledge.clues().some((clue) => clue.cells.length > WIDEST_NARROW);
  const maxGroups = isWide ? MAX_GROUPS.wide : MAX_GROUPS.narrow;
  const seen = new Set<string>();
  // The list grows as it is walked, so it is in order of size, and then of `cells`.
  const groups = countsOn(cells)
    .slice(0, maxGroups)
    .map((index) => [index]);
  for (const group of groups) {
    const proof = provenBy(knowledge, group, false, budget);
    if (wanted(proof)) return proof;
    if (groups.length >= maxGroups) continue;
    for (const other of countsOn(cellsOf(knowledge, group))) {
      if (group.includes(other)) continue;
      const larger = [...group, other].sort((a, b) => a - b);
      if (!seen.has(larger.join())) groups.push(larger);
      seen.add(larger.join());
    }
  }
  return undefined;
}

/** A proof about `target` from which no count can be dropped, as far as the budget shows. */
export function leanProof(
  knowledge: Knowledge,
  target: Cell,
  withTotal: boolean,
  budget: Budget,
): Proof | undefined {
  if (budget.left < 0) return undefined;
  const attempt = (counts: number[]): Proof | undefined => {
    const proof = provenBy(knowledge, counts, withTotal, budget);
    return proof.safe.includes(target) || proof.mines.includes(target) ? proof : undefined;
  };
  const nearest = indexesOf(knowledge.cluesNear(target));
  let proof = attempt([]);
  for (let taken = 1; !proof && taken < 2 * nearest.length && budget.left > 0; taken *= 2) {
    proof = attempt(nearest.slice(0, taken));
  }
  for (const dropped of proof?.counts.toReversed() ?? []) {
    if (budget.left < 0) break;
    proof = attempt(proof!.counts.filter((index) => index !== dropped)) ?? proof;
  }
  return proof;
}

export function indexesOf(clues: readonly Clue[]): number[] {
  return clues.map(({ index }) => index);
}

/** Every cell of these counts, once. */
export function cellsOf(knowledge: Knowledge, counts: readonly number[]): Cell[] {
  return [...new Set(counts.flatMap((index) => knowledge.counts[index]!.cells))];
}
