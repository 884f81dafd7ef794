import { type Cell, DIRECTIONS, type Direction, beside } from '../../grid.ts';
import { type MazeView, isCovered } from '../view.ts';

/**
 * The shortest way on foot to a cell: around mines and suspects if there is one, and never over the exit.
 * Among buried mines it keeps to uncovered cells, but for the last, and never ends on a suspect.
 */
export function wayTo(view: MazeView, target: Cell, suspects: ReadonlySet<Cell>): Direction[] | undefined {
  if (view.signs[target] === '#') return undefined;
  const walkable = (cell: Cell): boolean =>
    view.signs[cell] !== '#' && (cell === target || cell !== view.exit);
  if (view.rules.covered) {
    const isAllowed = (cell: Cell): boolean =>
      !isCovered(view, cell) || (cell === target && !suspects.has(cell));
    return search(view, target, (cell) => walkable(cell) && isAllowed(cell));
  }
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
