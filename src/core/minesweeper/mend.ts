// Makes a board solvable by moving mines. Where play is stuck, one number's unknown cells are all
// emptied or all filled, by trading with unknown cells elsewhere, and play goes on. A move can undo
// a comparison made earlier, so the board is played again until a whole game needs no move.
// Links rely on every choice made here: picks are from lists in reading order, never in the solver's.
import { type Cell, area } from '../grid.ts';
import { type Dice, pickToFront } from '../random.ts';
import type { Field } from './board.ts';
import { Rehearsal } from './rehearsal.ts';
import { MINE, OPEN, UNKNOWN } from './solver/knowledge.ts';

/** Work, in cells scanned. */
const BUDGET = 60_000_000;
const BUDGET_PER_CELL = 6000;
const GAME_COST = 60;
const STEP_COST = 300;

/** Moves `mines` within `allowed`. False if the budget ran out first. */
export function mend(field: Field, mines: Uint8Array, start: Cell, allowed: Cell[], roll: Dice): boolean {
  const cells = area(field);
  let budget = BUDGET + BUDGET_PER_CELL * cells;
  while (budget > 0) {
    budget -= GAME_COST * cells;
    const game = new Rehearsal(field, mines, start);
    game.playSimply();
    if (game.won) return true;
    while (!game.won && (budget -= cells + STEP_COST) > 0 && unstick(game, mines, allowed, roll))
      game.playSimply();
  }
  return false;
}

/** False if it had to move a mine in ground already played, so that the game must begin again. */
function unstick(game: Rehearsal, mines: Uint8Array, allowed: readonly Cell[], roll: Dice): boolean {
  const { knowledge } = game;
  const { state, around } = knowledge;
  const pick = (cells: readonly Cell[]): Cell => cells[roll(cells.length)];
  const clues = knowledge.clues();
  if (clues.length === 0) {
    // Safe cells are walled in by mines, so one of those takes the place of one of them.
    const unknown = knowledge.cellsThatAre(UNKNOWN);
    mines[pick(unknown.flatMap((cell) => knowledge.neighboursThatAre(MINE, cell)))] = 0;
    mines[pick(unknown.filter((cell) => !mines[cell]))] = 1;
    return false;
  }

  const own = knowledge.neighboursThatAre(UNKNOWN, pick(clues));
  const full = own.filter((cell) => mines[cell]);
  const empty = own.filter((cell) => !mines[cell]);
  const options = full.length <= empty.length ? [full, empty] : [empty, full];
  const isInside = (cell: Cell): boolean => around[cell].every((next) => state[next] !== OPEN);
  const isUnknown = (cell: Cell): boolean => state[cell] === UNKNOWN;

  for (const moved of options) {
    const pool = allowed.filter(
      (cell) => isUnknown(cell) && mines[cell] !== mines[moved[0]] && !own.includes(cell),
    );
    if (pool.length < moved.length) continue;
    const partners = pickSome(pool, moved.length, isInside, roll);
    for (const cell of [...moved, ...partners]) game.toggle(cell);
    game.reread([...moved, ...partners]);
    return true;
  }

  const moved = pick(own);
  const pool = allowed.filter((cell) => mines[cell] !== mines[moved] && !own.includes(cell));
  if (pool.length > 0) for (const cell of [moved, pick(pool)]) mines[cell] ^= 1;
  return false;
}

/** Picks `count` cells, preferred ones if a few tries find them. */
function pickSome(pool: Cell[], count: number, preferred: (cell: Cell) => boolean, roll: Dice): Cell[] {
  const tries = Math.min(pool.length, 8 * count);
  pickToFront(pool, tries, roll);
  const tried = pool.slice(0, tries);
  return [...tried.filter(preferred), ...tried.filter((cell) => !preferred(cell))].slice(0, count);
}
