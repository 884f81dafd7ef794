// The first draft of a buried level, and the small changes by which the generator improves it. A draft is open
// ground with a few short walls: corridors would give too much away, since every wall shows a count.
import type { Grade } from '../../../grade.ts';
import {
  type Cell,
  DIRECTIONS,
  type Size,
  area,
  beside,
  distance,
  neighbours,
  pointOf,
} from '../../../grid.ts';
import { type Dice, pick, pickToFront } from '../../../random.ts';
import { clamp, range } from '../../../math.ts';
import { USUAL_RULES, levelRules, withRules } from '../../level-rules.ts';
import { type Level, cellsWith, swapped, withSign } from '../../level.ts';
import { MAX_VEINS, type Twist, tilesInLight, twistsOf } from '../twists.ts';
import { TurnTable, type Wheel, cellsNearWheels, cellsOfWheel, wheelAt } from '../wheels.ts';

/** In percent of the cells. */
const WALLS = 9;
const MINES: Record<Grade, number> = { easy: 23, normal: 26, hard: 27 };
/** A wheel shows each tile to many counts, so its ground must be denser to keep any secret. */
const MINES_ON_WHEELS = 36;
/** The cells of board for each lantern, vein and wheel. */
const CELLS_FOR: Record<Twist, number> = { lanterns: 32, veins: 45, wheels: 75 };

/** The steps from the start within which the generator builds the gate that needs a wheel. */
const FIRST_WHEEL_WITHIN = 9;
const VEIN_LENGTH = { least: 3, most: 6 };

export interface CavePlan extends Size {
  readonly grade: Grade;
  readonly twists: readonly Twist[];
  /** One letter a bonus. */
  readonly bonuses: string;
  /** On a small board, the usual walls and mines may leave too little to work out. */
  readonly isCramped: boolean;
}

/** Nothing if there was no room for a twist. */
export function draftCave(plan: CavePlan, roll: Dice): Level | undefined {
  const { rows, cols, grade, twists } = plan;
  const howMany = (twist: Twist): number =>
    twists.includes(twist) ? Math.max(Math.round(area(plan) / CELLS_FOR[twist]), 1) : 0;
  const [start, exit] = chooseEnds(plan, roll);
  const wheels = layWheels(plan, start, exit, howMany('wheels'), roll);
  const rules = levelRules({ ...USUAL_RULES, mines: 'buried', wheels });
  const board = { rows, cols, rules };
  const signs = range(area(plan)).map((cell): string => (cell === start ? 'B' : cell === exit ? 'E' : '.'));
  const doorstep = neighbours(plan, start);
  const free = (isWanted: (cell: Cell) => boolean = () => true): Cell[] =>
    range(area(plan)).filter((cell) => signs[cell] === '.' && !doorstep.includes(cell) && isWanted(cell));
  const scatter = (cells: Cell[], put: string): void => {
    const count = Math.min(put.length, cells.length);
    pickToFront(cells, count, roll);
    for (let i = 0; i < count; i++) signs[cells[i]] = put[i];
  };

  // A wall beside a wheel would read all of it for a player who only stood and watched.
  const nearWheels = new Set(cellsNearWheels(board));
  layWalls(
    plan,
    signs,
    free((cell) => !nearWheels.has(cell)),
    Math.round(plan.isCramped ? 0 : (area(plan) * WALLS) / 100),
    roll,
  );
  scatter(free(), 'L'.repeat(howMany('lanterns')) + plan.bonuses);
  for (const isOnWheel of [true, false]) {
    const cells = free((cell) => (wheelAt(board, cell) !== undefined) === isOnWheel);
    const percent = isOnWheel ? MINES_ON_WHEELS : MINES[grade] + (plan.isCramped ? 4 : 0);
    scatter(cells, '!'.repeat(Math.round((cells.length * percent) / 100)));
  }
  const veins = Math.min(howMany('veins'), MAX_VEINS);
  let level: Level = { ...board, signs: signs.join('') };
  for (let vein = 0; vein < 4 * veins && level.rules.veins.length < veins; vein++)
    level = withVein(level, level.rules.veins.length, pick(free(), roll), roll);
  return twistsOf(level).length === twists.length ? level : undefined;
}

/** Swaps a cell at or beside `spot` with one of the other kind, mine for floor: a near one, or one of `far`. */
export function moveMine(level: Level, spot: Cell, far: readonly Cell[], roll: Dice): Level {
  const { signs } = level;
  const doorstep = neighbours(level, signs.indexOf('B'));
  const among = (cells: readonly Cell[], wanted: string): Cell | undefined =>
    pick(
      cells.filter((cell) => wanted.includes(signs[cell]) && !doorstep.includes(cell)),
      roll,
    );
  const cell = among(roll(2) === 0 ? [spot] : neighbours(level, spot), '.!');
  if (cell === undefined) return level;
  const kind = signs[cell] === '!' ? '.' : '!';
  const other = among(roll(2) === 0 ? neighbours(level, cell) : far, kind);
  return other === undefined ? level : swapped(level, cell, other);
}

export function addMine(level: Level, cell: Cell): Level {
  const isFree = level.signs[cell] === '.' && !neighbours(level, cell).includes(level.signs.indexOf('B'));
  return isFree ? { ...level, signs: withSign(level.signs, cell, '!') } : level;
}

/** Takes some of the mines at and around `spot` off the board. */
export function clearMines(level: Level, spot: Cell, roll: Dice): Level {
  const mines = [spot, ...neighbours(level, spot)].filter((cell) => level.signs[cell] === '!' && roll(3) > 0);
  return { ...level, signs: mines.reduce((signs, cell) => withSign(signs, cell, '.'), level.signs) };
}

/** Moves a lantern to where its light falls on `spot`. */
export function moveLantern(level: Level, spot: Cell, roll: Dice): Level {
  const { signs, rules } = level;
  const inLight = tilesInLight(level, new TurnTable(level), spot, 0);
  const fits = (cell: Cell): boolean =>
    signs[cell] === '.' &&
    !rules.veins.some((vein) => vein.includes(cell)) &&
    neighbours(level, cell).every((next) => !'BEL'.includes(signs[next]));
  const to = pick(inLight.filter(fits), roll);
  return to === undefined ? level : swapped(level, pick(cellsWith(level, 'L'), roll)!, to);
}

/** Lays vein number `index` anew, as a winding line from `spot`. It touches no other vein, so each is seen as one. */
export function withVein(level: Level, index: number, spot: Cell | undefined, roll: Dice): Level {
  const others = level.rules.veins.filter((_, other) => other !== index);
  const taken = new Set(others.flat().flatMap((cell) => [cell, ...neighbours(level, cell)]));
  const fits = (cell: Cell | undefined): cell is Cell =>
    cell !== undefined && '.!'.includes(level.signs[cell]) && !taken.has(cell);
  if (!fits(spot)) return level;
  const vein = [spot];
  const length = VEIN_LENGTH.least + roll(VEIN_LENGTH.most - VEIN_LENGTH.least + 1);
  for (let tries = 0; vein.length < length && tries < 4 * length; tries++) {
    if (roll(3) === 0) vein.reverse();
    const next = beside(level, vein.at(-1)!, pick(DIRECTIONS, roll)!);
    if (fits(next) && !vein.includes(next) && wheelAt(level, next) === wheelAt(level, spot)) vein.push(next);
  }
  vein.sort((a, b) => a - b);
  const changed = withRules(level, { veins: others.toSpliced(index, 0, vein) });
  return vein.length >= VEIN_LENGTH.least && hasVeinsWorthReading(changed) ? changed : level;
}

/** A vein that is all mines or none would be read without a thought. */
export function hasVeinsWorthReading({ signs, rules }: Level): boolean {
  return rules.veins.every((vein) => new Set(vein.map((cell) => signs[cell])).size > 1);
}

/** The start is on the rim, and the exit anywhere far from it. */
function chooseEnds(size: Size, roll: Dice): [start: Cell, exit: Cell] {
  const cells = range(area(size));
  const isFar = (from: Cell, to: Cell): boolean =>
    3 * distance(size, from, to) >= 2 * (size.rows + size.cols - 1);
  const corners = [0, size.cols - 1, area(size) - size.cols, area(size) - 1];
  const rim = cells.filter((cell) => neighbours(size, cell).length < 8);
  const starts = rim.filter((cell) => corners.some((corner) => isFar(cell, corner)));
  const start = pick(starts, roll)!;
  const exits = cells.filter((cell) => isFar(start, cell));
  return [start, pick(exits, roll)!];
}

/** Spread along the way from start to exit, where they cannot simply be walked round. */
function layWheels(size: Size, start: Cell, exit: Cell, count: number, roll: Dice): Wheel[] {
  const wheels: Wheel[] = [];
  const [from, to] = [pointOf(size, start), pointOf(size, exit)];
  const narrow = Math.min(size.rows, size.cols);
  for (let tries = 0; wheels.length < count && tries < 30 * count; tries++) {
    const side = narrow < 6 ? 2 + roll(2) : narrow >= 9 && roll(4) === 0 ? 4 : 3;
    const even = (wheels.length + 1.4) / (count + 1.2);
    const along = wheels.length > 0 ? even : Math.min(even, FIRST_WHEEL_WITHIN / distance(size, start, exit));
    const place = (axis: 0 | 1, length: number): number => {
      const spread = 1 + Math.floor(tries / 10) + (wheels.length > 2 ? narrow >> 2 : 0);
      const first =
        Math.round(from[axis] + (to[axis] - from[axis]) * along - (side - 1) / 2) +
        roll(2 * spread + 1) -
        spread;
      return clamp(first, 0, length - side);
    };
    const wheel = { top: place(0, size.rows), left: place(1, size.cols), side };
    const rim = cellsOfWheel(size, wheel, 1);
    const isClear = !rim.includes(start) && !cellsOfWheel(size, wheel).includes(exit);
    if (isClear && wheels.every((other) => !cellsOfWheel(size, other).some((cell) => rim.includes(cell))))
      wheels.push(wheel);
  }
  return wheels;
}

/** Walls of 2 to 4 cells that touch no other, so that none closes off any ground. */
function layWalls(size: Size, signs: string[], free: Cell[], count: number, roll: Dice): void {
  const fits = (cell: Cell | undefined): cell is Cell =>
    cell !== undefined && free.includes(cell) && neighbours(size, cell).every((next) => signs[next] === '.');
  for (let laid = 0, tries = 0; laid < count && tries < area(size); tries++) {
    const [direction, length] = [roll(2) === 0 ? ('s' as const) : ('d' as const), 2 + roll(3)];
    const wall: Cell[] = [];
    let cell = pick(free, roll);
    for (; fits(cell) && wall.length < length; cell = beside(size, cell, direction)) wall.push(cell);
    if (wall.length < 2) continue;
    for (const part of wall) signs[part] = '#';
    laid += wall.length;
  }
}
