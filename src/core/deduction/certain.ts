import type { Cell } from '../grid.ts';
import { type Knowledge, MINE, SAFE, UNKNOWN } from './knowledge.ts';
import type { LayoutCount } from './layout-count.ts';
import type { RegionCounter } from './region-counter.ts';

export interface Certain {
  readonly safe: Cell[];
  readonly mines: Cell[];
}

/** The cells that some regions prove without the total of mines. */
export function certainInRegions(counters: readonly RegionCounter[]): Certain {
  return certainInBoxes(
    counters,
    counters.map((counter) => counter.evenOdds()),
  );
}

/** The unknown cells that are the same in every layout of a count. */
export function certainInCount(knowledge: Knowledge, layouts: LayoutCount): Certain {
  const { boxes, outside } = layouts.odds();
  const certain = certainInBoxes(layouts.counters, boxes);
  if (layouts.outsideCells > 0 && (outside === 0 || outside === 1)) {
    const list = outside === 0 ? certain.safe : certain.mines;
    for (const cell of knowledge.cellsThatAre(UNKNOWN)) if (!layouts.counterOf(cell)) list.push(cell);
  }
  return certain;
}

export function settleAll(knowledge: Knowledge, { safe, mines }: Certain): void {
  for (const cell of safe) knowledge.settle(cell, SAFE);
  for (const cell of mines) knowledge.settle(cell, MINE);
}

function certainInBoxes(counters: readonly RegionCounter[], odds: readonly (readonly number[])[]): Certain {
  const certain: Certain = { safe: [], mines: [] };
  counters.forEach(({ boxes }, index) => {
    odds[index].forEach((chance, box) => {
      if (chance === 0) certain.safe.push(...boxes[box].cells);
      if (chance === 1) certain.mines.push(...boxes[box].cells);
    });
  });
  return certain;
}
