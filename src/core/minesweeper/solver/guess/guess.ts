// The guess that wins most often, which is not always the safest. Each way of choosing below may
// decline or run out of budget, and then the next has its turn.
import { type Analysis, COUNT_BUDGET } from '../../../deduction/analyse.ts';
import { type Budget, UNKNOWN } from '../../../deduction/knowledge.ts';
import { LayoutCount, ROUNDING, varies } from '../../../deduction/layout-count.ts';
import type { RegionCounter } from '../../../deduction/region-counter.ts';
import type { Cell } from '../../../grid.ts';
import type { GridKnowledge } from '../grid-knowledge.ts';
import book from './book.json' with { type: 'json' };
import { type Book, nameOpening } from './book.ts';
import { type CoinFlip, findCoinFlips } from './coin-flips.ts';
import { solveEndgame } from './endgame.ts';
import { Lookahead, type Round } from './lookahead.ts';
import type { Network } from './network.ts';
import network from './weights.json' with { type: 'json' };

/** The search numbers its cells in a byte. */
const ENDGAME_CELLS = 256;

/** What the solver has learnt, and how hard it thinks. */
export interface Strategy {
  readonly book: Book;
  readonly endgame: { readonly layouts: number; readonly budget: number };
  readonly network: Network;
  readonly rounds: readonly Round[];
  readonly lookaheadBudget: number;
}

export const STRATEGY: Strategy = {
  book,
  endgame: { layouts: 700, budget: 4_000_000 },
  network,
  rounds: [
    { most: 12, share: 0.84, reach: 1 },
    { most: 3, share: 0.975, reach: 0.15 },
  ],
  lookaheadBudget: 5_000_000,
};

export interface Guess {
  readonly cell: Cell;
  /** The chance of winning from here: exact if the game `isSolved`, or else the lookahead's estimate. */
  readonly wins?: number;
  readonly isSolved?: boolean;
}

/** For a position with no safe cell. */
export function chooseGuess(
  analysis: Analysis<GridKnowledge>,
  odds: Float64Array,
  strategy: Strategy,
): Guess {
  const { knowledge } = analysis;
  // A corner is the likeliest cell to open an area.
  if (knowledge.unknownCells === odds.length) return { cell: 0 };
  const known = strategy.book[nameOpening(knowledge) ?? ''];
  if (known !== undefined) return { cell: known };

  const layouts = recount(analysis);
  if (!layouts) return { cell: safest(knowledge, odds) };
  const solved = searchEndgame(knowledge, layouts, strategy.endgame);
  if (solved) return solved;

  const flips = findCoinFlips(knowledge, layouts);
  const forced = unavoidable(flips, odds);
  if (forced !== undefined) return { cell: forced };

  const lookahead = new Lookahead(knowledge, layouts, flips, strategy.network, {
    left: strategy.lookaheadBudget,
  });
  return lookahead.bestGuess(strategy.rounds) ?? { cell: safest(knowledge, odds) };
}

/** The layouts without the cells that the analysis proved, which may have cut regions apart. */
export function recount({ knowledge, layouts }: Analysis): LayoutCount | undefined {
  knowledge.follow();
  const after = layouts?.after(knowledge, { left: COUNT_BUDGET });
  return after instanceof LayoutCount ? after : undefined;
}

function searchEndgame(
  knowledge: GridKnowledge,
  layouts: LayoutCount,
  limits: Strategy['endgame'],
): Guess | undefined {
  const budget: Budget = { left: limits.budget };
  const isSmall = (logLayouts: number, cells: number): boolean =>
    logLayouts <= Math.log(limits.layouts) && cells <= ENDGAME_CELLS;

  const island = layouts.counters.find(
    (counter) => isSmall(counter.logLayouts[0], counter.cellCount) && isIsland(knowledge, layouts, counter),
  );
  const onIsland = island && solveEndgame(knowledge, cellsOf(island), island.fewestMines, budget);
  if (onIsland) return { cell: onIsland.cell };

  if (!isSmall(layouts.logLayouts, knowledge.unknownCells)) return undefined;
  // In the order of the boxes, a wrong supposition is refuted soon after it is made.
  const frontier = layouts.counters.flatMap(cellsOf);
  const outside = knowledge.cellsThatAre(UNKNOWN).filter((cell) => knowledge.isOutside(cell));
  const solved = solveEndgame(knowledge, [...frontier, ...outside], knowledge.minesLeft, budget);
  return solved && { ...solved, isSolved: true };
}

/** An island is a region that nothing elsewhere can shed light on, so it is an endgame of its own. */
function isIsland(knowledge: GridKnowledge, layouts: LayoutCount, counter: RegionCounter): boolean {
  const isWithin = (cell: Cell): boolean =>
    knowledge.state[cell] !== UNKNOWN || layouts.counterOf(cell) === counter;
  return !varies(counter) && cellsOf(counter).every((cell) => knowledge.around[cell].every(isWithin));
}

function cellsOf({ boxes }: RegionCounter): Cell[] {
  return boxes.flatMap((box) => box.cells);
}

/** A cell that is either safe or part of a coin flip cannot get safer by waiting. */
function unavoidable(flips: readonly CoinFlip[], odds: Float64Array): Cell | undefined {
  return flips.flatMap(({ cells, loss }) => cells.filter((cell) => loss > odds[cell] * (1 - ROUNDING)))[0];
}

function safest(knowledge: GridKnowledge, odds: Float64Array): Cell {
  const room = (cell: Cell): number => knowledge.countAround(cell, UNKNOWN);
  return knowledge
    .cellsThatAre(UNKNOWN)
    .reduce((best, cell) => ((odds[cell] - odds[best] || room(cell) - room(best)) < 0 ? cell : best));
}
