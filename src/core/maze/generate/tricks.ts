// One depth-first search that gives a small level's fewest steps for every choice of allowed tricks.
// The pocket generator runs it hundreds of times for one maze, so a state is a few packed integers and
// not a `Puzzle`'s objects. That limits it to 63 cells, 14 items, two R and three of each other bonus.
import type { Cell } from '../../grid.ts';
import { pickCellsToFront } from '../../random.ts';
import { range } from '../../math.ts';
import type { ItemSign, Level } from '../level.ts';
import { Distances } from '../par/distances.ts';
import { EDGE, Ground } from '../par/ground.ts';
import { NO_ITEM } from '../par/state.ts';
import { landingCells } from '../shuffle.ts';
import { H_REFUND, MINE_PENALTY, PERIOD } from '../step.ts';

/** A bump; an H that brings a shuffle on, or puts it off; and picking up a bonus that was made to hop. */
export const TRICKS = ['wait', 'hurry', 'delay', 'hop'] as const;
export type Trick = (typeof TRICKS)[number];

export const MAX_POCKET_CELLS = 63;

export type Pocket = Level & { readonly seed: number };

export interface TrickAnalysis {
  /** With every trick allowed. */
  readonly par: number;
  /** How much par rises without these tricks, up to the search's margin. */
  readonly worthOf: (...tricks: Trick[]) => number;
  /** The most bonuses that a route at par leaves on the board or in the bag. */
  readonly idle: number;
  /** Whether a route at par runs into something that the first screen did not show. */
  readonly blind: boolean;
  /** The most steps in which a route at par waits or retraces its way. */
  readonly dawdling: number;
}

export interface TrickSearchOptions {
  /** Only routes of fewer steps count. */
  readonly limit: number;
  /** How far past par to look. */
  readonly margin: number;
  /** With `shown`, the board is taken to be empty after the one shuffle that the preview shows. */
  readonly foresight: 'shown' | 'full';
}

const [WAIT, HURRY, DELAY, HOP] = TRICKS.map((_, index) => 1 << index);
const ALL_TRICKS = 0b1111;
/** For each set of tricks, its subsets as the bits of one number. */
const SUBSETS = range(ALL_TRICKS + 1).map((set) =>
  range(set + 1).reduce((bits, subset) => (subset & ~set ? bits : bits | (1 << subset)), 0),
);

/** A bag has two bits for each bonus. */
const [R, F, H, T] = [0, 2, 4, 6];
const ONE = { R: 1 << R, F: 1 << F, H: 1 << H, T: 1 << T, '!': 0 };
const count = (bag: number, bonus: number): number => (bag >> bonus) & 3;

const SHOWN_LAYOUTS = 2;

/** A level that takes more is given up, which bounds the work. */
const MAX_STATES = 12_000;
const SLOT_BITS = 14;

/** Analyses levels that share their walls, start and exit. */
export class TrickSearch {
  /** The moves from the start to the exit on foot. */
  readonly walk: number;
  readonly landing: readonly Cell[];
  readonly #start: Cell;
  readonly #undealt: Uint16Array;
  readonly #dealt: Uint16Array;
  readonly #ground: Ground;
  readonly #toExit: Distances;
  /** By cell, those nearest the exit first: an early win prunes the rest of the search. */
  readonly #sides: Cell[][];
  readonly #targets: Cell[][];
  readonly #seen = new SeenStates();

  constructor(level: Level) {
    this.landing = landingCells(level);
    this.#undealt = Uint16Array.from(this.landing);
    this.#dealt = this.#undealt.slice();
    this.#start = level.signs.indexOf('B');
    const ground = (this.#ground = new Ground({ ...level, exit: level.signs.indexOf('E') }));
    const toExit = (this.#toExit = new Distances(ground, ground.exit, true));
    const nearestFirst = (cells: Cell[]): Cell[] =>
      cells.sort((a, b) => toExit.from(a, 0, 0) - toExit.from(b, 0, 0));
    const cells = range(level.signs.length);
    this.#sides = cells.map((cell) =>
      nearestFirst([...ground.sides.subarray(cell * 4, cell * 4 + 4)].filter((side) => side !== EDGE)),
    );
    this.#targets = cells.map((cell) => nearestFirst(ground.inRange(cell)));
    this.walk = toExit.from(this.#start, 0, 0);
  }

  /** The first `count` entries of a shuffle's deal, which the next call overwrites. */
  deal(seed: number, shuffle: number, count: number): Uint16Array {
    this.#dealt.set(this.#undealt);
    pickCellsToFront(this.#dealt, count, seed, shuffle);
    return this.#dealt;
  }

  /** Nothing if no route is under the limit, or the search is too large. */
  analyse(
    { signs, seed }: Pocket,
    { limit, margin, foresight }: TrickSearchOptions,
  ): TrickAnalysis | undefined {
    const [ground, toExit, sides, targets, seen] = [
      this.#ground,
      this.#toExit,
      this.#sides,
      this.#targets,
      this.#seen,
    ];
    const { walls } = ground;
    const written = this.landing.filter((cell) => signs[cell] !== '.');
    /** By item number, what it adds to the bag: nothing for a mine. */
    const gains = written.map((cell) => ONE[signs[cell] as ItemSign]);
    const bonuses = [...gains.keys()].filter((item) => gains[item] > 0);
    const layouts = [layoutOf(written, written.length)];
    const layoutAt = (shuffle: number): Layout =>
      (layouts[shuffle] ??= layoutOf(this.deal(seed, shuffle, written.length + 1), written.length));
    const horizon = foresight === 'shown' ? SHOWN_LAYOUTS : Infinity;
    const fewest = SUBSETS.map(() => limit + margin);
    let [par, idle, blind, dawdling] = [limit, 0, false, 0];

    // What the route has done so far. A move changes these, and puts them back on its return.
    let [taken, broken, tricks, isBlind, dawdled] = [0, 0, 0, 0, 0];
    const trodden = new Uint8Array(MAX_POCKET_CELLS);
    trodden[this.#start] = 1;

    /** The bag, with every bonus that a route from here might still pick up. */
    function hopedFor(cell: Cell, steps: number, bag: number, shuffles: number, hopped: number): number {
      if (shuffles >= horizon) return bag;
      for (const item of bonuses) if (!(taken & (1 << item))) bag += gains[item];
      if (shuffles < horizon - 1) return bag;
      const { cells, spare } = layoutAt(shuffles);
      const left = PERIOD - (steps % PERIOD);
      for (const item of bonuses) {
        if (taken & (1 << item)) continue;
        // A bonus is no help on the way to itself.
        const others = bag - gains[item];
        const moves = ground.leaps(cell, item === hopped ? spare : cells[item], count(others, T));
        if (moves > left + H_REFUND * count(others, H)) bag = others;
      }
      return bag;
    }

    function visit(cell: Cell, steps: number, bag: number, shuffles: number, hopped: number): void {
      const hoped = hopedFor(cell, steps, bag, shuffles, hopped);
      // A broken wall can be passed again, as if by one more R.
      const breaks = count(hoped, R) + Number(broken > 0) + Number(broken >= 1 << 6);
      const away = toExit.table(breaks, count(hoped, T))!;
      // The most moves that a route from here may take and still tell anything. Ties at par do.
      const budget =
        Math.max(par, Math.min(fewest[tricks], par + margin) - 1) - steps + H_REFUND * count(hoped, H);
      if (away[cell] > budget) return;
      const moment = cell | (steps << 6) | (shuffles << 12) | ((hopped + 1) << 16) | (bag << 21);
      if (!seen.add(moment, taken | (broken << 14) | (isBlind << 26), tricks)) return;

      let canWait = false;
      for (const side of sides[cell]) {
        if (walls[side] && count(bag, R) === 0) canWait = true;
        else if (away[side] >= budget) continue;
        else if (!walls[side]) enter(side, steps, bag, shuffles, hopped, false);
        else {
          walls[side] = 0;
          broken = (broken << 6) | (side + 1);
          enter(side, steps, bag - ONE.R, shuffles, hopped, false);
          walls[side] = 1;
          broken >>= 6;
        }
      }
      if (count(bag, T) > 0) {
        const beyond = toExit.table(breaks, count(hoped, T) - 1)!;
        for (const target of targets[cell])
          if (!walls[target] && beyond[target] < budget)
            enter(target, steps, bag - ONE.T, shuffles, hopped, true);
      }
      if (shuffles >= horizon) return;
      const before = tricks;
      if (canWait && away[cell] < budget) {
        tricks = before | WAIT;
        stepTo(cell, steps, bag, shuffles, hopped);
      }
      if (count(bag, H) > 0) {
        tricks = before | (steps % PERIOD > H_REFUND ? DELAY : HURRY);
        settle(cell, Math.max(steps - H_REFUND, 0), bag - ONE.H, shuffles, hopped);
      }
      tricks = before;
    }

    function enter(
      cell: Cell,
      steps: number,
      bag: number,
      shuffles: number,
      hopped: number,
      byT: boolean,
    ): void {
      if (cell === ground.exit) return win(steps, bag);
      const { itemOn, spare } = layoutAt(shuffles);
      let item = itemOn[cell] === hopped ? NO_ITEM : itemOn[cell];
      if (cell === spare) item = hopped;
      const isThere = item !== NO_ITEM && !(taken & (1 << item));
      const takenBefore = taken;
      const tricksBefore = tricks;
      const wasBlind = isBlind;
      if (shuffles >= horizon) isBlind |= Number(shuffles > horizon || (isThere && gains[item] === 0));
      else if (isThere) {
        if (gains[item] === 0 && byT) return;
        taken |= 1 << item;
        bag += gains[item];
        if (gains[item] > 0) tricks |= item === hopped ? HOP : 0;
        else if (count(bag, F) > 0) bag -= ONE.F;
        else steps += MINE_PENALTY;
      }
      stepTo(cell, steps, bag, shuffles, hopped);
      taken = takenBefore;
      tricks = tricksBefore;
      isBlind = wasBlind;
    }

    function stepTo(cell: Cell, steps: number, bag: number, shuffles: number, hopped: number): void {
      const again = Number(trodden[cell]++ > 0);
      dawdled += again;
      settle(cell, steps + 1, bag, shuffles, hopped);
      dawdled -= again;
      trodden[cell]--;
    }

    function settle(cell: Cell, steps: number, bag: number, shuffles: number, hopped: number): void {
      if (steps % PERIOD !== 0) return visit(cell, steps, bag, shuffles, hopped);
      const due = layoutAt(shuffles + 1).itemOn[cell];
      visit(cell, steps, bag, shuffles + 1, due !== NO_ITEM && taken & (1 << due) ? NO_ITEM : due);
    }

    /** Spending every H before the last step is no trick. */
    function win(stepsBefore: number, bag: number): void {
      const steps = Math.max(stepsBefore - H_REFUND * count(bag, H), 0) + 1;
      for (let set = tricks; set <= ALL_TRICKS; set = (set + 1) | tricks)
        fewest[set] = Math.min(fewest[set], steps);
      if (steps > par) return;
      if (steps < par) [par, idle, blind, dawdling] = [steps, 0, false, 0];
      const left = bonuses.filter((item) => !(taken & (1 << item))).length;
      idle = Math.max(idle, left + count(bag, R) + count(bag, F) + count(bag, T));
      blind ||= isBlind > 0;
      dawdling = Math.max(dawdling, dawdled);
    }

    seen.clear();
    visit(this.#start, 0, 0, 0, NO_ITEM);
    if (par === limit || seen.isFull) return undefined;
    const worthOf = (...banned: Trick[]): number => {
      const allowed = banned.reduce((set, trick) => set & ~(1 << TRICKS.indexOf(trick)), ALL_TRICKS);
      return Math.min(fewest[allowed] - par, margin);
    };
    return { par, worthOf, idle, blind, dawdling };
  }
}

interface Layout {
  /** By item number. */
  readonly cells: readonly Cell[];
  readonly itemOn: Int8Array;
  readonly spare: Cell;
}

function layoutOf(deal: ArrayLike<Cell>, items: number): Layout {
  const cells: Cell[] = [];
  const itemOn = new Int8Array(MAX_POCKET_CELLS).fill(NO_ITEM);
  for (let item = 0; item < items; item++) itemOn[(cells[item] = deal[item])] = item;
  return { cells, itemOn, spare: items < deal.length ? deal[items] : EDGE };
}

/** An open-addressing hash table from a state's two words to the sets of tricks that have reached it. */
class SeenStates {
  readonly #first = new Int32Array(1 << SLOT_BITS);
  readonly #second = new Int32Array(1 << SLOT_BITS);
  readonly #sets = new Uint16Array(1 << SLOT_BITS);
  #size = 0;

  get isFull(): boolean {
    return this.#size === MAX_STATES;
  }

  clear(): void {
    this.#sets.fill(0);
    this.#size = 0;
  }

  /** False if the state was reached before with no other tricks than these, or the table is full. */
  add(first: number, second: number, tricks: number): boolean {
    const sets = this.#sets;
    let slot = Math.imul(Math.imul(second, 0x85ebca6b) ^ first, 0x9e3779b1) >>> (32 - SLOT_BITS);
    while (sets[slot] && (this.#first[slot] !== first || this.#second[slot] !== second))
      slot = (slot + 1) & (sets.length - 1);
    if (this.isFull || sets[slot] & SUBSETS[tricks]) return false;
    this.#first[slot] = first;
    this.#second[slot] = second;
    sets[slot] |= 1 << tricks;
    this.#size++;
    return true;
  }
}
