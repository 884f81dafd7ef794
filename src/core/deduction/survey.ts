// From a position to all that can be proven about it, cheapest means first: single numbers, pairs,
// then the count of layouts.
import { type Cell, pointOf } from '../grid.ts';
import { Problem } from '../problem.ts';
import type { Position } from '../minesweeper/position.ts';
import { certainInRegions, certainInCount, settleAll } from './certain.ts';
import { type Budget, Knowledge, MINE, OPEN, SAFE, UNKNOWN } from './knowledge.ts';
import { comparePairs } from './pairs.ts';
import { splitRegions } from './regions.ts';
import { Sweep } from './sweep.ts';
import { LayoutCount } from './layout-count.ts';

export const COUNT_BUDGET = 36_000_000;
const PROBE_BUDGET = 3_000_000;

export interface Survey {
  /** Every proven cell is settled here. */
  readonly knowledge: Knowledge;
  /** Missing when the position is too large to count. It may hold cells settled since. */
  readonly layouts: LayoutCount | undefined;
}

/** What single numbers prove, one after another. */
export function readNumbers(position: Position): Knowledge {
  const knowledge = new Knowledge(position);
  const { state } = knowledge;
  let possible = true;
  for (let cell = 0; possible && cell < state.length; cell++) {
    if (state[cell] === OPEN) possible = knowledge.apply(cell);
  }
  if (!possible || !knowledge.follow()) throw impossibleNumber(position, knowledge.broken);
  return knowledge;
}

export function readPairs(position: Position, knowledge: Knowledge): void {
  if (!comparePairs(knowledge, knowledge.clues())) throw impossibleNumber(position, knowledge.broken);
}

/** Throws on an impossible position. Goes on from `knowledge`, if `readNumbers` was called already. */
export function survey(position: Position, knowledge = readNumbers(position)): Survey {
  let layouts = count(position, knowledge);
  if (!layouts) {
    const before = knowledge.trail.length;
    probe(position, knowledge);
    // What was proven meanwhile may have cut the large regions apart.
    if (knowledge.trail.length > before) layouts = count(position, knowledge);
  }
  if (layouts) settleAll(knowledge, certainInCount(knowledge, layouts));
  else checkTotal(position, knowledge);
  return { knowledge, layouts };
}

/** Where the whole is too large, this still settles what the countable regions prove. */
function count(position: Position, knowledge: Knowledge): LayoutCount | undefined {
  readPairs(position, knowledge);
  const budget: Budget = { left: COUNT_BUDGET };
  const regions = splitRegions(knowledge, knowledge.clues()).sort((a, b) => a.length - b.length);
  const sweeps: Sweep[] = [];
  for (const region of regions) {
    const sweep = Sweep.of(region, budget);
    // The sweep broke off at a clue that it had reached and could not meet.
    if (sweep === 'impossible') {
      const stuck = region.find((clue) => clue.room === 0 && clue.boxes.some((box) => !box.swept));
      throw impossibleNumber(position, (stuck ?? region[0]).cell);
    }
    if (sweep !== 'tooLarge') sweeps.push(sweep);
  }
  const layouts = sweeps.length === regions.length ? LayoutCount.join(knowledge, sweeps, budget) : 'tooLarge';
  if (layouts === 'impossible') throw new Problem('impossibleTotal', { mines: position.mines });
  if (layouts !== 'tooLarge') return layouts;
  settleAll(knowledge, certainInRegions(sweeps));
  return undefined;
}

/** Supposes each frontier cell a mine, then safe, and settles it if single numbers refute either. */
function probe(position: Position, knowledge: Knowledge): void {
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
    if (!knowledge.follow()) throw impossibleNumber(position, knowledge.broken);
  }
}

/** Short of a count, clues that share no cell still bound the total from both sides. */
function checkTotal(position: Position, knowledge: Knowledge): void {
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
    throw new Problem('impossibleTotal', { mines: position.mines });
  }
}

function impossibleNumber(position: Position, cell: Cell): Problem {
  const [row, col] = pointOf(position, cell);
  return new Problem('impossibleNumber', { number: position.faces[cell], row, col });
}
