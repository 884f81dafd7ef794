import { type Cell, area, countAround, flood } from '../../grid.ts';
import { type Board, mineMap } from '../board.ts';
import { isRevealed } from '../position.ts';

/** 3BV, the fewest clicks that clear a board without chords: one a unit. */
export function bbbv(board: Board): number {
  return unitsOf(board).length;
}

/** The 3BV cleared so far. An opening counts once all its zeros are revealed. */
export function solvedBbbv(board: Board, faces: Uint8Array): number {
  return unitsOf(board).filter((unit) => unit.every((cell) => isRevealed(faces[cell]))).length;
}

/** What 3BV counts: each opening, as its zeros, and each number that borders none. */
export function unitsOf(board: Board): Cell[][] {
  const counts = countAround(board, board.mineCells);
  const needsNoClick = mineMap(board);
  const units: Cell[][] = [];
  for (let first = 0; first < area(board); first++) {
    if (needsNoClick[first] || counts[first] > 0) continue;
    needsNoClick[first] = 1;
    const zeros = [first];
    flood(board, zeros, (cell) => {
      if (needsNoClick[cell]) return false;
      needsNoClick[cell] = 1;
      return counts[cell] === 0;
    });
    units.push(zeros);
  }
  for (let cell = 0; cell < area(board); cell++) if (!needsNoClick[cell]) units.push([cell]);
  return units;
}
