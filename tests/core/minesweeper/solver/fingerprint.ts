import { createHash } from 'node:crypto';
import type { Board } from '../../../../src/core/minesweeper/board.ts';

/** How the catalogue of seeds names a board. */
export function fingerprint(board: Board | undefined): string {
  return board ? createHash('sha256').update(board.mineCells.join()).digest('hex').slice(0, 8) : 'none';
}
