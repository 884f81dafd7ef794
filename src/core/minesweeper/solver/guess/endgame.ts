// Play by the whole game tree, once few layouts remain. Every layout is listed with what each cell would
// show in it. A reveal splits a set of layouts by the number shown, and the set is worth the most
// layouts that some way of playing wins. A cell that is safe in all of a set costs nothing and goes
// first; other cells are tried safest first, and dropped as soon as they cannot beat the best so far.
import { type Budget, MINE, SAFE, UNKNOWN } from '../../../deduction/knowledge.ts';
import type { Cell } from '../../../grid.ts';
import { range } from '../../../math.ts';
import { draw } from '../../../random.ts';
import type { GridKnowledge } from '../grid-knowledge.ts';

/** What a cell "shows" in a layout where it is a mine. */
const BOOM = 9;
const NODE_COST = 60;
const LISTING_COST = 30;

/** Random tags of layouts, whose sum names a set of them. Sums of thousands stay exact in a double. */
const tags: number[] = [];

export interface Solution {
  readonly cell: Cell;
  /** The share of layouts that it wins. */
  readonly wins: number;
}

/**
 * The guess among `cells` that wins most often, or nothing if the budget runs out.
 * The cells are all the unknown ones, or else a region that holds `mines` whatever lies elsewhere.
 */
export function solveEndgame(
  knowledge: GridKnowledge,
  cells: readonly Cell[],
  mines: number,
  budget: Budget,
): Solution | undefined {
  const shows = listLayouts(knowledge, cells, mines, budget);
  if (!shows) return undefined;
  const { cell, wins } = new Search(shows, budget).solve();
  return budget.left < 0 ? undefined : { cell: cells[cell], wins };
}

/** For each cell, what it shows in each layout, not counting the mines known already. */
function listLayouts(
  knowledge: GridKnowledge,
  cells: readonly Cell[],
  mines: number,
  budget: Budget,
): number[][] | undefined {
  const { state, trail } = knowledge;
  const start = trail.length;
  const minesElsewhere = knowledge.minesLeft - mines;
  const cellsElsewhere = knowledge.unknownCells - cells.length;
  const unknownAround = cells.map((cell) => knowledge.cellsThatAre(UNKNOWN, knowledge.around[cell]));
  const shows = cells.map((): number[] => []);
  /** The cells supposed to be mines that have yet to be tried as safe. */
  const forks: { index: number; length: number }[] = [];
  let index = 0;
  while ((budget.left -= LISTING_COST) >= 0) {
    const possible = knowledge.follow();
    const left = knowledge.minesLeft - minesElsewhere;
    if (possible && left >= 0 && left <= knowledge.unknownCells - cellsElsewhere) {
      while (index < cells.length && state[cells[index]] !== UNKNOWN) index++;
      if (index < cells.length) {
        if (left > 0) forks.push({ index, length: trail.length });
        knowledge.settle(cells[index], left > 0 ? MINE : SAFE);
        continue;
      }
      for (let i = 0; i < cells.length; i++)
        shows[i].push(state[cells[i]] === MINE ? BOOM : minesAmong(state, unknownAround[i]));
    }
    const fork = forks.pop();
    if (!fork) break;
    index = fork.index;
    knowledge.rewind(fork.length);
    knowledge.settle(cells[index], SAFE);
  }
  knowledge.rewind(start);
  return budget.left < 0 ? undefined : shows;
}

function minesAmong(state: Uint8Array, cells: readonly Cell[]): number {
  let mines = 0;
  for (let i = 0; i < cells.length; i++) mines += Number(state[cells[i]] === MINE);
  return mines;
}

class Search {
  readonly #shows: readonly (readonly number[])[];
  readonly #budget: Budget;
  /** By a set's tag: its wins, or, as a negative, a bound that they do not exceed. */
  readonly #known = new Map<number, number>();
  /** The cell that the latest finished set chose. */
  #choice = 0;

  constructor(shows: readonly (readonly number[])[], budget: Budget) {
    this.#shows = shows;
    this.#budget = budget;
    for (let i = tags.length; i < shows[0].length; i++) tags.push(draw(0, 0, i) * 32 + (draw(0, 1, i) & 31));
  }

  solve(): Solution {
    const layouts = this.#shows[0].length;
    const won = this.#guess(range(layouts), range(this.#shows.length), 0);
    if (won > 1) return { cell: this.#choice, wins: won / layouts };
    // Every guess wins as often, so offer the safest.
    const mines = this.#shows.map((column) => column.filter((shown) => shown === BOOM).length);
    return { cell: mines.indexOf(Math.min(...mines)), wins: 1 / layouts };
  }

  /** The layouts won by best play, if they are more than `floor`. Otherwise a bound, at most `floor`. */
  #wins(layouts: readonly number[], cells: readonly number[], floor: number): number {
    if (layouts.length === 1 || layouts.length <= floor || this.#budget.left < 0) return layouts.length;
    const free = this.#freeCell(layouts, cells);
    if (free !== undefined) return this.#reveal(free, layouts, cells, floor);
    let tag = 0;
    for (const layout of layouts) tag += tags[layout];
    const known = this.#known.get(tag);
    if (known !== undefined && (known > 0 || -known <= floor)) return Math.abs(known);
    const wins = this.#guess(layouts, cells, floor);
    this.#known.set(tag, wins > floor ? wins : -wins);
    return wins;
  }

  /** A cell that is safe in all of these layouts, and tells some of them apart. */
  #freeCell(layouts: readonly number[], cells: readonly number[]): number | undefined {
    for (const cell of cells) {
      const column = this.#shows[cell];
      let seen = 0;
      for (let i = 0; i < layouts.length && seen < 1 << BOOM; i++) seen |= 1 << column[layouts[i]];
      if (seen < 1 << BOOM && isSeveral(seen)) return cell;
    }
    return undefined;
  }

  #guess(layouts: readonly number[], cells: readonly number[], floor: number): number {
    this.#budget.left -= NODE_COST + layouts.length * cells.length;
    // Cells that can show more than one number, each as one sortable value: its mines, then itself.
    const ranked: number[] = [];
    let choice = cells[0];
    for (const cell of cells) {
      const column = this.#shows[cell];
      let seen = 0;
      let mines = 0;
      for (let i = 0; i < layouts.length; i++) {
        const shown = column[layouts[i]];
        seen |= 1 << shown;
        mines += Number(shown === BOOM);
      }
      if (!isSeveral(seen & ~(1 << BOOM))) continue;
      let slot = ranked.length;
      const rank = (mines << 8) | cell;
      for (; slot > 0 && ranked[slot - 1] > rank; slot--) ranked[slot] = ranked[slot - 1];
      ranked[slot] = rank;
    }
    const living = ranked.map((rank) => rank & 255);

    // With nothing to learn, any play stakes all on one layout.
    let best = 1;
    for (const rank of ranked) {
      const survivors = layouts.length - (rank >> 8);
      const toBeat = Math.max(best, floor);
      const wins = survivors <= toBeat ? survivors : this.#reveal(rank & 255, layouts, living, toBeat);
      if (wins > best) {
        best = wins;
        choice = rank & 255;
      }
      if (survivors <= toBeat) break;
    }
    this.#choice = choice;
    return best;
  }

  #reveal(cell: number, layouts: readonly number[], cells: readonly number[], floor: number): number {
    this.#budget.left -= NODE_COST + 4 * (layouts.length + cells.length);
    const column = this.#shows[cell];
    const groups: (number[] | undefined)[] = Array(BOOM);
    let hope = 0;
    for (const layout of layouts) {
      if (column[layout] === BOOM) continue;
      (groups[column[layout]] ??= []).push(layout);
      hope++;
    }
    for (const group of groups) {
      if (!group) continue;
      const others = hope - group.length;
      hope = others + this.#wins(group, cells, floor - others);
      if (hope <= floor) break;
    }
    return hope;
  }
}

function isSeveral(bits: number): boolean {
  return (bits & (bits - 1)) !== 0;
}
