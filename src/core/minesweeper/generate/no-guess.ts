// Links and dailies name these boards by seed, so every constant here is fixed for good.
import { type Cell, area } from '../../grid.ts';
import { dice } from '../../random.ts';
import { type Board, type Field, allowedCells, checkField, mineMap, scatter } from '../board.ts';
import { repairBoard, repairBudget } from './repair.ts';
import { ProofPlayer } from './proof-player.ts';

/** Up to Expert's density and twice its size, a fair share of random boards need no guess. */
const REDRAW_DENSITY = 0.21;
const REDRAW_AREA = 1000;
const REDRAWS = 1000;

/** A board that can be won from `start` by proof alone, or nothing if its density defeats the search. */
export function layNoGuess(field: Field, start: Cell, seed: number): Board | undefined {
  checkField(field);
  const allowed = allowedCells(field, start, 'area');

  // Drawing again leaves every solvable board equally likely, which moving mines does not.
  if (area(field) <= REDRAW_AREA && field.mines <= REDRAW_DENSITY * area(field)) {
    for (let round = 0; round < REDRAWS; round++) {
      const board = scatter(field, allowed.slice(), seed, round);
      const game = new ProofPlayer(field, mineMap(board), start);
      game.playFully();
      if (game.won) return board;
    }
  }

  return repairBoard(scatter(field, allowed.slice(), seed), {
    start,
    allowed,
    roll: dice(seed, REDRAWS),
    budget: repairBudget(field),
    play: (game) => game.playSimply(),
  })?.board;
}
