// Two cells side by side become a coin flip when one holds a mine and every cell that could tell them
// apart is a mine too; so do the diagonals of a square. Half of such layouts are lost whenever the flip
// is taken. To die on one of its cells now therefore costs less than it seems, and to live there
// brings a number early.
import { type Budget, MINE, SAFE, UNKNOWN } from '../../../deduction/knowledge.ts';
import { LayoutCount } from '../../../deduction/layout-count.ts';
import type { Cell, Point, Size } from '../../../grid.ts';
import type { GridKnowledge } from '../grid-knowledge.ts';

/** With more tells still unknown, a flip is too unlikely to be worth a count. */
const MAX_UNKNOWN_TELLS = 2;
const BUDGET = 1_000_000;

interface Shape {
  /** One of the two layouts. The other swaps these. */
  readonly mines: readonly Point[];
  readonly safe: readonly Point[];
  /** The cells whose numbers would tell the two apart. */
  readonly tells: readonly Point[];
}

// prettier-ignore
const SHAPES: readonly Shape[] = [
  { mines: [[0, 0]], safe: [[0, 1]], tells: [[-1, -1], [0, -1], [1, -1], [-1, 2], [0, 2], [1, 2]] },
  { mines: [[0, 0]], safe: [[1, 0]], tells: [[-1, -1], [-1, 0], [-1, 1], [2, -1], [2, 0], [2, 1]] },
  { mines: [[0, 0], [1, 1]], safe: [[0, 1], [1, 0]], tells: [[-1, -1], [-1, 2], [2, -1], [2, 2]] },
];

export interface CoinFlip {
  readonly cells: readonly Cell[];
  /** A guess that lives on one of these rules it out: its own cells, and those that it needs as mines. */
  readonly spoilers: readonly Cell[];
  /** The chance of either one of its two layouts, which is the chance of losing to it. */
  readonly loss: number;
}

export function findCoinFlips(knowledge: GridKnowledge, layouts: LayoutCount): CoinFlip[] {
  const budget: Budget = { left: BUDGET };
  const flips: CoinFlip[] = [];
  for (let corner = 0; corner < knowledge.state.length; corner++) {
    // Deep in covered ground, a flip is too unlikely to matter.
    if (knowledge.state[corner] !== UNKNOWN || knowledge.countAround(corner, UNKNOWN) === 8) continue;
    for (const shape of SHAPES) {
      if (!fits(knowledge, corner, shape)) continue;
      const [mines, safe, tells] = [shape.mines, shape.safe, shape.tells].map((offsets) =>
        offsets.map((offset) => shifted(knowledge, corner, offset)).filter((cell) => cell >= 0),
      );
      const before = knowledge.trail.length;
      knowledge.settleAll({ mines: [...mines, ...tells], safe });
      const after = knowledge.follow() ? layouts.after(knowledge, budget) : 'impossible';
      if (after instanceof LayoutCount) {
        const spoilers = [...safe, ...knowledge.cellsThatAre(MINE, knowledge.trail.slice(before) as Cell[])];
        flips.push({
          cells: [...mines, ...safe],
          spoilers,
          loss: Math.exp(after.logLayouts - layouts.logLayouts),
        });
      }
      knowledge.rewind(before);
      if (after === 'tooLarge') return flips;
    }
  }
  return flips;
}

/** Whether the shape's own cells are unknown, and its tells may all be mines or lie beyond the edge. */
function fits(knowledge: GridKnowledge, corner: Cell, { mines, safe, tells }: Shape): boolean {
  const { state } = knowledge;
  let unknownTells = 0;
  for (const offset of tells) {
    const cell = shifted(knowledge, corner, offset);
    if (cell < 0 || state[cell] === MINE) continue;
    if (state[cell] === SAFE || ++unknownTells > MAX_UNKNOWN_TELLS) return false;
  }
  return [...mines, ...safe].every((offset) => state[shifted(knowledge, corner, offset)] === UNKNOWN);
}

/** -1 beyond the edge. */
function shifted({ rows, cols }: Size, cell: Cell, offset: Point): Cell {
  const row = Math.floor(cell / cols) + offset[0];
  const col = (cell % cols) + offset[1];
  return row >= 0 && row < rows && col >= 0 && col < cols ? row * cols + col : -1;
}
