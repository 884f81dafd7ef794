import { type Analysis, analyse } from '../../deduction/analyse.ts';
import { oddsOf } from '../../deduction/odds.ts';
import { type Cell, cellAt, pointOf } from '../../grid.ts';
import { Problem } from '../../problem.ts';
import { wasRefused } from '../../rules.ts';
import { type Field, layMines } from '../board.ts';
import type { MinesMove } from '../moves.ts';
import type { Position } from '../position.ts';
import { MinesGame } from '../rules.ts';
import type { MinesSetup } from '../setup.ts';
import { GridKnowledge } from './grid-knowledge.ts';
import { type Guess, STRATEGY, chooseGuess } from './guess/guess.ts';

export interface BestCells extends Omit<Guess, 'cell'> {
  /** Every cell known to be safe, or else the one best guess. */
  readonly cells: Cell[];
  /** The chance of a mine there. */
  readonly risk: number;
}

export function bestCell(position: Position): Cell {
  return bestCells(position).cells[0];
}

export function bestCells(position: Position, strategy = STRATEGY): BestCells {
  return bestCellsOf(analyse(new GridKnowledge(position)), strategy);
}

export function bestCellsOf(analysis: Analysis<GridKnowledge>, strategy = STRATEGY): BestCells {
  const { knowledge } = analysis;
  const safe = knowledge.safeToReveal();
  if (safe.length > 0) return { cells: safe, risk: 0 };
  if (knowledge.unknownCells === knowledge.minesLeft) throw new Problem('nothingToReveal');
  const { odds } = oddsOf(analysis);
  const { cell, wins, isSolved } = chooseGuess(analysis, odds, strategy);
  return { cells: [cell], risk: odds[cell], wins, isSolved };
}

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
