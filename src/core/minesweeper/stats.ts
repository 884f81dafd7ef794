import { type Cell, area, countAround, neighbours } from '../grid.ts';
import { type Board, mineMap } from './board.ts';
import { isRevealed } from './position.ts';

/** 3BV, the fewest clicks that clear a board without chords: one an opening, one a number outside them. */
export function bbbv(board: Board): number {
  return countClicks(board, () => true);
}

/** The 3BV cleared so far. An opening counts once all its zeros are revealed. */
export function solvedBbbv(board: Board, faces: Uint8Array): number {
  return countClicks(board, (cell) => isRevealed(faces[cell]));
}

function countClicks(board: Board, isCleared: (cell: Cell) => boolean): number {
  const counts = countAround(board, board.mineCells);
  const needsNoClick = mineMap(board);
  let clicks = 0;
  for (let first = 0; first < area(board); first++) {
    if (needsNoClick[first] || counts[first] > 0) continue;
    needsNoClick[first] = 1;
    const zeros = [first];
    // The list grows as it is walked: it is the flood's queue.
    for (const zero of zeros) {
      for (const next of neighbours(board, zero)) {
        if (!needsNoClick[next] && counts[next] === 0) zeros.push(next);
        needsNoClick[next] = 1;
      }
    }
    if (zeros.every(isCleared)) clicks++;
  }
  for (let cell = 0; cell < area(board); cell++) if (!needsNoClick[cell] && isCleared(cell)) clicks++;
  return clicks;
}
