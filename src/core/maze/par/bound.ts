// A step count that no route from a state can beat. Mines are ignored, and the rest is this:
// a route picks up some number of R, T and H, so take the best of each such choice. A choice needs
// at least the moves to the exit with that bag. It also needs, for each bonus it counts on, the
// moves of a route that meets that bonus at a place and time where it lands, and goes on to the exit.
import { type Cell, area } from '../../grid.ts';
import { H_REFUND, PERIOD } from '../step.ts';
import { type PersistentSet, holds } from './persistent-set.ts';
import { Distances } from './distances.ts';
import { FAR } from './ground.ts';
import type { Puzzle } from './puzzle.ts';
import type { State } from './state.ts';

/** Past these, following each bonus costs more than it saves, and all count as in the bag. */
const MAX_FOLLOWED = 20;
const MAX_TABLE_CELLS = 60_000_000;

/** A bonus is taken to land just where it is wanted after this many shuffles. */
const HORIZON = 60;

export class Bound {
  readonly #puzzle: Puzzle;
  readonly #followsBonuses: boolean;
  readonly #toExit: Distances;
  readonly #toCell: Distances[];
  readonly #soonest = new Int32Array(MAX_FOLLOWED);

  constructor(puzzle: Puzzle) {
    const { R, H, T } = puzzle.bonuses;
    const { inventory } = puzzle.start;
    const tables = (R.length + inventory.R + 1) * (T.length + inventory.T + 1);
    this.#puzzle = puzzle;
    this.#toExit = new Distances(puzzle.ground, puzzle.ground.exit, true);
    this.#toCell = Array.from({ length: area(puzzle.ground) });
    this.#followsBonuses =
      puzzle.rules.shuffles &&
      R.length + H.length + T.length <= MAX_FOLLOWED &&
      tables * area(puzzle.ground) ** 2 <= MAX_TABLE_CELLS;
  }

  /** The bound, held between `floor` and `limit`: knowing when to stop saves most of the work. */
  of(state: State, limit: number, floor = 1): number {
    const { bonuses } = this.#puzzle;
    const toExit = this.#toExit;
    const { cell, inventory } = state;
    const leftR = bonuses.R.length - inventory.takenR.size;
    const leftT = bonuses.T.length - inventory.takenT.size;
    const leftH = bonuses.H.length - inventory.takenH.size;
    const steps = state.steps - H_REFUND * inventory.H;
    const fewest = this.#moves(toExit, cell, inventory.R + leftR, inventory.T + leftT, inventory.broken);
    if (fewest >= FAR) return limit;
    // Each pickup takes a move of its own, and so does reaching the exit.
    const lowest = Math.max(steps + Math.max(fewest, leftH + 1) - H_REFUND * leftH, floor);
    if (!this.#followsBonuses || lowest >= limit) return Math.min(lowest, limit);

    let best = limit;
    for (let r = leftR; r >= 0; r--) {
      for (let t = leftT; t >= 0; t--) {
        const R = inventory.R + r;
        const T = inventory.T + t;
        const direct = this.#moves(toExit, cell, R, T, inventory.broken);
        for (let h = leftH; h >= 0 && direct < FAR; h--) {
          const H = inventory.H + h;
          const tooMany = Math.min(best - steps + H_REFUND * h, FAR);
          let moves = Math.max(direct, r + t + h + 1, lowest - steps + H_REFUND * h);
          if (moves < tooMany && r > 0) moves = this.#fetch(state, 'R', r, R, T, H, moves, tooMany);
          if (moves < tooMany && t > 0) moves = this.#fetch(state, 'T', t, R, T, H, moves, tooMany);
          if (moves < tooMany && h > 0) moves = this.#fetch(state, 'H', h, R, T, H, moves, tooMany);
          if (moves < tooMany) best = steps + moves - H_REFUND * h;
        }
      }
    }
    return best;
  }

  /**
   * The moves to the exit, from `least` up to `tooMany`, of a route that picks up `count` of one
   * bonus and has `R`, `T` and `H` to spend in all.
   */
  #fetch(
    state: State,
    bonus: 'R' | 'T' | 'H',
    count: number,
    R: number,
    T: number,
    H: number,
    least: number,
    tooMany: number,
  ): number {
    const puzzle = this.#puzzle;
    const { inventory, shuffles } = state;
    const taken = bonus === 'R' ? inventory.takenR : bonus === 'T' ? inventory.takenT : inventory.takenH;
    // A bonus is no help on the way to itself.
    const earlyR = bonus === 'R' ? R - 1 : R;
    const earlyT = bonus === 'T' ? T - 1 : T;
    const earlyH = bonus === 'H' ? H - 1 : H;
    // Each H puts the shuffles off by 2 moves or brings them on by 3, and by up to 5 near 0 steps.
    const phase = state.steps % PERIOD;
    const haste = phase + earlyH * (PERIOD - (puzzle.nearsZero(state) ? 0 : H_REFUND));
    const delay = PERIOD - phase + earlyH * H_REFUND;
    const soonest = this.#soonest;
    const richest = this.#toExit.table(R + inventory.broken.size, T);
    let found = 0;
    for (const item of puzzle.bonuses[bonus]) {
      if (holds(taken, item)) continue;
      // Only the `count` soonest matter.
      let best = found < count ? tooMany : soonest[count - 1];
      for (let ahead = 0; best > least; ahead++) {
        const opens = ahead * PERIOD - haste;
        const closes = ahead * PERIOD + delay;
        if (opens >= best) break;
        if (ahead === HORIZON) {
          best = opens;
          break;
        }
        // To make a bonus hop, the player must stand where it lands, so that case is covered too.
        const landing = ahead === 0 ? puzzle.cellOf(item, state) : puzzle.landing(item, shuffles + ahead);
        const leaps = puzzle.ground.leaps(state.cell, landing, earlyT);
        if (leaps > closes || Math.max(leaps, opens) + (richest?.[landing] ?? 0) >= best) continue;
        const toLanding = (this.#toCell[landing] ??= new Distances(puzzle.ground, landing, true));
        for (let t = 0; t <= earlyT; t++) {
          const there = this.#moves(toLanding, state.cell, earlyR, t, inventory.broken);
          if (there > closes) continue;
          // A wall broken on the way there may be passed again, so both legs get every R.
          const onward = this.#moves(this.#toExit, landing, R, T - t, inventory.broken);
          best = Math.min(best, Math.max(there, opens) + onward);
        }
      }
      let slot = found++;
      for (; slot > 0 && soonest[slot - 1] > best; slot--) soonest[slot] = soonest[slot - 1];
      soonest[slot] = best;
    }
    return Math.max(soonest[count - 1], least);
  }

  /** The tables know nothing of broken walls. A route uses none of them, or has a last one that it uses. */
  #moves(to: Distances, from: Cell, R: number, T: number, broken: PersistentSet): number {
    let moves = to.from(from, R, T);
    if (broken.size === 0) return moves;
    for (let wall = broken; wall.rest; wall = wall.rest) {
      moves = Math.min(moves, this.#puzzle.ground.leaps(from, wall.member, T) + to.from(wall.member, R, T));
    }
    return Math.max(moves, to.from(from, R + broken.size, T));
  }
}
