// The guess that wins most often, which is not always the safest. Each way of choosing below may
// decline or run out of budget, and then the next has its turn.
import { type Analysis, COUNT_BUDGET } from '../../deduction/analyse.ts';
import { type Budget, UNKNOWN } from '../../deduction/knowledge.ts';
import { LayoutCount, varies } from '../../deduction/layout-count.ts';
import type { Cell } from '../../grid.ts';
import { type CoinFlip, findCoinFlips } from './coin-flips.ts';
import { solveEndgame } from './endgame.ts';
import { Lookahead, ROUNDING } from './lookahead.ts';
import type { GridKnowledge } from './grid-knowledge.ts';

const ENDGAME_LAYOUTS = 4000;
/** The search numbers its cells in a byte. */
const ENDGAME_CELLS = 256;
const ENDGAME_BUDGET = 8_000_000;
const COIN_FLIP_BUDGET = 1_000_000;
const LOOKAHEAD_BUDGET = 5_000_000;

/** For a position with no safe cell. */
export function chooseGuess(
  { knowledge, layouts: counted }: Analysis<GridKnowledge>,
  odds: Float64Array,
): Cell {
  // A corner is the likeliest cell to open an area.
  if (knowledge.unknownCells === odds.length) return 0;
  knowledge.follow();
  // Counted afresh, since the mines that the analysis proved may have cut regions apart.
  const layouts = counted && LayoutCount.of(knowledge, knowledge.clues(), { left: COUNT_BUDGET });
  if (!(layouts instanceof LayoutCount)) return safest(knowledge, odds);

  const budget: Budget = { left: ENDGAME_BUDGET };
  const solved = solveIsland(knowledge, layouts, budget) ?? solveRest(knowledge, layouts, budget);
  if (solved !== undefined) return solved;

  const flips = findCoinFlips(knowledge, layouts, { left: COIN_FLIP_BUDGET });
  return (
    unavoidable(flips, odds) ??
    new Lookahead(knowledge, { left: LOOKAHEAD_BUDGET }).bestGuess(layouts, lossesByCell(flips)) ??
    safest(knowledge, odds)
  );
}

/** An island is a region that nothing elsewhere can shed light on, so it is an endgame of its own. */
function solveIsland(knowledge: GridKnowledge, layouts: LayoutCount, budget: Budget): Cell | undefined {
  const island = layouts.counters.find(
    (counter) =>
      !varies(counter) &&
      isSearchable(counter.logLayouts[0], counter.cellCount) &&
      counter.boxes.every(({ cells }) =>
        cells.every((cell) =>
          knowledge
            .cellsThatAre(UNKNOWN, knowledge.around[cell])
            .every((next) => layouts.counterOf(next) === counter),
        ),
      ),
  );
  const cells = island?.boxes.flatMap((box) => box.cells) ?? [];
  return island && solveEndgame(knowledge, cells, island.fewestMines, budget);
}

function solveRest(knowledge: GridKnowledge, layouts: LayoutCount, budget: Budget): Cell | undefined {
  if (!isSearchable(layouts.logLayouts, knowledge.unknownCells)) return undefined;
  // In the order of the boxes, a wrong supposition is refuted soon after it is made.
  const frontier = layouts.counters.flatMap(({ boxes }) => boxes.flatMap((box) => box.cells));
  const outside = knowledge.cellsThatAre(UNKNOWN).filter((cell) => !layouts.counterOf(cell));
  return solveEndgame(knowledge, [...frontier, ...outside], knowledge.minesLeft, budget);
}

function isSearchable(logLayouts: number, cells: number): boolean {
  return logLayouts <= Math.log(ENDGAME_LAYOUTS) && cells <= ENDGAME_CELLS;
}

/** A cell that is either safe or part of a coin flip cannot get safer by waiting. */
function unavoidable(flips: readonly CoinFlip[], odds: Float64Array): Cell | undefined {
  return flips.flatMap(({ cells, loss }) => cells.filter((cell) => loss > odds[cell] * (1 - ROUNDING)))[0];
}

function lossesByCell(flips: readonly CoinFlip[]): Map<Cell, number> {
  const losses = new Map<Cell, number>();
  for (const { cells, tells, loss } of flips) {
    for (const cell of [...cells, ...tells]) losses.set(cell, (losses.get(cell) ?? 0) + loss);
  }
  return losses;
}

function safest(knowledge: GridKnowledge, odds: Float64Array): Cell {
  const room = (cell: Cell): number => knowledge.countAround(cell, UNKNOWN);
  return knowledge
    .cellsThatAre(UNKNOWN)
    .reduce((best, cell) => ((odds[cell] - odds[best] || room(cell) - room(best)) < 0 ? cell : best));
}
