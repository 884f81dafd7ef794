// A hint reasons as a player does: from the numbers, and from the flags that are provably right.
// Mines that are proven but not flagged are not leaned on. They are hints of their own.
import { analyse } from '../../deduction/analyse.ts';
import { MINE } from '../../deduction/knowledge.ts';
import { PROOF_BUDGET, indexesOf, leanProof, smallestGroup } from '../../deduction/proof.ts';
import type { Cell } from '../../grid.ts';
import { Face, type Position } from '../position.ts';
import { bestCellsOf } from './best-move.ts';
import { explainCells, simplestStep } from './explain-cells.ts';
import type { PatternProof } from './pattern.ts';
import { GridKnowledge, nearestFirst } from './grid-knowledge.ts';

export type Hint =
  /** Its known mines are the provably right flags. */
  | PatternProof
  /** The marked start is still covered. */
  | { readonly kind: 'start'; readonly cell: Cell }
  /** `numbers` prove it safe between them, and `explanation` is the hardest step in that. */
  | {
      readonly kind: 'wrongFlag';
      readonly cell: Cell;
      readonly numbers: Cell[];
      readonly explanation: PatternProof;
    }
  | { readonly kind: 'guess'; readonly cell: Cell; readonly risk: number; readonly exact: boolean };

/** The simplest thing left to see, and among equals the nearest to `near`. */
export function findHint(position: Position, near?: Cell): Hint {
  const start = position.knownSafe?.[0];
  if (start !== undefined) return { kind: 'start', cell: start };
  const analysis = analyse(new GridKnowledge(position));
  const proven = analysis.knowledge;
  const isFlag = (cell: Cell): boolean => position.faces[cell] === Face.flag;
  const seen = new GridKnowledge(position);
  for (const cell of proven.cellsThatAre(MINE)) if (isFlag(cell)) seen.settle(cell, MINE);

  const safe = proven.safeToReveal();
  const [wrong] = nearestFirst(seen, safe.filter(isFlag), near);
  if (wrong !== undefined) {
    const explanation = explainCells(position, proven, [wrong]);
    return { kind: 'wrongFlag', cell: wrong, numbers: numbersClearing(seen, wrong), explanation };
  }

  if (proven.unknownCells === seen.unknownCells) {
    const { cells, risk } = bestCellsOf(analysis);
    return { kind: 'guess', cell: cells[0], risk, exact: analysis.layouts !== undefined };
  }
  return simplestStep(seen, proven, near);
}

function numbersClearing(seen: GridKnowledge, cell: Cell): Cell[] {
  const proof =
    smallestGroup(seen, [cell], ({ safe }) => safe.includes(cell)) ??
    leanProof(seen, cell, false, { left: PROOF_BUDGET }) ??
    leanProof(seen, cell, true, { left: PROOF_BUDGET });
  return proof?.counts ?? indexesOf(seen.clues());
}
