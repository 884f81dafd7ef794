import { type Analysis, analyse } from '../../deduction/analyse.ts';
import { oddsOf } from '../../deduction/odds.ts';
import type { Cell } from '../../grid.ts';
import { Problem } from '../../problem.ts';
import type { Position } from '../position.ts';
import { chooseGuess } from './guess.ts';
import { GridKnowledge } from './grid-knowledge.ts';

export interface BestCells {
  /** Every cell known to be safe, or else the one best guess. */
  readonly cells: Cell[];
  /** The chance of a mine there. */
  readonly risk: number;
}

export function bestCell(position: Position): Cell {
  return bestCells(position).cells[0];
}

export function bestCells(position: Position): BestCells {
  return bestCellsOf(analyse(new GridKnowledge(position)));
}

export function bestCellsOf(analysis: Analysis<GridKnowledge>): BestCells {
  const { knowledge } = analysis;
  const safe = knowledge.safeToReveal();
  if (safe.length > 0) return { cells: safe, risk: 0 };
  if (knowledge.unknownCells === knowledge.minesLeft) throw new Problem('nothingToReveal');
  const { odds } = oddsOf(analysis);
  const cell = chooseGuess(analysis, odds);
  return { cells: [cell], risk: odds[cell] };
}
