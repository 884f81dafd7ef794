import { type Cell, type Size, area, checkSize, neighbours } from '../grid.ts';
import { Problem } from '../problem.ts';
import { dice, pickToFront } from '../random.ts';

/** A board before its mines are laid. */
export interface Field extends Size {
  readonly mines: number;
}

export interface Board extends Size {
  /** In reading order. */
  readonly mineCells: readonly Cell[];
}

export const LEVELS = {
  beginner: { rows: 9, cols: 9, mines: 10 },
  intermediate: { rows: 16, cols: 16, mines: 40 },
  expert: { rows: 16, cols: 30, mines: 99 },
} as const satisfies Record<string, Field>;

export type LevelName = keyof typeof LEVELS;
export const LEVEL_NAMES = Object.keys(LEVELS) as LevelName[];

/** What the first reveal keeps free of mines: the cell and its neighbours, or the cell alone. */
export type Safe = 'area' | 'cell';

export function levelOf({ rows, cols, mines }: Field): LevelName | undefined {
  return LEVEL_NAMES.find(
    (name) => LEVELS[name].rows === rows && LEVELS[name].cols === cols && LEVELS[name].mines === mines,
  );
}

export function fieldOf({ rows, cols, mineCells }: Board): Field {
  return { rows, cols, mines: mineCells.length };
}

export function checkField(field: Field): void {
  checkSize(field);
  const { rows, cols, mines } = field;
  if (!Number.isInteger(mines) || mines < 0 || mines >= area(field)) {
    throw new Problem('badMineCount', { rows, cols, mines, max: area(field) - 1 });
  }
}

/** The cells that may hold a mine after a first reveal at `start`. */
export function allowedCells(field: Field, start: Cell, safe: Safe): Cell[] {
  const opening = [start, ...neighbours(field, start)];
  const kept = safe === 'area' && field.mines <= area(field) - opening.length ? opening : [start];
  const isKept = new Uint8Array(area(field));
  for (const cell of kept) isKept[cell] = 1;
  const allowed: Cell[] = [];
  for (let cell = 0; cell < isKept.length; cell++) if (!isKept[cell]) allowed.push(cell);
  return allowed;
}

/** Lays mines evenly over `cells`, which it reorders. Links rely on the result for each seed. */
export function scatter({ rows, cols, mines }: Field, cells: Cell[], seed: number, round = 0): Board {
  pickToFront(cells, mines, dice(seed, round));
  return { rows, cols, mineCells: cells.slice(0, mines).sort((a, b) => a - b) };
}

export function layMines(field: Field, start: Cell, seed: number, safe: Safe = 'area'): Board {
  return scatter(field, allowedCells(field, start, safe), seed);
}

/** 1 where a mine lies. */
export function mineMap(board: Board): Uint8Array {
  const map = new Uint8Array(area(board));
  for (const cell of board.mineCells) map[cell] = 1;
  return map;
}
