// Edits keep a level well formed: one start, one exit and some floor. Whether it can be won is the solver's to say.
import { type Cell, type Size, area, cellAt, contains, pointOf } from '../grid.ts';
import { USUAL_RULES } from './level-rules.ts';
import { type Level, type Sign, withSign } from './level.ts';

export type EditRefusal = 'keepsEnds' | 'needsFloor';

export function blankLevel(size: Size, seed: number): Level {
  return { ...size, seed, rules: USUAL_RULES, signs: `B${'.'.repeat(area(size) - 2)}E` };
}

/** Painting the start or the exit moves it. */
export function paint(level: Level, cell: Cell, sign: Sign): Level | EditRefusal {
  const was = level.signs[cell];
  if (was === sign) return level;
  if (was === 'B' || was === 'E') return 'keepsEnds';
  const lifted = sign === 'B' || sign === 'E' ? level.signs.replace(sign, '.') : level.signs;
  return withSigns(level, withSign(lifted, cell, sign));
}

/** Grows or crops at the bottom and on the right. A start or an exit that falls off moves in. */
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
  return withSigns({ ...level, ...size }, signs);
}

function withSigns(level: Level, signs: string): Level | EditRefusal {
  return signs.includes('.') ? { ...level, signs } : 'needsFloor';
}
