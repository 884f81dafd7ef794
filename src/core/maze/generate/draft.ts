// Every daily maze depends on every roll in this file, so what it draws must never change.
import { type Cell, DIRECTIONS, type Size, area, beside, cellAt, pointOf } from '../../grid.ts';
import { type Dice, pick, pickToFront } from '../../random.ts';
import type { Sign } from '../level.ts';

export interface Recipe extends Size {
  /** The percentage of the floor that is mines. */
  readonly mines: number;
  readonly bonuses: string;
  /** The percentage of the walls between two corridors that is opened, to make loops. */
  readonly openings: number;
}

/** The signs of a braided maze from corner to corner: a depth-first maze with some walls opened. */
export function draftMaze(recipe: Recipe, roll: Dice): string {
  // Corridors and walls alternate, which takes odd sides.
  const odd = { rows: (recipe.rows - 1) | 1, cols: (recipe.cols - 1) | 1 };
  const corridors = carve(odd, roll);
  braid(corridors, recipe.openings, roll);
  const signs = stretch(odd, corridors, recipe, roll);
  signs[0] = 'B';
  signs[signs.length - 1] = 'E';

  const floor = cellsWhere(signs, (cell) => signs[cell] === '.');
  const items = recipe.bonuses + '!'.repeat(Math.round((floor.length * recipe.mines) / 100));
  pickToFront(floor, items.length, roll);
  [...items].forEach((sign, index) => (signs[floor[index]] = sign as Sign));
  return signs.join('');
}

function carve(size: Size, roll: Dice): Sign[] {
  const signs = Array.from({ length: area(size) }, (): Sign => '#');
  const path = [cellAt(size, [2 * roll((size.rows + 1) / 2), 2 * roll((size.cols + 1) / 2)])];
  signs[path[0]] = '.';
  while (path.length > 0) {
    const cell = path.at(-1)!;
    const doors = DIRECTIONS.flatMap((direction) => beside(size, cell, direction) ?? []).filter(
      (door) => signs[2 * door - cell] === '#',
    );
    if (doors.length === 0) {
      path.pop();
      continue;
    }
    const door = pick(doors, roll)!;
    signs[door] = signs[2 * door - cell] = '.';
    path.push(2 * door - cell);
  }
  return signs;
}

function braid(signs: Sign[], percent: number, roll: Dice): void {
  // With odd sides, the cells between two junctions are just those with an odd index.
  const shut = cellsWhere(signs, (cell) => signs[cell] === '#' && cell % 2 === 1);
  const count = Math.max(Math.round((shut.length * percent) / 100), 2);
  pickToFront(shut, count, roll);
  for (const door of shut.slice(0, count)) signs[door] = '.';
}

/** Makes up an even side by doubling one row or column of walls, which keeps corridors one cell wide. */
function stretch(from: Size, signs: readonly Sign[], to: Size, roll: Dice): Sign[] {
  const doubled = (side: 'rows' | 'cols'): number =>
    to[side] === from[side] ? Infinity : 1 + 2 * roll((from[side] - 1) / 2);
  const [doubledRow, doubledCol] = [doubled('rows'), doubled('cols')];
  return Array.from({ length: area(to) }, (_, cell) => {
    const [row, col] = pointOf(to, cell);
    return signs[cellAt(from, [row > doubledRow ? row - 1 : row, col > doubledCol ? col - 1 : col])];
  });
}

function cellsWhere(signs: readonly Sign[], isWanted: (cell: Cell) => boolean): Cell[] {
  return [...signs.keys()].filter(isWanted);
}
