import { type Cell, pointOf } from '../grid.ts';
import { wasRefused } from '../rules.ts';
import { type Field, layMines } from './board.ts';
import type { MinesMove } from './moves.ts';
import { MinesGame } from './rules.ts';
import type { MinesSetup } from './setup.ts';
import { bestCells } from './solver/best-move.ts';

/** A whole game by the strongest player, which is shown only the view. */
export function playOut(field: Field, seed: number): { setup: MinesSetup; moves: MinesMove[] } {
  const unlaid: MinesSetup = { ...field, seed, safe: 'cell' };
  const game = new MinesGame(unlaid);
  const played: Cell[] = [];
  const reveal = (cell: Cell): MinesMove => ({ kind: 'reveal', at: pointOf(field, cell) });
  while (game.status === 'playing') {
    for (const cell of bestCells(game.view()).cells)
      if (!wasRefused(game.play(reveal(cell)))) played.push(cell);
  }
  return { setup: { ...unlaid, ...layMines(field, played[0], seed, 'cell') }, moves: played.map(reveal) };
}
