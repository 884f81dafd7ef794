// Puts three gems beside a finished way out. The first lies in a pocket that only the next grade opens. Such
// pockets are rare, so mines are moved along the rim of what the grade reaches until there is one.
import { GRADES, type Grade } from '../../grade.ts';
import { type Cell, type Size, area, distance } from '../../grid.ts';
import { type Dice, pickToFront } from '../../random.ts';
import { range } from '../../range.ts';
import { ProofWalker } from '../buried/grade.ts';
import { walkCosts } from '../buried/steps.ts';
import { type Level, withSign } from '../level.ts';
import { moveMine, pick } from './draft.ts';
import { tourOf, worthOf } from './tour.ts';

const GEMS = 3;
/** The fewest steps that fetching a gem adds to the way out. */
const MIN_DETOUR = 2;
/** In rows apart plus columns apart. */
const MAX_OFF_THE_WAY = 4;
const SPACING = 4;
const MAX_CHANGES = 400;
/** The spots tried for a gem. It gets the one that makes the best tour. */
const MAX_SPOTS = 16;

interface Placed {
  readonly level: Level;
  /** The first is the one in the pocket. */
  readonly gems: readonly Cell[];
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

  lay(wayOut: Level): Level | undefined {
    let placed = this.#gemGrade === this.#grade ? { level: wayOut, gems: [] } : this.#digPocket(wayOut);
    while (placed && placed.gems.length < GEMS) {
      const walker = new ProofWalker(placed.level);
      walker.walk(this.#gemGrade);
      placed = this.#addGem(
        placed,
        walker.entered.flatMap((cell) => walker.prover.sides[cell]),
      );
    }
    return placed?.level;
  }

  #digPocket(wayOut: Level): Placed | undefined {
    const roll = this.#roll;
    const isNear = (cell: Cell): boolean =>
      this.#offTheWay[cell] > 0 && this.#offTheWay[cell] <= MAX_OFF_THE_WAY;
    const near = range(area(wayOut)).filter(isNear);
    const aside = range(area(wayOut)).filter((cell) => this.#offTheWay[cell] > 1);
    let [kept, rim] = [wayOut, near];
    for (let changes = 0; changes < MAX_CHANGES; changes++) {
      const level = changes === 0 ? kept : moveMine(kept, pick(rim, roll) ?? this.#exit, aside, roll);
      if (changes > 0 && level === kept) continue;
      const walker = new ProofWalker(level);
      walker.walk(this.#grade);
      if (
        !walker.gradeAt(this.#exit) ||
        (!walker.edge.some(isNear) && rim !== near) ||
        !this.#keepsGates(level)
      )
        continue;
      [kept, rim] = [level, walker.edge.some(isNear) ? walker.edge.filter(isNear) : near];

      const {
        entered,
        prover: { sides },
      } = walker;
      const inReach = new Set(entered.flatMap((cell) => sides[cell]));
      const before = entered.length;
      walker.walk(this.#gemGrade);
      // A gem shows that its tile is safe, so one in the very mouth of a pocket would need no thought.
      const spots = entered
        .slice(before)
        .flatMap((cell) => sides[cell])
        .filter((cell) => !inReach.has(cell));
      const placed = this.#addGem({ level, gems: [] }, spots);
      if (placed) return placed;
    }
    return undefined;
  }

  #addGem({ level, gems }: Placed, cells: readonly Cell[]): Placed | undefined {
    const fits = (cell: Cell): boolean =>
      level.signs[cell] === '.' &&
      this.#offTheWay[cell] > 0 &&
      this.#offTheWay[cell] <= MAX_OFF_THE_WAY &&
      !level.rules.veins.some((vein) => vein.includes(cell)) &&
      distance(level, cell, this.#start) > 2 &&
      gems.every((gem) => distance(level, cell, gem) >= SPACING);
    const along = (cell: Cell): number =>
      distance(level, this.#start, cell) - distance(level, cell, this.#exit);
    const spots = [...new Set(cells)].filter(fits);
    pickToFront(spots, spots.length, this.#roll);
    const choices = spots.slice(0, MAX_SPOTS).flatMap((spot) => {
      const placed = { level: { ...level, signs: withSign(level.signs, spot, 'G') }, gems: [...gems, spot] };
      if (!this.#isSound(placed)) return [];
      const tour = tourOf(
        placed.level,
        this.#gemGrade,
        placed.gems.toSorted((a, b) => along(a) - along(b)),
      );
      return tour.left === 0
        ? [{ ...placed, worth: worthOf(tour) + Math.min(this.#offTheWay[spot], 2) }]
        : [];
    });
    return choices.sort((a, b) => b.worth - a.worth).find((choice) => this.#keepsGates(choice.level));
  }

  /** Whether each gem is a detour from the shortest way that the grade finds, and the pocket is still shut to it. */
  #isSound({ level, gems }: Placed): boolean {
    const walker = new ProofWalker(level);
    walker.walk(this.#grade, [this.#exit]);
    const costOf = (cell: Cell): number => (walker.gradeAt(cell) && cell !== this.#exit ? 1 : Infinity);
    const [fromStart, toExit] = [this.#start, this.#exit].map((end) =>
      walkCosts(walker.prover.sides, [end], costOf),
    );
    if (gems.some((gem) => fromStart[gem] + toExit[gem] < toExit[this.#start] + MIN_DETOUR)) return false;
    return this.#gemGrade === this.#grade || !walker.walk(this.#grade, [gems[0]]);
  }
}
