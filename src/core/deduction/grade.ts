// A grade names how hard a piece of reasoning is. Easy reads single numbers, normal also compares
// two, and hard takes any number of them together, and the total of mines. Each proves all that it
// can whatever the order of its steps, so generators can rest pinned seeds on it.
import type { Grade } from '../grade.ts';
import { certainInCount, certainInRegions, settleAll } from './certain.ts';
import type { Budget, Knowledge } from './knowledge.ts';
import { LayoutCount } from './layout-count.ts';
import { comparePairs } from './pairs.ts';
import { splitRegions } from './regions.ts';
import { RegionCounter } from './region-counter.ts';

/** Far more than a board of a usual size takes, so that seeds do not hinge on it. */
const HARD_BUDGET = 20_000_000;

/**
 * Settles every cell that reasoning up to `grade` proves, and tells whether there was any.
 * `knowledge` comes from `readNumbers`, or from an untouched board. Its clues must be true.
 * A caller that had pairs compared when the trail had the length `since` may say so, to save time.
 */
export function prove(
  knowledge: Knowledge,
  grade: Grade,
  budget: Budget = { left: HARD_BUDGET },
  since?: number,
): boolean {
  const before = knowledge.unknownCells;
  knowledge.follow();
  if (grade !== 'easy')
    comparePairs(knowledge, since === undefined ? knowledge.clues() : knowledge.cluesChangedSince(since));
  if (grade === 'hard') countLayouts(knowledge, budget);
  return knowledge.unknownCells < before;
}

function countLayouts(knowledge: Knowledge, budget: Budget): void {
  const regions = splitRegions(knowledge, knowledge.clues());
  const counters = regions
    .map((region) => RegionCounter.of(region, budget))
    .filter((counter) => counter instanceof RegionCounter);
  const layouts =
    knowledge.hasTotal && counters.length === regions.length && LayoutCount.join(knowledge, counters, budget);
  settleAll(
    knowledge,
    layouts instanceof LayoutCount ? certainInCount(knowledge, layouts) : certainInRegions(counters),
  );
}
