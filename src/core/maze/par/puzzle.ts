// The rules once more, in the shape a search needs: a move makes a new state and leaves the old one.
import { type Cell, DIRECTIONS, area } from '../../grid.ts';
import type { LevelRules } from '../level-rules.ts';
import { type Bonus, type Item, type ItemSign } from '../level.ts';
import type { MazeMove } from '../moves.ts';
import type { MazeSetup } from '../rules.ts';
import type { Deal } from '../shuffle.ts';
import { H_REFUND, MINE_PENALTY, PERIOD } from '../step.ts';
import { EMPTY, holds, linked } from './persistent-set.ts';
import { Distances } from './distances.ts';
import { EDGE, Ground } from './ground.ts';
import { type Foresight, fullForesight } from './foresight.ts';
import { type Inventory, NO_ITEM, type State } from './state.ts';

const TAKEN = { R: 'takenR', F: 'takenF', H: 'takenH', T: 'takenT', '!': 'takenMines' } as const;

/** The cells of all the layouts kept at one time. */
const LAYOUT_CELLS = 12_000_000;

/** The board after one shuffle, before any item is taken or hops. */
interface Layout {
  readonly shuffle: number;
  readonly deal: Deal;
  readonly itemOn: Int32Array;
}

/** What is left of a game after some moves. Walls broken and items taken by then are simply not in it. */
export class Puzzle {
  readonly ground: Ground;
  readonly toExit: Distances;
  readonly start: State;
  /** The numbers of the bonuses on the board at the start. */
  readonly bonuses: Record<Bonus, number[]> = { R: [], F: [], H: [], T: [] };
  /** By item number. */
  readonly signs: readonly ItemSign[];
  readonly rules: LevelRules;
  readonly #items: readonly Item[];
  /** Their numbers, packed: a long walk lays thousands of shuffles. */
  readonly #ids: Int32Array;
  readonly #dealFor: (shuffle: number) => Deal;
  readonly #layouts: Layout[] = [];
  /** A power of 2. */
  readonly #layoutsKept: number;

  constructor(source: MazeSetup | Foresight, after: readonly MazeMove[] = []) {
    const { view, signs, dealFor } = 'view' in source ? source : fullForesight(source, after);
    this.ground = new Ground(view);
    this.toExit = new Distances(this.ground, view.exit);
    this.signs = signs;
    this.rules = view.rules;
    this.#items = view.items;
    this.#ids = Int32Array.from(view.items, ({ id }) => id);
    this.#dealFor = dealFor;
    this.#layoutsKept = 1 << Math.min(Math.log2(LAYOUT_CELLS / (area(view) + this.signs.length)), 10);
    for (const { id, sign } of view.items) if (sign !== '!') this.bonuses[sign].push(id);
    const untouched = { takenR: EMPTY, takenF: EMPTY, takenH: EMPTY, takenT: EMPTY, takenMines: EMPTY };
    this.start = {
      cell: view.position,
      steps: view.steps,
      shuffles: view.shuffles,
      hopped: NO_ITEM,
      inventory: copy({ ...view.bag, ...untouched, broken: EMPTY }),
      parent: undefined,
      move: 'h',
    };
  }

  isWon({ cell }: State): boolean {
    return cell === this.ground.exit;
  }

  /** The H in the bag and on the board. */
  unspentH(inventory: Inventory): number {
    return inventory.H + this.bonuses.H.length - inventory.takenH.size;
  }

  /** Whether an H might yet meet a step count of 0 or 1, where it takes off less than 2. */
  nearsZero({ steps, inventory }: State): boolean {
    return steps < H_REFUND * this.unspentH(inventory);
  }

  /** Where a shuffle sends an item, unless the player stands there. */
  landing(item: number, shuffle: number): Cell {
    return this.#layout(shuffle).deal[item];
  }

  /** Where an item that is still on the board lies. */
  cellOf(item: number, { shuffles, hopped }: State): Cell {
    return this.#layout(shuffles).deal[item === hopped ? this.signs.length : item];
  }

  /**
   * Every state one move on. A teleport onto a visible mine is against the rules,
   * and is among them only for the mines that `isWaived` names.
   */
  successors(state: State, isWaived?: (mine: number) => boolean): State[] {
    const { cell, inventory } = state;
    const states: State[] = [];
    let hasWaited = false;
    for (let way = 0; way < 4; way++) {
      if (this.ground.sides[cell * 4 + way] === EDGE) continue;
      const next = this.step(state, way);
      if (next.cell !== cell || !hasWaited) states.push(next);
      hasWaited ||= next.cell === cell;
    }
    if (inventory.H > 0) states.push(this.spendH(state));
    if (inventory.T === 0) return states;
    const spent = copy(inventory);
    spent.T--;
    for (const target of this.ground.inRange(cell)) {
      if (this.#isWall(target, inventory)) continue;
      const mine = this.visibleMine(state, target);
      if (mine === NO_ITEM || isWaived?.(mine)) states.push(this.#arrive(state, 't', target, spent));
    }
    return states;
  }

  /** A step that stays on the board. `way` is its place in DIRECTIONS. */
  step(state: State, way: number): State {
    const { inventory } = state;
    const cell = this.ground.sides[state.cell * 4 + way];
    if (!this.#isWall(cell, inventory)) return this.#arrive(state, DIRECTIONS[way], cell, inventory);
    if (inventory.R === 0)
      return this.#settle(state, DIRECTIONS[way], state.cell, state.steps + 1, inventory);
    const spent = copy(inventory);
    spent.R--;
    spent.broken = linked(inventory.broken, cell);
    return this.#settle(state, DIRECTIONS[way], cell, state.steps + 1, spent);
  }

  spendH(state: State): State {
    const spent = copy(state.inventory);
    spent.H--;
    return this.#settle(state, 'h', state.cell, Math.max(state.steps - H_REFUND, 0), spent);
  }

  visibleMine(state: State, cell: Cell): number {
    const item = this.rules.unseen ? NO_ITEM : this.#itemOn(state, cell);
    return item !== NO_ITEM && this.signs[item] === '!' ? item : NO_ITEM;
  }

  #isWall(cell: Cell, inventory: Inventory): boolean {
    return this.ground.walls[cell] === 1 && !holds(inventory.broken, cell);
  }

  #arrive(parent: State, move: State['move'], cell: Cell, before: Inventory): State {
    const item = this.#itemOn(parent, cell);
    if (item === NO_ITEM) return this.#settle(parent, move, cell, parent.steps + 1, before);
    const sign = this.signs[item];
    const inventory = copy(before);
    inventory[TAKEN[sign]] = linked(inventory[TAKEN[sign]], item);
    let steps = parent.steps + 1;
    if (sign !== '!') inventory[sign]++;
    else if (inventory.F > 0) inventory.F--;
    else steps += MINE_PENALTY;
    return this.#settle(parent, move, cell, steps, inventory);
  }

  #settle(parent: State, move: State['move'], cell: Cell, steps: number, inventory: Inventory): State {
    let { shuffles, hopped } = parent;
    if (steps % PERIOD === 0 && this.rules.shuffles)
      hopped = this.#unlessTaken(this.#layout(++shuffles).itemOn[cell], inventory);
    return { cell, steps, shuffles, hopped, inventory, parent, move };
  }

  #itemOn({ shuffles, hopped, inventory }: State, cell: Cell): number {
    const { deal, itemOn } = this.#layout(shuffles);
    if (hopped === NO_ITEM) return this.#unlessTaken(itemOn[cell], inventory);
    if (cell === deal[this.signs.length]) return this.#unlessTaken(hopped, inventory);
    return itemOn[cell] === hopped ? NO_ITEM : this.#unlessTaken(itemOn[cell], inventory);
  }

  #unlessTaken(item: number, inventory: Inventory): number {
    return item === NO_ITEM || holds(inventory[TAKEN[this.signs[item]]], item) ? NO_ITEM : item;
  }

  #layout(shuffle: number): Layout {
    const slot = (shuffle - this.start.shuffles) & (this.#layoutsKept - 1);
    const kept = this.#layouts[slot];
    return kept?.shuffle === shuffle ? kept : (this.#layouts[slot] = this.#lay(shuffle, kept));
  }

  #lay(shuffle: number, reused: Layout | undefined): Layout {
    const deal = this.#dealFor(shuffle);
    // An item may have hopped before the start.
    if (shuffle === this.start.shuffles) for (const { id, cell } of this.#items) deal[id] = cell;
    const itemOn = (reused?.itemOn ?? new Int32Array(area(this.ground))).fill(NO_ITEM);
    for (let i = 0; i < this.#ids.length; i++) itemOn[deal[this.#ids[i]]] = this.#ids[i];
    return { shuffle, deal, itemOn };
  }
}

/** Spelt out, so that every kit has one shape and the engine keeps them small and quick. */
function copy(inventory: Inventory): { -readonly [Key in keyof Inventory]: Inventory[Key] } {
  const { R, F, H, T, takenR, takenF, takenH, takenT, takenMines, broken } = inventory;
  return { R, F, H, T, takenR, takenF, takenH, takenT, takenMines, broken };
}
