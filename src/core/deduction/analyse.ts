// All that clues and a total of mines prove, cheapest means first: single numbers, pairs,
// then the count of layouts.
import { type Cell, pointOf } from '../grid.ts';
import { Problem } from '../problem.ts';
import { certainInRegions, certainInCount, settleAll } from './certain.ts';
import type { Clues, CluesWithTotal } from './clues.ts';
import { type Budget, Knowledge, MINE, OPEN, SAFE, UNKNOWN } from './knowledge.ts';
import { LayoutCount } from './layout-count.ts';
import { comparePairs } from './pairs.ts';
import { splitRegions } from './regions.ts';
import { RegionCounter } from './region-counter.ts';

export const COUNT_BUDGET = 36_000_000;
const PROBE_BUDGET = 3_000_000;

export interface Analysis {
  /** Every proven cell is settled here. */
  readonly knowledge: Knowledge;
  /** Missing when the position is too large to count. It may hold cells settled since. */
  readonly layouts: LayoutCount | undefined;
}

/** What single numbers prove, one after another. */
export function readNumbers(clues: Clues): Knowledge {
  const knowledge = new Knowledge(clues);
  const { state } = knowledge;
  let possible = true;
  for (let cell = 0; possible && cell < state.length; cell++) {
    if (state[cell] === OPEN) possible = knowledge.apply(cell);
  }
  if (!possible || !knowledge.follow()) throw impossibleNumber(knowledge, knowledge.broken);
  return knowledge;
}

export function readPairs(knowledge: Knowledge): void {
  if (!comparePairs(knowledge, knowledge.clues())) throw impossibleNumber(knowledge, knowledge.broken);
}

/** Throws on an impossible position. Goes on from `knowledge`, if `readNumbers` was called already. */
export function analyse(clues: CluesWithTotal, knowledge = readNumbers(clues)): Analysis {
  let layouts = count(knowledge, clues.mines);
  if (!layouts) {
    const before = knowledge.trail.length;
    probe(knowledge);
    // What was proven meanwhile may have cut the large regions apart.
    if (knowledge.trail.length > before) layouts = count(knowledge, clues.mines);
  }
  if (layouts) settleAll(knowledge, certainInCount(knowledge, layouts));
  else checkTotal(knowledge, clues.mines);
  return { knowledge, layouts };
}

/** Where the whole is too large, this still settles what the countable regions prove. */
function count(knowledge: Knowledge, mines: number): LayoutCount | undefined {
  readPairs(knowledge);
  const budget: Budget = { left: COUNT_BUDGET };
  const regions = splitRegions(knowledge, knowledge.clues()).sort((a, b) => a.length - b.length);
  const counters: RegionCounter[] = [];
  for (const region of regions) {
    const counter = RegionCounter.of(region, budget);
    // The sweep broke off at a clue that it had reached and could not meet.
    if (counter === 'impossible') {
      const stuck = region.find((clue) => clue.room === 0 && clue.boxes.some((box) => !box.swept));
      throw impossibleNumber(knowledge, (stuck ?? region[0]).cell);
    }
    if (counter !== 'tooLarge') counters.push(counter);
  }
  const layouts =
    counters.length === regions.length ? LayoutCount.join(knowledge, counters, budget) : 'tooLarge';
  if (layouts === 'impossible') throw new Problem('impossibleTotal', { mines });
  if (layouts !== 'tooLarge') return layouts;
  settleAll(knowledge, certainInRegions(counters));
  return undefined;
}

/** Supposes each frontier cell a mine, then safe, and settles it if single numbers refute either. */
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
    if (!knowledge.follow()) throw impossibleNumber(knowledge, knowledge.broken);
  }
}

/** Where layouts are too many to count, clues that share no cell still give the total a least and a most. */
function checkTotal(knowledge: Knowledge, mines: number): void {
  const taken = new Uint8Array(knowledge.state.length);
  let fewest = 0;
  let most = knowledge.unknownCells;
  for (const clue of knowledge.clues()) {
    const cells = knowledge.neighboursThatAre(UNKNOWN, clue);
    if (cells.some((cell) => taken[cell])) continue;
    for (const cell of cells) taken[cell] = 1;
    fewest += knowledge.need[clue];
    most -= cells.length - knowledge.need[clue];
  }
  if (knowledge.minesLeft < fewest || knowledge.minesLeft > most) {
    throw new Problem('impossibleTotal', { mines });
  }
}

function impossibleNumber(knowledge: Knowledge, cell: Cell): Problem {
  const [row, col] = pointOf(knowledge, cell);
  return new Problem('impossibleNumber', { number: knowledge.shown[cell], row, col });
}
