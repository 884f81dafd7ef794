// What a walker with an empty bag can prove of a buried level, as it uncovers one tile after another. It may
// wait for any turn, so it is given the counts of all four at once. It remembers what it has proven but no
// earlier count, so it never reads two together that are not on the screen together.
import { readTogether } from '../../deduction/analyse.ts';
import { type Budget, type Clue, Knowledge, MINE, SAFE, UNKNOWN } from '../../deduction/knowledge.ts';
import { comparePairs } from '../../deduction/pairs.ts';
import { certainInRegions, countable } from '../../deduction/region-counter.ts';
import { splitRegions } from '../../deduction/regions.ts';
import type { Grade } from '../../grade.ts';
import { type Cell, type Size, neighbourTable } from '../../grid.ts';
import { range } from '../../math.ts';
import { type Twist, isWall, tilesInLight } from '../cave/twists.ts';
import { QUARTERS, TurnTable, type Wheel, cellsNearWheels, quarterOf } from '../cave/wheels.ts';
import { type Level, cellsWith } from '../level.ts';
import { spreadZeros } from './cover.ts';
import { sideTable } from './steps.ts';

/** For all the hard reasoning of one walk. Only a very large level uses it up. */
const BUDGET = 300_000_000;
const LOCAL_BUDGET = 50_000;
const ALWAYS = 2 ** QUARTERS - 1;

/** The tiles of a count, and a bit for each quarter turn at which it takes in just those. */
interface CountedTiles {
  readonly cells: readonly Cell[];
  quarters: number;
}

/** All that follows from a board's size and wheels. */
interface Geometry {
  readonly table: TurnTable;
  readonly sides: readonly (readonly Cell[])[];

  /** By quarter and by tile, the tiles that are then a step away. */
  readonly sidesAt: readonly Cell[][][];
  /** By tile, the sets of neighbours that it counts. */
  readonly around: readonly (readonly CountedTiles[])[];
  /** The lanterns' counts, for the walls and lanterns that were last asked about. */
  lights?: { readonly walls: string; readonly counts: CountedTiles[] };
}

export class Prover {
  knowledge: Knowledge;
  readonly sides: Geometry['sides'];
  readonly sidesAt: Geometry['sidesAt'];
  readonly budget: Budget = { left: BUDGET };
  /** By tile: 1 once it is uncovered. */
  readonly uncovered: Uint8Array;

  readonly #signs: string;
  /** The counts that are shown from the start: those of walls, lanterns and veins. */
  readonly #given: CountedTiles[] = [];
  /** The quarters whose counts it reads. */
  #watched: number;
  readonly #mined: Uint8Array;
  readonly #around: Geometry['around'];
  /** By count. */
  #quarters: number[] = [];
  /** How much of the trail has been searched for pairs. */
  #compared = 0;

  /** With a twist `ignored`, its lanterns are dark, its veins plain or its wheels still. With `turns`, it reads only that turn's counts. */
  constructor(level: Level, ignored?: Twist, turns?: number) {
    this.#watched = turns === undefined ? ALWAYS : 1 << quarterOf(turns);
    const { signs, rules } = level;
    const geometry = geometryOf(level, ignored === 'wheels' ? [] : rules.wheels);
    const { sides, sidesAt, around } = geometry;
    this.sides = sides;
    this.sidesAt = sidesAt;
    this.uncovered = new Uint8Array(signs.length);
    this.#signs = signs;
    this.#around = around;
    this.#mined = new Uint8Array(signs.length);
    const knownSafe: Cell[] = [];
    let mines = 0;
    for (let tile = 0; tile < signs.length; tile++) {
      if (signs[tile] === '!') mines += this.#mined[tile] = 1;
      else if (signs[tile] !== '.') knownSafe.push(tile);
    }
    this.knowledge = new Knowledge({ cells: signs.length, counts: [], knownSafe, mines });
    for (const tile of knownSafe) if (signs[tile] === '#') this.#given.push(...around[tile]);
    if (ignored !== 'lanterns') this.#given.push(...lightsOf(level, geometry));
    if (ignored !== 'veins') this.#given.push(...rules.veins.map((cells) => ({ cells, quarters: ALWAYS })));
    this.#read(this.#given);
  }

  isNearWheel(tile: Cell): boolean {
    return this.#around[tile].length > 1;
  }

  /** The tile must be safe. */
  enter(tile: Cell): void {
    if (this.#uncover(tile)) this.#spread([tile]);
  }

  /** Forgets the counts, keeps what they proved, and reads those of another turn. */
  turnTo(turns: number): void {
    const { knowledge, uncovered } = this;
    const [knownSafe, knownMines] = [SAFE, MINE].map((state) => knowledge.cellsThatAre(state));
    this.knowledge = new Knowledge({
      cells: uncovered.length,
      counts: [],
      knownSafe,
      knownMines,
      mines: knowledge.total,
    });
    [this.#watched, this.#quarters, this.#compared] = [1 << quarterOf(turns), [], 0];
    this.#read(this.#given);
    this.#spread(knownSafe.filter((tile) => uncovered[tile]));
  }

  /** Reasons by this grade until `leadsOn` is true or nothing more follows, and returns whether it is. */
  reason(grade: Grade, leadsOn: () => boolean): boolean {
    const { knowledge } = this;
    const quarters = this.#quarters;
    knowledge.follow();
    if (grade === 'easy') return leadsOn();
    if (grade === 'normal') {
      comparePairs(
        knowledge,
        knowledge.cluesChangedSince(this.#compared),
        ({ more, fewer }) => (quarters[more.index] & quarters[fewer.index]) > 0,
      );
      this.#compared = knowledge.trail.length;
      return leadsOn();
    }
    // What one turn proves may help at another, so go round until every turn in a row has proven nothing.
    for (let turns = 0, barren = 0; barren < QUARTERS; turns++, barren++) {
      const [clues, unknown] = [knowledge.clues(), knowledge.unknownCells];
      const shown = clues.filter(({ index }) => quarters[index] & (1 << quarterOf(turns)));
      readTogether(knowledge, shown, this.budget);
      if (knowledge.unknownCells < unknown && this.reason('normal', leadsOn)) return true;
      if (shown.length === clues.length) break;
      if (knowledge.unknownCells < unknown) barren = -1;
    }
    return false;
  }

  /** Reads together just the counts on these tiles and those that share a tile with them, as a person would. */
  reasonAround(tiles: readonly Cell[]): void {
    const { knowledge } = this;
    const cluesOn = (cells: readonly Cell[]): Clue[] => [
      ...new Set(knowledge.cellsThatAre(UNKNOWN, cells).flatMap((cell) => knowledge.cluesOn[cell])),
    ];
    const clues = cluesOn(cluesOn(tiles).flatMap(({ cells }) => cells));
    knowledge.settleAll(certainInRegions(countable(splitRegions(knowledge, clues), { left: LOCAL_BUDGET })));
    this.reason('normal', () => true);
  }

  #spread(tiles: Cell[]): void {
    spreadZeros(
      tiles,
      (tile) => this.#read(this.#around[tile]),
      (tile) => this.#uncover(tile),
    );
  }

  #uncover(tile: Cell): boolean {
    if (this.uncovered[tile] || isWall(this.#signs[tile])) return false;
    this.uncovered[tile] = 1;
    this.knowledge.settle(tile, SAFE);
    return true;
  }

  /** Takes in some counts, and gives the tiles of those that are 0. */
  #read(counts: readonly CountedTiles[]): Cell[] {
    const { knowledge } = this;
    const empty: Cell[] = [];
    for (const { cells, quarters } of counts) {
      if (!(quarters & this.#watched)) continue;
      let mines = 0;
      let unknown = 0;
      for (let i = 0; i < cells.length; i++) {
        mines += this.#mined[cells[i]];
        if (knowledge.state[cells[i]] === UNKNOWN) unknown++;
      }
      if (mines === 0) empty.push(...cells);
      if (unknown === 0) continue;
      this.#quarters.push(this.#watched === ALWAYS ? quarters : ALWAYS);
      knowledge.add({ cells, mines });
    }
    return empty;
  }
}

/** A generator grades one board over and over, with its wheels turning and still. */
const geometries = new Map<string, Geometry>();
const GEOMETRIES_KEPT = 2;

function geometryOf({ rows, cols }: Size, wheels: readonly Wheel[]): Geometry {
  const key = JSON.stringify([rows, cols, wheels]);
  if (!geometries.has(key)) {
    const board = { rows, cols, rules: { wheels } };
    const [table, still] = [new TurnTable(board), neighbourTable(board)];
    const around = still.map((cells) => [{ cells, quarters: ALWAYS }] as CountedTiles[]);
    for (const tile of cellsNearWheels(board))
      around[tile] = byQuarter((turns) =>
        still[table.cells(turns)[tile]].map((cell) => table.tiles(turns)[cell]),
      );
    if (geometries.size === GEOMETRIES_KEPT) geometries.clear();
    geometries.set(key, {
      table,
      sides: sideTable(board),
      sidesAt: range(QUARTERS).map((turns) => sideTable(board, [turns])),
      around,
    });
  }
  return geometries.get(key)!;
}

function lightsOf(level: Level, geometry: Geometry): CountedTiles[] {
  const walls = level.signs.replace(/[^#L]/g, '.');
  if (geometry.lights?.walls !== walls) {
    const counts = cellsWith(level, 'L').flatMap((tile) =>
      byQuarter((turns) => tilesInLight(level, geometry.table, tile, turns)),
    );
    geometry.lights = { walls, counts };
  }
  return geometry.lights.counts;
}

/** The distinct sets that one count takes in as the wheels turn. */
function byQuarter(tilesAt: (turns: number) => Cell[]): CountedTiles[] {
  const sets: CountedTiles[] = [];
  for (let turns = 0; turns < QUARTERS; turns++) {
    const cells = tilesAt(turns);
    const same = sets.find(
      (set) => set.cells.length === cells.length && cells.every((cell) => set.cells.includes(cell)),
    );
    if (same) same.quarters |= 1 << turns;
    else sets.push({ cells, quarters: 1 << turns });
  }
  return sets;
}
