import type { Cell } from '../grid.ts';
import { Problem } from '../problem.ts';
import type { Field } from './board.ts';

/** What a cell shows, beyond the counts 0 to 8. `mine` to `wrongFlag` show only after a loss, and `blank` in a drill. */
export const Face = {
  covered: 9,
  flag: 10,
  question: 11,
  mine: 12,
  hit: 13,
  wrongFlag: 14,
  blank: 15,
} as const;

/** What a player sees of a board, and all that a solver is given. */
export interface Position extends Field {
  /** A count or a `Face` for each cell. */
  readonly faces: Uint8Array;
  /** The marked start, for as long as it is covered. */
  readonly knownSafe?: readonly Cell[];
}

export function isRevealed(face: number): boolean {
  return face < Face.covered;
}

export function checkMinesFit(position: Position): Position {
  const { mines, faces } = position;
  const covered = faces.filter((face) => !isRevealed(face)).length;
  if (mines > covered) throw new Problem('minesDoNotFit', { mines, covered });
  return position;
}
