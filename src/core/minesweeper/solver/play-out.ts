import { cellAt, pointOf } from '../../grid.ts';
import { wasRefused } from '../../rules.ts';
import { type Field, layMines } from '../board.ts';
import type { MinesMove } from '../moves.ts';
import { MinesGame } from '../rules.ts';
import type { MinesSetup } from '../setup.ts';
import { bestCells } from './best-move.ts';

export interface PlayedOut {
  readonly setup: MinesSetup;
  readonly moves: (MinesMove & { readonly guess: boolean })[];
}

/** A whole game by the strongest player, which is shown only the view. */
export function playOut(field: Field, seed: number): PlayedOut {
  const game = new MinesGame({ ...field, seed });
  const moves: PlayedOut['moves'] = [];
  while (game.status === 'playing') {
    const { cells, risk } = bestCells(game.view());
    for (const cell of cells) {
      const move = { kind: 'reveal', at: pointOf(field, cell), guess: risk > 0 } as const;
      if (!wasRefused(game.play(move))) moves.push(move);
    }
  }
  const start = cellAt(field, moves[0].at);
  return { setup: { ...field, ...layMines(field, start, seed), start }, moves };
}
