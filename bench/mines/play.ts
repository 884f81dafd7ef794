import { pathToFileURL } from 'node:url';
import { type Cell, pointOf } from '../../src/core/grid.ts';
import type { Field } from '../../src/core/minesweeper/board.ts';
import type { Position } from '../../src/core/minesweeper/position.ts';
import { MinesGame } from '../../src/core/minesweeper/rules.ts';
import type { BestCells } from '../../src/core/minesweeper/solver/best-move.ts';
import { mineOdds } from '../../src/core/minesweeper/solver/grid-knowledge.ts';

export type Player = (position: Position) => BestCells;

/** Every safe cell, or else the first cell with the lowest chance of a mine. */
export const lowestOdds: Player = (position) => {
  const { odds } = mineOdds(position);
  const safe: Cell[] = [];
  let lowest = 0;
  odds.forEach((risk, cell) => {
    if (risk === 0) safe.push(cell);
    if (Number.isNaN(odds[lowest]) || risk < odds[lowest] - 1e-12) lowest = cell;
  });
  return safe.length > 0 ? { cells: safe, risk: 0 } : { cells: [lowest], risk: odds[lowest] };
};

/** The solver of the checkout in the folder BENCH_RIVAL, if one is named. */
export async function loadRival(): Promise<Player | undefined> {
  const folder = process.env.BENCH_RIVAL;
  if (!folder) return undefined;
  return (await import(pathToFileURL(`${folder}/src/core/minesweeper/solver/best-move.ts`).href)).bestCells;
}

/** Plays by the game's own rules from a corner, which alone is kept free of mines. */
export function wins(player: Player, field: Field, seed: number): boolean {
  const game = new MinesGame({ ...field, seed, safe: 'cell' });
  game.play({ kind: 'reveal', at: [0, 0] });
  while (game.status === 'playing') {
    for (const cell of player(game.view()).cells) game.play({ kind: 'reveal', at: pointOf(field, cell) });
  }
  return game.status === 'won';
}
