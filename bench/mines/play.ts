import { mineOdds } from '../../src/core/minesweeper/solver/grid-knowledge.ts';
import { type Cell, pointOf } from '../../src/core/grid.ts';
import { type Field, LEVELS, type LevelName } from '../../src/core/minesweeper/board.ts';
import type { Position } from '../../src/core/minesweeper/position.ts';
import { MinesGame } from '../../src/core/minesweeper/rules.ts';
import { type BestCells, bestCells } from '../../src/core/minesweeper/solver/best-move.ts';

export type Player = (position: Position) => BestCells;

/** The baseline: every safe cell, or else the first cell with the lowest chance of a mine. */
const lowestOdds: Player = (position) => {
  const { odds } = mineOdds(position);
  const safe: Cell[] = [];
  let lowest = 0;
  odds.forEach((risk, cell) => {
    if (risk === 0) safe.push(cell);
    if (Number.isNaN(odds[lowest]) || risk < odds[lowest] - 1e-12) lowest = cell;
  });
  return safe.length > 0 ? { cells: safe, risk: 0 } : { cells: [lowest], risk: odds[lowest] };
};

/** Plays by the game's own rules from a corner, which alone is kept free of mines. */
export function wins(player: Player, field: Field, seed: number): boolean {
  const game = new MinesGame({ ...field, seed, safe: 'cell' });
  game.play({ kind: 'reveal', at: [0, 0] });
  while (game.status === 'playing') {
    for (const cell of player(game.view()).cells) game.play({ kind: 'reveal', at: pointOf(field, cell) });
  }
  return game.status === 'won';
}

export interface Batch {
  readonly level: LevelName;
  /** The first of its seeds. */
  readonly first: number;
  readonly games: number;
}

export interface Score extends Batch {
  wins: number;
  baselineWins: number;
  /** Boards that just one of the two players won. */
  differing: number;
}

export function playBatch({ level, first, games }: Batch): Score {
  const field = LEVELS[level];
  const score = { level, first, games, wins: 0, baselineWins: 0, differing: 0 };
  for (let seed = first; seed < first + games; seed++) {
    const [won, baselineWon] = [wins(bestCells, field, seed), wins(lowestOdds, field, seed)];
    score.wins += Number(won);
    score.baselineWins += Number(baselineWon);
    score.differing += Number(won !== baselineWon);
  }
  return score;
}
