import { type Cell, area } from '../../grid.ts';
import { clamp } from '../../math.ts';
import { EDGE, FAR, type Ground } from './ground.ts';

/** Cell visits that the tables for one goal may cost, which also bounds their memory. */
const WORK_A_GOAL = 6_000_000;

/** The fewest moves from any cell to one goal, for each number of R and T in the bag. Items are ignored. */
export class Distances {
  readonly goal: Cell;
  readonly #ground: Ground;
  readonly #mayReenter: boolean;
  readonly #maxTables: number;
  /** By R, then by T. Each is made when first asked for. */
  readonly #tables: Uint16Array[][] = [];

  /**
   * With `mayReenter`, an R also buys a teleport into a wall. No one move does that, but a route
   * may have broken the wall earlier, and a bound on the rest of such a route must allow for it.
   */
  constructor(ground: Ground, goal: Cell, mayReenter = false) {
    this.#mayReenter = mayReenter;
    this.goal = goal;
    this.#ground = ground;
    const passes = 4 + (ground.range === ground.rows + ground.cols ? 0 : ground.range);
    this.#maxTables = clamp(WORK_A_GOAL / (area(ground) * passes), 2, 400);
  }

  /** A wall counts as open when the route starts on it. With too many R and T, walls are ignored. */
  from(cell: Cell, breaks: number, teleports: number): number {
    const table = this.table(breaks, teleports);
    return table ? table[cell] : this.#ground.leaps(cell, this.goal, teleports);
  }

  /** The moves of a route that really exists. With too many R and T, some go unused. */
  surely(cell: Cell, breaks: number, teleports: number): number {
    const most = Math.floor(Math.sqrt(this.#maxTables)) - 1;
    return this.from(cell, Math.min(breaks, most), Math.min(teleports, most));
  }

  table(breaks: number, teleports: number): Uint16Array | undefined {
    if ((breaks + 1) * (teleports + 1) > this.#maxTables) return undefined;
    return ((this.#tables[breaks] ??= [])[teleports] ??= this.#measure(breaks, teleports));
  }

  /** A route walks to the goal, or to where it spends a bonus and goes on by a poorer bag's table. */
  #measure(breaks: number, teleports: number): Uint16Array {
    const ground = this.#ground;
    const { walls, sides } = ground;
    const moves = new Uint16Array(walls.length).fill(FAR);
    if (teleports > 0) {
      const targets = this.table(breaks, teleports - 1)!.slice();
      const inWall = this.#mayReenter && breaks > 0 ? this.table(breaks - 1, teleports - 1) : undefined;
      for (let cell = 0; cell < moves.length; cell++) if (walls[cell]) targets[cell] = inWall?.[cell] ?? FAR;
      const beyond = ground.leastInRange(targets);
      for (let cell = 0; cell < moves.length; cell++) moves[cell] = Math.min(beyond[cell] + 1, FAR);
    }
    if (breaks > 0) {
      const beyond = this.table(breaks - 1, teleports)!;
      for (let side = 0; side < sides.length; side++) {
        const wall = sides[side];
        if (wall !== EDGE && walls[wall]) moves[side >> 2] = Math.min(moves[side >> 2], beyond[wall] + 1);
      }
    }
    moves[this.goal] = 0;
    return ground.spread(moves);
  }
}
