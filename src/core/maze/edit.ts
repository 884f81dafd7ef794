// Edits keep a level well formed: one start, one exit and some floor. Whether it can be won is the solver's to say.
import { type Cell, type Point, type Size, area, cellAt, contains, pointOf } from '../grid.ts';
import { clamp } from '../math.ts';
import { MAX_VEINS, MAX_WHEELS, VEIN_CELLS, isWall, overlap } from './cave/twists.ts';
import { WHEEL_SIDES, type Wheel, wheelAt } from './cave/wheels.ts';
import { USUAL_RULES, withRules } from './level-rules.ts';
import { type Level, type Sign, withSign } from './level.ts';

export type EditRefusal =
  'keepsEnds' | 'needsFloor' | 'noRoomForWheel' | 'veinOnWall' | 'veinIsFull' | 'tooManyVeins';

export function blankLevel(size: Size, seed: number): Level {
  return { ...size, seed, rules: USUAL_RULES, signs: `B${'.'.repeat(area(size) - 2)}E` };
}

/** Painting the start or the exit moves it. What belongs in a cave buries the level's mines. */
export function paint(level: Level, cell: Cell, sign: Sign): Level | EditRefusal {
  const was = level.signs[cell];
  if (was === sign) return level;
  if (was === 'B' || was === 'E') return 'keepsEnds';
  const lifted = sign === 'B' || sign === 'E' ? level.signs.replace(sign, '.') : level.signs;
  const cleared = isWall(sign) ? outOfVein(level, cell) : level;
  const ruled = sign === 'G' || sign === 'L' ? withRules(cleared, { mines: 'buried' }) : cleared;
  return withSigns(ruled, withSign(lifted, cell, sign));
}

export function addWheel(level: Level, wheel: Wheel): Level | EditRefusal {
  const { wheels } = level.rules;
  const hasRoom =
    fits(level, wheel) && wheels.length < MAX_WHEELS && !wheels.some((other) => overlap(wheel, other));
  return hasRoom ? withRules(level, { mines: 'buried', wheels: [...wheels, wheel] }) : 'noRoomForWheel';
}

export function removeWheel(level: Level, cell: Cell): Level {
  const wheel = wheelAt(level, cell);
  return wheel ? withRules(level, { wheels: level.rules.wheels.filter((other) => other !== wheel) }) : level;
}

/** The smallest wheel on a bare cell. One that is there grows, and goes once it can grow no more. */
export function growWheel(level: Level, cell: Cell): Level | EditRefusal {
  const wheel = wheelAt(level, cell);
  if (!wheel) {
    const [top, left] = pointOf(level, cell);
    return addWheel(level, { top, left, side: WHEEL_SIDES.min });
  }
  const without = removeWheel(level, cell);
  const grown = addWheel(without, { ...wheel, side: wheel.side + 1 });
  return typeof grown === 'string' ? without : grown;
}

/** The square that reaches from one corner toward another. */
export function wheelBetween(from: Point, to: Point): Wheel {
  const span = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1])) + 1;
  const side = clamp(span, WHEEL_SIDES.min, WHEEL_SIDES.max);
  const [top, left] = from.map((at, axis) => (to[axis] < at ? at - side + 1 : at));
  return { top, left, side };
}

/** Adds cells of no vein to the one with this index. The index after the last begins another. */
export function addToVein(level: Level, index: number, cells: readonly Cell[]): Level | EditRefusal {
  const veins = [...level.rules.veins];
  veins[index] = [...(veins[index] ?? []), ...cells].sort((a, b) => a - b);
  if (cells.some((cell) => isWall(level.signs[cell]))) return 'veinOnWall';
  if (veins.length > MAX_VEINS) return 'tooManyVeins';
  return veins[index].length > VEIN_CELLS.max ? 'veinIsFull' : withRules(level, { mines: 'buried', veins });
}

export function outOfVein(level: Level, cell: Cell): Level {
  if (!level.rules.veins.some((vein) => vein.includes(cell))) return level;
  return withVeins(
    level,
    level.rules.veins.map((vein) => vein.filter((other) => other !== cell)),
  );
}

/** Grows or crops at the bottom and on the right. A start or an exit that falls off moves in, and a wheel that is cut goes. */
export function resize(level: Level, size: Size): Level | EditRefusal {
  if (area(size) < 3) return 'needsFloor';
  let signs = Array.from({ length: area(size) }, (_, cell) => {
    const point = pointOf(size, cell);
    return contains(level, point) ? level.signs[cellAt(level, point)] : '.';
  }).join('');
  for (const end of ['B', 'E'].filter((sign) => !signs.includes(sign))) {
    const [row, col] = pointOf(level, level.signs.indexOf(end));
    const cell = cellAt(size, [Math.min(row, size.rows - 1), Math.min(col, size.cols - 1)]);
    const taken = signs[cell] === 'B' || signs[cell] === 'E';
    signs = withSign(signs, taken ? Math.abs(cell - 1) : cell, end);
  }
  const wheels = level.rules.wheels.filter((wheel) => fits(size, wheel));
  const veins = level.rules.veins.map((vein) =>
    vein
      .map((cell) => pointOf(level, cell))
      .filter((point) => contains(size, point))
      .map((point) => cellAt(size, point)),
  );
  return withSigns(withVeins(withRules({ ...level, ...size }, { wheels }), veins), signs);
}

function fits(size: Size, { top, left, side }: Wheel): boolean {
  return (
    side <= WHEEL_SIDES.max &&
    contains(size, [top, left]) &&
    contains(size, [top + side - 1, left + side - 1])
  );
}

/** A vein that has become too short goes. */
function withVeins(level: Level, veins: readonly (readonly Cell[])[]): Level {
  return withRules(level, { veins: veins.filter((vein) => vein.length >= VEIN_CELLS.min) });
}

function withSigns(level: Level, signs: string): Level | EditRefusal {
  return signs.includes('.') ? { ...level, signs } : 'needsFloor';
}
