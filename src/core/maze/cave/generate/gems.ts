// Puts three gems beside a finished way out, the first in an alcove that only the next grade opens. Fetching
// them adds walking, so the whole tour is then improved by hill climbing.
import { GRADES, type Grade } from '../../../grade.ts';
import { type Cell, type Size, area, distance, neighbours } from '../../../grid.ts';
import { type Dice, pick, shuffled } from '../../../random.ts';
import { range } from '../../../math.ts';
import { ProofWalker } from '../../buried/grade.ts';
import { walkCosts } from '../../buried/steps.ts';
import { type Level, swapped, withSign } from '../../level.ts';
import { hasVeinsWorthReading, moveMine } from './draft.ts';
import { type AlcoveSearch, findAlcoves } from './alcoves.ts';
import { tourOf, worthOf } from '../../buried/tour.ts';

const GEMS = 3;
/** The fewest steps that fetching a gem adds to the way out. */
const MIN_DETOUR = 2;
/** In rows apart plus columns apart. */
const MAX_OFF_THE_WAY = 4;
/** Between gems, where the board has room for it. */
const SPACING = 4;

/** The spots tried for a gem. It gets the one that makes the best tour. */
const MAX_SPOTS = 16;
/** The changes tried on a finished level, times its cells. */
const POLISH_WORK = 150_000;

interface Placed {
  readonly level: Level;
  readonly gems: readonly Cell[];
  /** The one that only the next grade reaches. */
  readonly inAlcove?: Cell;
}

export class GemLayer {
  readonly #grade: Grade;
  readonly #gemGrade: Grade;
  readonly #start: Cell;
  readonly #exit: Cell;
  readonly #offTheWay: number[];
  readonly #keepsGates: (level: Level) => boolean;
  readonly #roll: Dice;

  /** `way` is the stops of the level's tour, and `keepsGates` tells whether a changed level still has its gates. */
  constructor(
    size: Size,
    grade: Grade,
    way: readonly Cell[],
    keepsGates: (level: Level) => boolean,
    roll: Dice,
  ) {
    this.#grade = grade;
    this.#gemGrade = GRADES[GRADES.indexOf(grade) + 1] ?? grade;
    this.#start = way[0];
    this.#exit = way.at(-1)!;
    this.#offTheWay = range(area(size)).map((cell) =>
      Math.min(...way.map((stop) => distance(size, cell, stop))),
    );
    this.#keepsGates = keepsGates;
    this.#roll = roll;
  }

  lay(wayOut: Level, withAlcove: boolean): Level | undefined {
    const none = { level: wayOut, gems: [] };
    let placed: Placed | undefined =
      this.#grade === 'hard' || !withAlcove ? none : this.#digAlcove(wayOut, this.#grade);
    while (placed && placed.gems.length < GEMS) {
      const walker = new ProofWalker(placed.level);
      walker.walk(this.#gemGrade);
      placed = this.#addGem(
        placed,
        walker.entered.flatMap((cell) => walker.prover.sides[cell]),
      );
    }
    return placed && this.#polish(placed);
  }

  #digAlcove(wayOut: Level, grade: AlcoveSearch['grade']): Placed | undefined {
    const search: AlcoveSearch = {
      grade,
      isWanted: (cell) => this.#offTheWay[cell] > 0 && this.#offTheWay[cell] < MAX_OFF_THE_WAY,
      spare: range(area(wayOut)).filter((cell) => this.#offTheWay[cell] > 1),
      holds: (walker) => walker.gradeAt(this.#exit) !== undefined,
      stillHolds: this.#keepsGates,
    };
    for (const { level, walker, mouths } of findAlcoves(wayOut, search, this.#roll)) {
      const { sides } = walker.prover;
      const inReach = new Set(walker.entered.flatMap((cell) => sides[cell]));
      // A gem shows that its tile is safe, so one in the very mouth of an alcove would need no thought.
      const spots = mouths.flatMap((cell) => sides[cell]).filter((cell) => !inReach.has(cell));
      const placed = this.#addGem({ level, gems: [] }, spots, true);
      if (placed) return placed;
    }
    return undefined;
  }

  #addGem({ level, gems, inAlcove }: Placed, cells: readonly Cell[], isAlcove = false): Placed | undefined {
    const spots = [...new Set(cells)].filter((cell) => this.#fits({ level, gems }, cell));
    const choices = shuffled(spots, this.#roll)
      .slice(0, MAX_SPOTS)
      .flatMap((spot) => {
        const placed = {
          level: { ...level, signs: withSign(level.signs, spot, 'G') },
          gems: [...gems, spot],
          inAlcove: isAlcove ? spot : inAlcove,
        };
        if (!this.#isSound(placed)) return [];
        const tour = tourOf(placed.level, this.#gemGrade, area(level));

        return tour.left === 0
          ? [{ ...placed, worth: worthOf(tour) + Math.min(this.#offTheWay[spot], 2) }]
          : [];
      });
    return choices.sort((a, b) => b.worth - a.worth).find((choice) => this.#keepsGates(choice.level));
  }

  /** Moves mines and gems along the whole tour, and keeps what leaves less walking for each deduction. */
  #polish(rough: Placed): Level {
    const roll = this.#roll;
    const cells = range(area(rough.level));
    let best = { ...rough, tour: tourOf(rough.level, this.#gemGrade, cells.length) };
    for (let changes = 0; changes < POLISH_WORK / cells.length; changes++) {
      const { level, gems, tour } = best;
      const spot = pick(neighbours(level, pick(tour.stops, roll)!), roll)!;
      const movable = gems.filter((one) => one !== best.inAlcove);
      const gem = level.signs[spot] === '.' && roll(3) === 0 ? pick(movable, roll) : undefined;
      const others = gems.filter((one) => one !== gem);
      if (gem !== undefined && !this.#fits({ level, gems: others }, spot)) continue;
      const placed =
        gem === undefined
          ? { ...best, level: moveMine(level, spot, cells, roll) }
          : { ...best, level: swapped(level, gem, spot), gems: [...others, spot] };
      if (placed.level === level || !hasVeinsWorthReading(placed.level)) continue;
      const next = tourOf(placed.level, this.#gemGrade, tour.open + 2);
      if (
        next.left === 0 &&
        worthOf(next) >= worthOf(tour) &&
        this.#isSound(placed) &&
        this.#keepsGates(placed.level)
      )
        best = { ...placed, tour: next };
    }
    return best.level;
  }

  #fits({ level, gems }: Placed, cell: Cell): boolean {
    const spacing = Math.min(SPACING, (level.rows + level.cols) / 4);
    return (
      level.signs[cell] === '.' &&
      this.#offTheWay[cell] > 0 &&
      this.#offTheWay[cell] <= MAX_OFF_THE_WAY &&
      !level.rules.veins.some((vein) => vein.includes(cell)) &&
      gems.every((gem) => distance(level, cell, gem) >= spacing)
    );
  }

  /** Whether each gem is a detour from the shortest way that the grade finds, and the alcove is still shut to it. */
  #isSound({ level, gems, inAlcove }: Placed): boolean {
    const walker = new ProofWalker(level);
    walker.prover.enter(this.#start);
    // A gem on ground that is open from the start would be a walk and no more.
    if (gems.some((gem) => walker.prover.uncovered[gem]) || !walker.walk(this.#grade, [this.#exit]))
      return false;
    const costOf = (cell: Cell): number => (walker.gradeAt(cell) && cell !== this.#exit ? 1 : Infinity);
    const [fromStart, toExit] = [this.#start, this.#exit].map((end) =>
      walkCosts(walker.prover.sides, [end], costOf),
    );
    if (gems.some((gem) => fromStart[gem] + toExit[gem] < toExit[this.#start] + MIN_DETOUR)) return false;
    return inAlcove === undefined || !walker.walk(this.#grade, [inAlcove]);
  }
}
