// The first draft of a buried level: open ground from corner to corner, with short straight walls.
// Corridors would give too much away, since every wall shows a count.
import type { Grade } from '../../grade.ts';
import { type Cell, type Size, area, beside, cellAt, neighbours, pointOf } from '../../grid.ts';
import { type Dice, pickToFront } from '../../random.ts';
import { USUAL_RULES, levelRules } from '../level-rules.ts';
import type { Level } from '../level.ts';

/** In percent of the cells. */
const SHARES: Record<Grade, { walls: number; mines: number }> = {
  easy: { walls: 14, mines: 19 },
  normal: { walls: 11, mines: 22 },
  hard: { walls: 10, mines: 23 },
};

export interface Draft {
  readonly level: Level;
  readonly start: Cell;
  readonly exit: Cell;
  /** For the plain way and for the way past the bonuses, 1 on the cells that it must keep off. */
  readonly otherSides: readonly [Uint8Array, Uint8Array];
}

export function draftGround(size: Size, grade: Grade, bonuses: string, roll: Dice): Draft {
  const { rows, cols } = size;
  const [rising, side] = [roll(2) === 1, roll(2) === 1 ? 1 : -1];
  const start = cellAt(size, [rising ? rows - 1 : 0, 0]);
  const exit = cellAt(size, [rising ? 0 : rows - 1, cols - 1]);
  // In percent: how far along the diagonal a cell lies, and how far off it toward the bonuses.
  const places = Array.from({ length: area(size) }, (_, cell) => {
    const [row, col] = pointOf(size, cell);
    const down = Math.round((100 * (rising ? rows - 1 - row : row)) / (rows - 1));
    const across = Math.round((100 * col) / (cols - 1));
    return { along: (down + across) / 2, off: side * (down - across) };
  });

  const signs: string[] = places.map(() => '.');
  signs[start] = 'B';
  signs[exit] = 'E';
  const doorstep = neighbours(size, start);
  const freeCells = (): Cell[] =>
    [...signs.keys()].filter((cell) => signs[cell] === '.' && !doorstep.includes(cell));
  const scatter = (cells: Cell[], put: string): void => {
    const count = Math.min(put.length, cells.length);
    pickToFront(cells, count, roll);
    for (let i = 0; i < count; i++) signs[cells[i]] = put[i];
  };
  const share = (percent: number): number => Math.round((area(size) * percent) / 100);

  layWalls(size, signs, freeCells(), share(SHARES[grade].walls), roll);
  scatter(
    freeCells().filter((cell) => places[cell].off > 15 && Math.abs(places[cell].along - 45) < 28),
    bonuses,
  );
  scatter(freeCells(), '!'.repeat(share(SHARES[grade].mines)));

  const barred = (toward: number): Uint8Array =>
    Uint8Array.from(places, ({ along, off }) => Number(Math.abs(along - 50) <= 10 && toward * off > -10));
  const level = { ...size, signs: signs.join(''), rules: levelRules({ ...USUAL_RULES, mines: 'buried' }) };
  return { level, start, exit, otherSides: [barred(1), barred(-1)] };
}

/** Walls of 2 to 4 cells that touch no other, so that none closes off any ground. */
function layWalls(size: Size, signs: string[], free: Cell[], count: number, roll: Dice): void {
  const fits = (cell: Cell | undefined): cell is Cell =>
    cell !== undefined && free.includes(cell) && neighbours(size, cell).every((next) => signs[next] === '.');
  for (let laid = 0, tries = 0; laid < count && tries < area(size); tries++) {
    const [direction, length] = [roll(2) === 0 ? ('s' as const) : ('d' as const), 2 + roll(3)];
    const wall: Cell[] = [];
    let cell: Cell | undefined = free[roll(free.length)];
    for (; fits(cell) && wall.length < length; cell = beside(size, cell, direction)) wall.push(cell);
    if (wall.length < 2) continue;
    for (const part of wall) signs[part] = '#';
    laid += wall.length;
  }
}
