import { Deal } from '../../bench/mines/deal.ts';
import type { Batch } from '../../bench/threads.ts';
import type { Cell } from '../../src/core/grid.ts';
import { LEVELS } from '../../src/core/minesweeper/board.ts';
import type { Position } from '../../src/core/minesweeper/position.ts';
import { bestCells } from '../../src/core/minesweeper/solver/best-move.ts';
import { GridKnowledge } from '../../src/core/minesweeper/solver/grid-knowledge.ts';
import { type Book, LONGEST_OPENING, nameOpening } from '../../src/core/minesweeper/solver/guess/book.ts';
import { STRATEGY, type Strategy } from '../../src/core/minesweeper/solver/guess/guess.ts';

const DEEP: Strategy = {
  ...STRATEGY,
  book: {},
  rounds: [
    { most: 14, share: 0.88, reach: 1 },
    { most: 8, share: 0.96, reach: 0.05 },
    { most: 4, share: 0.985, reach: 0.008 },
    { most: 2, share: 0.994, reach: 0.002 },
  ],
  lookaheadBudget: Infinity,
};

export interface Opening {
  readonly position: Position;
  readonly games: number;
}

/** By name, the openings at which these Expert games leave the book. */
export function countOpenings({ first, games, book }: Batch & { book: Book }): Map<string, Opening> {
  const found = new Map<string, Opening>();
  const follow = (deal: Deal): void => {
    const { position } = deal;
    const name = nameOpening(new GridKnowledge(position));
    if (name === undefined) return;
    const cell = book[name];
    if (cell === undefined) found.set(name, { position, games: 1 + (found.get(name)?.games ?? 0) });
    else if (deal.numberAt(cell) !== undefined) deal.after([cell], () => follow(deal), LONGEST_OPENING);
  };
  for (let seed = first; seed < first + games; seed++) follow(Deal.of(LEVELS.expert, seed));
  return found;
}

export function searchOpening(position: Position): Cell {
  return bestCells(position, DEEP).cells[0];
}
