import { MINE } from '../../../deduction/knowledge.ts';
import type { Cell } from '../../../grid.ts';
import type { GridKnowledge } from '../grid-knowledge.ts';

const NO_AREA = -1;
const UNSORTED = -2;

/** Covered ground that hangs together. To open one area tells nothing of another, except by the total of mines. */
export interface Areas {
  readonly cells: readonly (readonly Cell[])[];
  /** For each cell of an area, that area's index. */
  readonly indexOf: readonly number[];
}

export function splitAreas({ state, counts, around, cluesOn }: GridKnowledge): Areas {
  const areas: Cell[][] = [];
  const indexOf = Array<number>(state.length);
  for (let cell = 0; cell < state.length; cell++)
    indexOf[cell] = state[cell] === MINE || counts[cell] ? NO_AREA : UNSORTED;

  const take = (cells: readonly Cell[], area: Cell[]): void => {
    for (let i = 0; i < cells.length; i++) {
      if (indexOf[cells[i]] !== UNSORTED) continue;
      indexOf[cells[i]] = areas.length;
      area.push(cells[i]);
    }
  };
  for (let first = 0; (first = indexOf.indexOf(UNSORTED, first)) >= 0;) {
    const area: Cell[] = [];
    take([first], area);
    // The list grows as it is walked.
    for (const cell of area) {
      take(around[cell], area);
      for (let i = 0; i < cluesOn[cell].length; i++) take(cluesOn[cell][i].cells, area);
    }
    areas.push(area);
  }
  return { cells: areas, indexOf };
}
