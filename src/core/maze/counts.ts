// Every count on the screen, of whatever kind, as one thing: some cells and the mines among them.
import { type Cell, neighbourTable } from '../grid.ts';
import type { MazeView, Patch } from './view.ts';

export interface ShownCount extends Patch {
  readonly kind: 'cell' | 'lantern' | 'vein';
  /** Where its number stands. A vein's is its first cell. */
  readonly at: Cell;
}

export function shownCounts(view: MazeView): ShownCount[] {
  const around = neighbourTable(view);
  const { lanterns = [], veins = [] } = view.cave ?? {};
  return [
    ...Array.from(view.counts, ([at, mines]): ShownCount => ({
      kind: 'cell',
      at,
      cells: around[at],
      mines,
    })),
    ...lanterns.map(({ cell, ...light }): ShownCount => ({ kind: 'lantern', at: cell, ...light })),
    ...veins.map((vein): ShownCount => ({ kind: 'vein', at: vein.cells[0], ...vein })),
  ];
}

/** Whether a cell is plain ground that the screen does not show to be safe. */
export function mayHideMine(view: MazeView, cell: Cell): boolean {
  return view.rules.unseen && view.signs[cell] === '.' && !view.counts.has(cell);
}
