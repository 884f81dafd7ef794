import { type Cell, countAround, neighbours } from '../../grid.ts';
import { Journal } from '../../journal.ts';
import { range } from '../../math.ts';
import { tilesInLight } from '../cave/twists.ts';
import { QUARTERS, TurnTable, cellsNearWheels } from '../cave/wheels.ts';
import { type Level, type Sign, cellsWith } from '../level.ts';
import type { CaveView, Patch } from '../view.ts';

const NEVER = -1;

/** The covered ground of a buried level, and the counts that it shows. It keeps tiles, and is asked about cells. */
export class Cover {
  readonly #level: Level;
  readonly #ground: readonly Sign[];
  readonly #table: TurnTable;
  readonly #journal: Journal;
  readonly #nearWheels: readonly Cell[];
  readonly #mined: Uint8Array;
  /** By tile, how many turns there had been when its count was first shown. */
  readonly #shownSince: Int32Array;

  /** `ground` is the game's own, so that it shows which walls still stand. */
  constructor(level: Level, ground: readonly Sign[], table: TurnTable, journal: Journal) {
    this.#level = level;
    this.#ground = ground;
    this.#table = table;
    this.#journal = journal;
    this.#nearWheels = cellsNearWheels(level);
    this.#mined = Uint8Array.from(level.signs, (sign) => Number(sign === '!'));
    this.#shownSince = Int32Array.from(level.signs, (sign) => (sign === '#' ? 0 : NEVER));
    this.enter(level.signs.indexOf('B'), 0);
  }

  /** Uncovers the player's cell. A mine that was there is gone, which may leave a 0 beside it. */
  enter(cell: Cell, turns: number): void {
    const tile = this.#table.tiles(turns)[cell];
    const hadMine = this.#mined[tile] === 1;
    if (hadMine) this.#journal.write(this.#mined, tile, 0);
    this.#uncover(tile, turns);
    this.#spread(hadMine ? [cell, ...neighbours(this.#level, cell)] : [cell], turns);
  }

  /** Whether a tile is ground that has yet to be uncovered. */
  covers(tile: Cell): boolean {
    return this.#shownSince[tile] === NEVER && this.#ground[tile] !== 'L';
  }

  /** A turn gives tiles new neighbours, and may leave new zeros. */
  afterTurn(turns: number): void {
    this.#spread([...this.#nearWheels], turns);
  }

  /** By cell, the count that each wall and uncovered tile showed after so many turns. */
  counts(turns: number): Map<Cell, number> {
    const cells = this.#table.cells(turns);
    const tiles = this.#table.tiles(turns);
    const mines = cellsWith(this.#level, '!')
      .filter((tile) => this.#mined[tile])
      .map((tile) => cells[tile]);
    const shown = new Map<Cell, number>();
    countAround(this.#level, mines).forEach((count, cell) => {
      if (this.#wasShown(tiles[cell], turns)) shown.set(cell, count);
    });
    return shown;
  }

  caveCounts(turns: number): Pick<CaveView, 'lanterns' | 'veins' | 'otherTurns'> {
    const cells = this.#table.cells(turns);
    const patchOf = (tiles: readonly Cell[]): Patch => ({
      cells: tiles.map((tile) => cells[tile]),
      mines: this.#minesIn(tiles),
    });
    const lanterns = cellsWith(this.#level, 'L');
    const otherTurns = range(this.#nearWheels.length > 0 ? QUARTERS - 1 : 0).map((index) => {
      const then = turns + 1 + index - QUARTERS;
      const [cellsThen, tilesNow] = [this.#table.cells(then), this.#table.tiles(turns)];
      const shown = this.#nearWheels
        .map((cell) => tilesNow[cell])
        .filter((tile) => this.#wasShown(tile, turns));
      return [
        ...shown.map((tile) => ({
          tiles: this.#tilesAround(cellsThen[tile], then),
          isSeen: this.#wasShown(tile, then),
        })),
        ...lanterns.map((tile) => ({
          tiles: tilesInLight(this.#level, this.#table, tile, then),
          isSeen: then >= 0,
        })),
      ]
        .filter(({ tiles }) =>
          tiles.some((tile) => !this.#wasShown(tile, turns) && this.#ground[tile] !== 'L'),
        )
        .map(({ tiles, isSeen }) => (isSeen ? patchOf(tiles) : { cells: patchOf(tiles).cells }));
    });
    return {
      lanterns: lanterns
        .map((lantern) => ({
          cell: cells[lantern],
          ...patchOf(tilesInLight(this.#level, this.#table, lantern, turns)),
        }))
        .sort((a, b) => a.cell - b.cell),
      veins: this.#level.rules.veins.map(patchOf),
      otherTurns,
    };
  }

  #spread(from: Cell[], turns: number): void {
    const tiles = this.#table.tiles(turns);
    const isZero = (cell: Cell): boolean =>
      this.#wasShown(tiles[cell], turns) &&
      this.#ground[tiles[cell]] !== '#' &&
      this.#minesIn(this.#tilesAround(cell, turns)) === 0;
    spreadZeros(
      from,
      (cell) => (isZero(cell) ? neighbours(this.#level, cell) : []),
      (cell) => this.#uncover(tiles[cell], turns),
    );
  }

  #uncover(tile: Cell, turns: number): boolean {
    const isNew = this.covers(tile);
    if (isNew) this.#journal.write(this.#shownSince, tile, turns);
    return isNew;
  }

  #wasShown(tile: Cell, turns: number): boolean {
    return this.#shownSince[tile] !== NEVER && this.#shownSince[tile] <= turns;
  }

  #tilesAround(cell: Cell, turns: number): Cell[] {
    const tiles = this.#table.tiles(turns);
    return neighbours(this.#level, cell).map((next) => tiles[next]);
  }

  #minesIn(tiles: readonly Cell[]): number {
    return tiles.reduce((sum, tile) => sum + this.#mined[tile], 0);
  }
}

/**
 * The flood fill: each of `cells` uncovers what `countedAsZero` gives for it, and so on outward.
 * `uncover` returns whether the cell was covered.
 */
export function spreadZeros(
  cells: Cell[],
  countedAsZero: (cell: Cell) => readonly Cell[],
  uncover: (cell: Cell) => boolean,
): void {
  for (const cell of cells) for (const next of countedAsZero(cell)) if (uncover(next)) cells.push(next);
}
