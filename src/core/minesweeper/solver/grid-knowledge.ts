// Minesweeper in the terms of `core/deduction`: a revealed cell counts its neighbours, and is that count's index.
import { analyse } from '../../deduction/analyse.ts';
import { type Count, type Evidence, Knowledge, MINE, SAFE, UNKNOWN } from '../../deduction/knowledge.ts';
import { type MineOdds, oddsOf } from '../../deduction/odds.ts';
import { type Cell, type Size, distance, neighbourTable, pointOf } from '../../grid.ts';
import { Problem } from '../../problem.ts';
import { Face, type Position, isRevealed } from '../position.ts';

/** A position, a drill, or with no `faces` an untouched board. */
type Shown = Size & Pick<Evidence, 'knownSafe' | 'knownMines' | 'mines'> & { readonly faces?: Uint8Array };

export class GridKnowledge extends Knowledge implements Size {
  readonly rows: number;
  readonly cols: number;
  readonly around: readonly (readonly Cell[])[];

  constructor(shown: Shown) {
    const { faces = [], knownMines, mines } = shown;
    const around = neighbourTable(shown);
    const counts = Array<Count | undefined>(around.length);
    const knownSafe = [...(shown.knownSafe ?? [])];
    for (let cell = 0; cell < faces.length; cell++) {
      if (!isRevealed(faces[cell])) continue;
      counts[cell] = { cells: around[cell], mines: faces[cell] };
      knownSafe.push(cell);
    }
    const apart = (cell: Cell, number: Cell): number => distance(shown, cell, number);
    super({ cells: around.length, counts, knownSafe, knownMines, mines, distance: apart });
    this.rows = shown.rows;
    this.cols = shown.cols;
    this.around = around;
  }

  reveal(cell: Cell, number: number): void {
    this.settle(cell, SAFE);
    this.add({ cells: this.around[cell], mines: number }, cell);
  }

  /** Whether a cell is a number with unknown cells around it. */
  isClue(cell: Cell): boolean {
    return (this.counts[cell]?.room ?? 0) > 0;
  }

  /** Whether a cell is unknown, and next to no number. */
  isOutside(cell: Cell): boolean {
    return this.state[cell] === UNKNOWN && this.cluesOn[cell].length === 0;
  }

  isOnEdge(cell: Cell): boolean {
    return this.around[cell].length < 8;
  }

  /** The safe cells that are still covered, among these or else among all. */
  safeToReveal(among?: readonly Cell[]): Cell[] {
    return this.cellsThatAre(SAFE, among).filter((cell) => !this.counts[cell]);
  }

  /** How many of a cell's neighbours are in this state. */
  countAround(cell: Cell, state: number): number {
    const near = this.around[cell];
    let count = 0;
    for (let i = 0; i < near.length; i++) if (this.state[near[i]] === state) count++;
    return count;
  }

  override contradiction(cell = this.broken): Problem {
    const [row, col] = pointOf(this, cell);
    return new Problem('impossibleNumber', { number: this.counts[cell]!.mines, row, col });
  }
}

/** The board as one who knows this sees it, with a flag on every known mine. */
export function positionOf(known: GridKnowledge): Position {
  const { rows, cols, total = 0, state, counts } = known;
  const faces = state.map((one, cell) => counts[cell]?.mines ?? (one === MINE ? Face.flag : Face.covered));
  return { rows, cols, mines: total, faces, knownSafe: known.safeToReveal() };
}

/** A revealed cell has NaN. */
export function mineOdds(position: Position): MineOdds {
  const { odds, exact } = oddsOf(analyse(new GridKnowledge(position)));
  for (let cell = 0; cell < odds.length; cell++) if (isRevealed(position.faces[cell])) odds[cell] = NaN;
  return { odds, exact };
}

/** Among equals, in reading order. */
export function nearestFirst(size: Size, cells: readonly Cell[], near: Cell | undefined): Cell[] {
  const length = size.rows * size.cols;
  const ranks = Float64Array.from(cells, (cell) => distance(size, cell, near ?? cell) * length + cell);
  return Array.from(ranks.sort(), (rank) => rank % length);
}
