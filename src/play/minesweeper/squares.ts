import type { MinesView } from '../../core/minesweeper/rules.ts';
import { range } from '../../core/range.ts';
import type { Square } from '../../systems/storage/attempts.ts';

const SQUARES = 8;

/** How much of a finished board was cleared, with a red square where a loss stopped it. */
export function minesSquares({ rows, cols, mines, revealed }: MinesView): Square[] {
  const cleared = Math.floor((SQUARES * revealed) / (rows * cols - mines));
  return range(SQUARES).map((index) => (index < cleared ? 'green' : index === cleared ? 'red' : 'blank'));
}
