import { type Cell, type Size, area } from '../../grid.ts';

/** The cells one step away. */
export function sidesOf({ rows, cols }: Size, cell: Cell): Cell[] {
  const sides: Cell[] = [];
  if (cell >= cols) sides.push(cell - cols);
  if (cell % cols > 0) sides.push(cell - 1);
  if (cell % cols < cols - 1) sides.push(cell + 1);
  if (cell < (rows - 1) * cols) sides.push(cell + cols);
  return sides;
}

/** The least cost of a walk from `start` to each cell, by Dijkstra's algorithm. A cell costs 1 or more, or Infinity. */
export function walkCosts(size: Size, start: Cell, costOf: (cell: Cell) => number): Float64Array {
  const costs = new Float64Array(area(size)).fill(Infinity);
  costs[start] = 0;
  const byCost: Cell[][] = [[start]];
  for (let cost = 0; cost < byCost.length; cost++) {
    for (const cell of byCost[cost] ?? []) {
      for (const next of sidesOf(size, cell)) {
        const total = cost + costOf(next);
        if (total >= costs[next]) continue;
        costs[next] = total;
        (byCost[total] ??= []).push(next);
      }
    }
  }
  return costs;
}
