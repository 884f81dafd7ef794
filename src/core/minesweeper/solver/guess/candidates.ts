import type { LayoutCount } from '../../../deduction/layout-count.ts';
import type { Cell } from '../../../grid.ts';
import type { GridKnowledge } from '../grid-knowledge.ts';
import type { CoinFlip } from './coin-flips.ts';
import { type Prospect, type Prospects, meritOf } from './prospects.ts';

/** The guesses that have at least this `share` of the best one's merit, best first. */
export function findCandidates(
  knowledge: GridKnowledge,
  layouts: LayoutCount,
  prospects: Prospects,
  flips: readonly CoinFlip[],
  share: number,
): Prospect[] {
  const doomed = lossesByCell(flips);
  const found: Prospect[] = [];
  /** Away from the frontier, cells with as many neighbours and as much doom are much alike. */
  const kindsSeen = new Set<number>();
  let floor = 0;
  const consider = (cell: Cell): void => {
    const risk = prospects.riskAt(cell);
    // To die where a coin flip would have killed anyway costs nothing.
    const excused = Math.min(doomed.get(cell) ?? 0, risk, 1 - risk);
    const bonus = 1 + excused / (1 - risk);
    const prospect = meritOf(risk, 1) * bonus > floor && prospects.at(cell, floor / bonus);
    if (!prospect) return;
    if (knowledge.isOutside(cell) && prospect.outsideAround === prospect.unknownAround) {
      const kind = prospect.unknownAround + Math.round(100 * excused) / 100;
      if (kindsSeen.has(kind)) return;
      kindsSeen.add(kind);
    }
    found.push({ ...prospect, merit: prospect.merit * bonus });
    floor = Math.max(floor, prospect.merit * bonus * share);
  };

  prospects.read(layouts);
  for (const { boxes } of layouts.counters) for (const { cells } of boxes) cells.forEach(consider);
  if (meritOf(layouts.odds().outside, 1) > floor) {
    for (let cell = 0; cell < knowledge.state.length; cell++) if (knowledge.isOutside(cell)) consider(cell);
  }
  return found.filter(({ merit }) => merit >= floor).sort((a, b) => b.merit - a.merit);
}

function lossesByCell(flips: readonly CoinFlip[]): Map<Cell, number> {
  const losses = new Map<Cell, number>();
  for (const { spoilers, loss } of flips) {
    for (const cell of spoilers) losses.set(cell, (losses.get(cell) ?? 0) + loss);
  }
  return losses;
}
