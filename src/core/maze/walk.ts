import { type Cell, DIRECTIONS, type Direction, beside } from '../grid.ts';
import type { MazeView } from './view.ts';

/** The shortest way on foot to a cell: around mines and suspects if there is one, and never over the exit. */
export function wayTo(view: MazeView, target: Cell, suspects: ReadonlySet<Cell>): Direction[] | undefined {
  const walkable = (cell: Cell): boolean =>
    view.signs[cell] !== '#' && (cell === target || cell !== view.exit);
  const clear = (cell: Cell): boolean => walkable(cell) && view.signs[cell] !== '!' && !suspects.has(cell);
  return search(view, target, clear) ?? search(view, target, walkable);
}

function search(view: MazeView, target: Cell, passable: (cell: Cell) => boolean): Direction[] | undefined {
  const cameBy = new Map<Cell, { from: Cell; direction: Direction } | undefined>([
    [view.position, undefined],
  ]);
  // A Map's iteration takes in what is added on the way, which makes it the queue too.
  for (const from of cameBy.keys()) {
    if (from === target) break;
    for (const direction of DIRECTIONS) {
      const cell = beside(view, from, direction);
      if (cell !== undefined && !cameBy.has(cell) && passable(cell)) cameBy.set(cell, { from, direction });
    }
  }
  if (!cameBy.has(target)) return undefined;
  const way: Direction[] = [];
  for (let step = cameBy.get(target); step; step = cameBy.get(step.from)) way.push(step.direction);
  return way.reverse();
}
