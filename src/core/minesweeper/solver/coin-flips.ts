// Two cells side by side become a coin flip when one holds a mine and every cell that could tell them
// apart is a mine too; so do the diagonals of a square. Half of such layouts are lost whenever the flip
// is taken. To die on one of its cells now therefore costs less than it seems, and to live there
// brings a number early.
import { type Budget, MINE, SAFE, UNKNOWN } from '../../deduction/knowledge.ts';
import type { LayoutCount } from '../../deduction/layout-count.ts';
import { type Cell, type Point, cellAt, contains, pointOf } from '../../grid.ts';
import type { GridKnowledge } from './grid-knowledge.ts';

interface Shape {
  /** One of the two layouts. The other swaps these. */
  readonly mines: readonly Point[];
  readonly safe: readonly Point[];
  /** The cells whose numbers would tell the two apart. */
  readonly tells: readonly Point[];
  /** With more tells still unknown, the flip is too unlikely to be worth a count. */
  readonly maxUnknownTells: number;
}

// prettier-ignore
const SHAPES: readonly Shape[] = [
  { mines: [[0, 0]], safe: [[0, 1]], tells: [[-1, -1], [0, -1], [1, -1], [-1, 2], [0, 2], [1, 2]], maxUnknownTells: 2 },
  { mines: [[0, 0]], safe: [[1, 0]], tells: [[-1, -1], [-1, 0], [-1, 1], [2, -1], [2, 0], [2, 1]], maxUnknownTells: 2 },
  { mines: [[0, 0], [1, 1]], safe: [[0, 1], [1, 0]], tells: [[-1, -1], [-1, 2], [2, -1], [2, 2]], maxUnknownTells: 2 },
];

export interface CoinFlip {
  readonly cells: readonly Cell[];
  /** The unknown cells that have to be mines for it to come about. */
  readonly tells: readonly Cell[];
  /** The chance of either one of its two layouts, which is the chance of losing to it. */
  readonly loss: number;
}

export function findCoinFlips(knowledge: GridKnowledge, layouts: LayoutCount, budget: Budget): CoinFlip[] {
  const flips: CoinFlip[] = [];
  for (const corner of knowledge.cellsThatAre(UNKNOWN)) {
    // Deep in covered ground, a flip is too unlikely to matter.
    if (knowledge.countAround(corner, UNKNOWN) === 8) continue;
    const origin = pointOf(knowledge, corner);
    for (const shape of SHAPES) {
      const tells = unknownCells(knowledge, origin, shape.tells, true);
      if (!tells || tells.length > shape.maxUnknownTells) continue;
      const mines = unknownCells(knowledge, origin, shape.mines, false);
      const safe = unknownCells(knowledge, origin, shape.safe, false);
      if (!mines || !safe) continue;

      const before = knowledge.trail.length;
      for (const cell of [...mines, ...tells]) knowledge.settle(cell, MINE);
      for (const cell of safe) knowledge.settle(cell, SAFE);
      const after = knowledge.follow() ? layouts.after(knowledge, before, budget) : 'impossible';
      knowledge.rewind(before);
      if (after === 'tooLarge') return flips;
      if (after === 'impossible') continue;
      flips.push({
        cells: [...mines, ...safe],
        tells,
        loss: Math.exp(after.logLayouts - layouts.logLayouts),
      });
    }
  }
  return flips;
}

/** The cells at these offsets, if all are unknown. With `orBlind`, mines and the edge are passed over. */
function unknownCells(
  knowledge: GridKnowledge,
  origin: Point,
  offsets: readonly Point[],
  orBlind: boolean,
): Cell[] | undefined {
  const cells: Cell[] = [];
  for (const offset of offsets) {
    const point: Point = [origin[0] + offset[0], origin[1] + offset[1]];
    const state = contains(knowledge, point) ? knowledge.state[cellAt(knowledge, point)] : MINE;
    if (state === UNKNOWN) cells.push(cellAt(knowledge, point));
    else if (state !== MINE || !orBlind) return undefined;
  }
  return cells;
}
