import { type Cell, DIRECTIONS, area, beside } from '../../grid.ts';
import { isWall } from '../cave/twists.ts';
import { QUARTERS, TurnTable } from '../cave/wheels.ts';
import type { MazeMove } from '../moves.ts';
import { PERIOD } from '../step.ts';
import { type MazeView, isCovered } from '../view.ts';

/** The player's notes on covered ground. */
export interface Marks {
  readonly flags: ReadonlySet<Cell>;
  /** Cells marked as safe. */
  readonly ticks: ReadonlySet<Cell>;
}

export const NO_MARKS: Marks = { flags: new Set(), ticks: new Set() };

/**
 * The shortest way on foot to a cell: around mines and flags if there is one, and never over the exit.
 * Among buried mines it keeps to uncovered and ticked cells, but for the last, and never ends on a flag.
 */
export function wayTo(
  view: MazeView,
  target: Cell,
  { flags, ticks }: Marks = NO_MARKS,
): MazeMove[] | undefined {
  if (isWall(view.signs[target])) return undefined;
  const walkable = (cell: Cell): boolean =>
    !isWall(view.signs[cell]) && (cell === target || cell !== view.exit);
  if (view.rules.covered) {
    const isAllowed = (cell: Cell): boolean =>
      !isCovered(view, cell) || (!flags.has(cell) && (cell === target || ticks.has(cell)));
    return search(view, target, (cell) => walkable(cell) && isAllowed(cell));
  }
  const clear = (cell: Cell): boolean => walkable(cell) && view.signs[cell] !== '!' && !flags.has(cell);
  return search(view, target, clear) ?? search(view, target, walkable);
}

interface WayNode {
  /** The tile, named by the cell that it is on now. */
  readonly tile: Cell;
  readonly length: number;
  readonly last?: { readonly from: WayNode; readonly move: MazeMove };
}

/** Breadth first. With wheels the ground comes round again every 20 steps, so the search is over tiles and that phase. */
function search(view: MazeView, target: Cell, passable: (tile: Cell) => boolean): MazeMove[] | undefined {
  const hasWheels = view.rules.wheels.length > 0;
  const phases = hasWheels ? QUARTERS * PERIOD : 1;
  const table = new TurnTable(view);
  const seen = new Uint8Array(area(view) * phases);
  const nodes: WayNode[] = [];
  const reach = (node: WayNode): void => {
    const key = node.tile * phases + (node.length % phases);
    if (!seen[key]) nodes.push(node);
    seen[key] = 1;
  };

  reach({ tile: view.position, length: 0 });
  for (const from of nodes) {
    if (from.tile === target) return movesOf(from);
    const turns = Math.floor(((view.steps % PERIOD) + from.length) / PERIOD);
    const length = from.length + 1;
    // Tried first, so that a way with time to spare waits and does not pace about.
    if (hasWheels) reach({ tile: from.tile, length, last: { from, move: { kind: 'wait' } } });
    for (const direction of DIRECTIONS) {
      const cell = beside(view, table.cells(turns)[from.tile], direction);
      const tile = cell === undefined ? cell : table.tiles(turns)[cell];
      if (tile !== undefined && passable(tile))
        reach({ tile, length, last: { from, move: { kind: 'step', direction } } });
    }
  }
  return undefined;
}

function movesOf(end: WayNode): MazeMove[] {
  const moves: MazeMove[] = [];
  for (let { last } = end; last; last = last.from.last) moves.push(last.move);
  return moves.reverse();
}
