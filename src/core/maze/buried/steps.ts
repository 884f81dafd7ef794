// Which tiles are ever side by side. A walker can wait for any turn, so those are the steps open to it.
import { type Cell, type Size, area } from '../../grid.ts';
import { range } from '../../math.ts';
import { QUARTERS, TurnTable, type Wheeled, cellsNearWheels } from '../cave/wheels.ts';

/** The cells one step away. */
function sidesOf({ rows, cols }: Size, cell: Cell): Cell[] {
  const sides: Cell[] = [];
  if (cell >= cols) sides.push(cell - cols);
  if (cell % cols > 0) sides.push(cell - 1);
  if (cell % cols < cols - 1) sides.push(cell + 1);
  if (cell < (rows - 1) * cols) sides.push(cell + cols);
  return sides;
}

/** By tile, the tiles that are one step away at some turn, or at one of these. */
export function sideTable(board: Wheeled, quarters = range(QUARTERS)): Cell[][] {
  const sides = range(area(board)).map((cell) => sidesOf(board, cell));
  const table = new TurnTable(board);
  for (const tile of cellsNearWheels(board)) {
    const byTurn = quarters.flatMap((turns) =>
      sidesOf(board, table.cells(turns)[tile]).map((cell) => table.tiles(turns)[cell]),
    );
    sides[tile] = [...new Set(byTurn)];
  }
  return sides;
}

/** The least cost of a walk from any of `starts` to each tile, by Dijkstra's algorithm. A tile costs 1 or more, or Infinity. */
export function walkCosts(
  sides: readonly (readonly Cell[])[],
  starts: readonly Cell[],
  costOf: (cell: Cell) => number,
): Float64Array {
  const costs = new Float64Array(sides.length).fill(Infinity);
  for (const start of starts) costs[start] = 0;
  const byCost: Cell[][] = [[...starts]];
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const cell of byCost[cost] ?? []) {
      for (const next of sides[cell]) {
        const total = cost + costOf(next);
        if (total >= costs[next]) continue;
        costs[next] = total;
        (byCost[total] ??= []).push(next);
      }
    }
  }
  return costs;
}
