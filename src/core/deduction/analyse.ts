// What counts and a total of mines prove, cheapest means first: single counts, pairs, then the layouts.
import type { Grade } from '../grade.ts';
import type { Cell } from '../grid.ts';
import { Problem } from '../problem.ts';
import { type Budget, type Clue, type Knowledge, MINE, SAFE, UNKNOWN } from './knowledge.ts';
import { LayoutCount } from './layout-count.ts';
import { comparePairs } from './pairs.ts';
import { RegionCounter, certainInRegions, countable } from './region-counter.ts';
import { splitRegions } from './regions.ts';

export const COUNT_BUDGET = 36_000_000;
const PROBE_BUDGET = 3_000_000;
/** Far more than a board of a usual size takes, so that seeds do not hinge on it. */
const HARD_BUDGET = 20_000_000;
const BRANCH_BUDGET = 2_000_000;
const SEARCH_BUDGET = 1000 * BRANCH_BUDGET;

export interface Analysis<Known extends Knowledge = Knowledge> {
  /** Every proven cell is settled here. */
  readonly knowledge: Known;
  /** Missing when the position is too large to count. It may hold cells settled since. */
  readonly layouts: LayoutCount | undefined;
}

/**
 * Settles every cell that reasoning up to `grade` proves, and returns whether there was any. Easy reads
 * single counts, normal also compares two, and hard takes any number together, and the total of mines.
 * Each proves all that it can whatever the order of its steps, so generators can rest pinned seeds on it.
 */
export function prove(knowledge: Knowledge, grade: Grade, budget: Budget = { left: HARD_BUDGET }): boolean {
  const before = knowledge.unknownCells;
  if (!knowledge.follow() || (grade !== 'easy' && !comparePairs(knowledge, knowledge.clues())))
    throw knowledge.contradiction();
  if (grade === 'hard') readTogether(knowledge, knowledge.clues(), budget);
  return knowledge.unknownCells < before;
}

/** Settles what these clues prove together, with the total of mines if there is one. */
export function readTogether(knowledge: Knowledge, clues: readonly Clue[], budget: Budget): void {
  const regions = splitRegions(knowledge, clues);
  const counters = countable(regions, budget);
  const isWhole = knowledge.total !== undefined && counters.length === regions.length;
  const layouts = isWhole && LayoutCount.join(knowledge, counters, budget);
  knowledge.settleAll(
    layouts instanceof LayoutCount ? layouts.certain(knowledge) : certainInRegions(counters),
  );
}

/**
 * Whether a cell is in this state in every layout. It supposes the opposite and looks for a layout, so it
 * stays exact where there are too many to count. Only if that search runs out too is a true claim denied.
 */
export function isProven(knowledge: Knowledge, cell: Cell, state: typeof MINE | typeof SAFE): boolean {
  const budget = { left: SEARCH_BUDGET };
  const hasLayoutWith = (supposed: Cell, value: typeof MINE | typeof SAFE): boolean => {
    const before = knowledge.trail.length;
    knowledge.settle(supposed, value);
    const found = knowledge.follow() && hasLayout();
    knowledge.rewind(before);
    return found;
  };
  const hasLayout = (): boolean => {
    if ((budget.left -= BRANCH_BUDGET) < 0) return true;
    const clues = knowledge.clues();
    const layouts = LayoutCount.of(knowledge, clues, { left: BRANCH_BUDGET });
    if (layouts !== 'tooLarge') return layouts !== 'impossible';
    // Branching on the cell in most counts narrows the regions quickest.
    const busiest = knowledge
      .cellsThatAre(UNKNOWN)
      .reduce((a, b) => (knowledge.cluesOn[b].length > knowledge.cluesOn[a].length ? b : a));
    return hasLayoutWith(busiest, SAFE) || hasLayoutWith(busiest, MINE);
  };
  for (const grade of ['easy', 'normal'] as const) {
    if (knowledge.state[cell] === UNKNOWN) prove(knowledge, grade);
  }
  if (knowledge.state[cell] !== UNKNOWN) return knowledge.state[cell] === state;
  return !hasLayoutWith(cell, state === SAFE ? MINE : SAFE);
}

/** Settles all that can be proven, and counts the layouts under the total. Throws if there is none. */
export function analyse<Known extends Knowledge>(knowledge: Known): Analysis<Known> {
  let layouts = count(knowledge);
  if (!layouts) {
    const before = knowledge.trail.length;
    probe(knowledge);
    // What was proven meanwhile may have cut the large regions apart.
    if (knowledge.trail.length > before) layouts = count(knowledge);
  }
  if (layouts) knowledge.settleAll(layouts.certain(knowledge));
  else checkTotal(knowledge);
  return { knowledge, layouts };
}

/** Where the whole is too large, this still settles what the countable regions prove. */
function count(knowledge: Knowledge): LayoutCount | undefined {
  prove(knowledge, 'normal');
  const budget: Budget = { left: COUNT_BUDGET };
  const regions = splitRegions(knowledge, knowledge.clues()).sort((a, b) => a.length - b.length);
  const counters: RegionCounter[] = [];
  for (const region of regions) {
    const counter = RegionCounter.of(region, budget);
    // The counter broke off at a clue that it had reached and could not meet.
    if (counter === 'impossible') {
      const stuck = region.find(({ room, boxes }) => room === 0 && boxes.some((box) => !box.passed));
      throw knowledge.contradiction((stuck ?? region[0]).clue.index);
    }
    if (counter !== 'tooLarge') counters.push(counter);
  }
  const layouts =
    counters.length === regions.length ? LayoutCount.join(knowledge, counters, budget) : 'tooLarge';
  if (layouts === 'impossible') throw impossibleTotal(knowledge);
  if (layouts !== 'tooLarge') return layouts;
  knowledge.settleAll(certainInRegions(counters));
  return undefined;
}

/** Supposes each frontier cell a mine, then safe, and settles it if single counts refute either. */
function probe(knowledge: Knowledge): void {
  let work = 0;
  const refutes = (cell: Cell, state: typeof MINE | typeof SAFE): boolean => {
    const before = knowledge.trail.length;
    knowledge.settle(cell, state);
    const refuted = !knowledge.follow();
    work += knowledge.trail.length - before;
    knowledge.rewind(before);
    return refuted;
  };
  knowledge.follow();
  for (const cell of knowledge.cellsThatAre(UNKNOWN)) {
    if (work > PROBE_BUDGET) return;
    if (knowledge.state[cell] !== UNKNOWN) continue;
    if (refutes(cell, MINE)) knowledge.settle(cell, SAFE);
    else if (refutes(cell, SAFE)) knowledge.settle(cell, MINE);
    if (!knowledge.follow()) throw knowledge.contradiction();
  }
}

/** Where layouts are too many to count, clues that share no cell still give the total a least and a most. */
function checkTotal(knowledge: Knowledge): void {
  const taken = new Uint8Array(knowledge.state.length);
  let fewest = 0;
  let most = knowledge.unknownCells;
  for (const clue of knowledge.clues()) {
    const cells = knowledge.cellsThatAre(UNKNOWN, clue.cells);
    if (cells.some((cell) => taken[cell])) continue;
    for (const cell of cells) taken[cell] = 1;
    fewest += clue.need;
    most -= cells.length - clue.need;
  }
  if (knowledge.minesLeft < fewest || knowledge.minesLeft > most) throw impossibleTotal(knowledge);
}

function impossibleTotal({ total = 0 }: Knowledge): Problem {
  return new Problem('impossibleTotal', { mines: total });
}
