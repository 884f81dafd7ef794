import { type Cell, area, pointOf } from '../../../src/core/grid.ts';
import { fieldOf } from '../../../src/core/minesweeper/board.ts';
import { parseBoard } from '../../../src/core/minesweeper/board-text.ts';
import { type MinesMove, parseMove } from '../../../src/core/minesweeper/moves.ts';
import { MinesGame } from '../../../src/core/minesweeper/rules.ts';
import type { MinesSetup } from '../../../src/core/minesweeper/setup.ts';
import { dice } from '../../../src/core/random.ts';
import { wasRefused } from '../../../src/core/rules.ts';

/** `laid('*. ..')`: rows are parted by spaces. */
export function laid(rows: string, start?: Cell) {
  const board = parseBoard(rows.replaceAll(' ', '\n'));
  return { ...fieldOf(board), ...board, start };
}

export const movesOf = (text: string) => text.split(' ').map(parseMove);

/** A game by a player who peeks at the mines, but gets `slips` cells in a hundred wrong. */
export function randomGame(setup: MinesSetup & { mineCells: readonly Cell[] }, seed: number, slips: number) {
  const roll = dice(seed, 7);
  const game = new MinesGame(setup);
  const moves: MinesMove[] = [];
  for (let tries = 0; tries < 20 * area(setup) && game.status === 'playing'; tries++) {
    const cell = roll(area(setup));
    const looksMined = setup.mineCells.includes(cell) !== roll(100) < slips;
    const dig = game.faceAt(cell) <= 8 ? 'chord' : looksMined ? 'flag' : 'reveal';
    const move = { kind: roll(12) === 0 ? 'unmark' : dig, at: pointOf(setup, cell) } as const;
    if (!wasRefused(game.play(move))) moves.push(move);
  }
  return moves;
}
