import { prove } from '../../deduction/analyse.ts';
import { type Count, Knowledge, MINE, UNKNOWN } from '../../deduction/knowledge.ts';
import { GRADES } from '../../grade.ts';
import { type Cell, area, countAround, neighbourTable, neighbours } from '../../grid.ts';
import { type Bonus, type Level, cellsWith, isBonus, withSign } from '../level.ts';
import { EMPTY_BAG } from '../step.ts';
import { spreadZeros } from './cover.ts';

const NO_COUNT = 9;

/** A buried level as a walker of the target's search has left it. Entering a cell gives a new one. */
export class Board {
  readonly signs: string;
  /** The bonuses still on it. */
  readonly lying: Record<Bonus, number>;
  /** The cells of those that are not, in reading order. */
  readonly picked: string;
  uncovered = 0;
  readonly #level: Level;
  readonly #counts: Uint8Array;
  readonly #faces: Uint8Array;
  /** The states of a `Knowledge`. They are handed on, so that nothing is proven twice. */
  #proven: Uint8Array;
  #gradesTried = 0;
  readonly #next = new Map<Cell, Board>();

  static of(level: Level): Board {
    const counts = countAround(level, cellsWith(level, '!'));
    const faces = counts.map((count, cell) => (level.signs[cell] === '#' ? count : NO_COUNT));
    return new Board(level, level.signs, counts, faces, new Uint8Array(area(level)));
  }

  private constructor(
    level: Level,
    signs: string,
    counts: Uint8Array,
    faces: Uint8Array,
    proven: Uint8Array,
    alike?: Board,
  ) {
    this.signs = signs;
    this.#level = level;
    this.#counts = counts;
    this.#faces = faces;
    this.#proven = proven;
    this.lying = alike?.lying ?? { ...EMPTY_BAG };
    this.picked = alike?.picked ?? '';
    for (let cell = 0; !alike && cell < signs.length; cell++) {
      const sign = signs[cell];
      if (isBonus(sign)) this.lying[sign]++;
      else if (isBonus(level.signs[cell])) this.picked += ` ${cell}`;
    }
  }

  isSame(other: Board): boolean {
    if (other === this) return true;
    if (other.uncovered !== this.uncovered || other.signs !== this.signs) return false;
    return other.#faces.every((face, cell) => face === this.#faces[cell]);
  }

  /** Whether the player can know what the cell holds. */
  isProven(cell: Cell): boolean {
    if (!'.!'.includes(this.signs[cell]) || this.#faces[cell] !== NO_COUNT) return true;
    if (this.#proven[cell] !== UNKNOWN || this.#gradesTried === GRADES.length)
      return this.#proven[cell] !== UNKNOWN;
    const around = neighbourTable(this.#level);
    const counts: Count[] = [];
    const knownSafe: Cell[] = [];
    const knownMines: Cell[] = [];
    let mines = 0;
    for (let other = 0; other < this.signs.length; other++) {
      const sign = this.signs[other];
      if (sign === '!') mines++;
      if (this.#faces[other] !== NO_COUNT) {
        counts.push({ cells: around[other], mines: this.#faces[other] });
        knownSafe.push(other);
      } else if (this.#proven[other] === MINE) knownMines.push(other);
      else if (this.#proven[other] !== UNKNOWN || (sign !== '.' && sign !== '!')) knownSafe.push(other);
    }
    const knowledge = new Knowledge({ cells: around.length, counts, knownSafe, knownMines, mines });
    while (knowledge.state[cell] === UNKNOWN && this.#gradesTried < GRADES.length)
      prove(knowledge, GRADES[this.#gradesTried++]);
    this.#proven = knowledge.state;
    return this.#proven[cell] !== UNKNOWN;
  }

  entered(cell: Cell): Board {
    if (this.#faces[cell] !== NO_COUNT && '.BE'.includes(this.signs[cell])) return this;
    if (!this.#next.has(cell)) this.#next.set(cell, this.#uncover(cell));
    return this.#next.get(cell)!;
  }

  #uncover(cell: Cell): Board {
    const level = this.#level;
    const sign = this.signs[cell];
    const signs = '.BE'.includes(sign) ? this.signs : withSign(this.signs, cell, '.');
    const counts = sign === '!' ? this.#counts.slice() : this.#counts;
    const faces = this.#faces.slice();
    const board = new Board(level, signs, counts, faces, this.#proven, isBonus(sign) ? undefined : this);
    board.uncovered = this.uncovered + Number(faces[cell] === NO_COUNT);
    faces[cell] = counts[cell];
    const waiting = [cell];
    for (const next of sign === '!' ? neighbours(level, cell) : []) {
      counts[next]--;
      if (faces[next] === NO_COUNT) continue;
      faces[next]--;
      if (signs[next] !== '#') waiting.push(next);
    }
    spreadZeros(
      waiting,
      (from) => (counts[from] === 0 ? neighbours(level, from) : []),
      (next) => {
        if (faces[next] !== NO_COUNT) return false;
        faces[next] = counts[next];
        board.uncovered++;
        return true;
      },
    );
    return board;
  }
}
