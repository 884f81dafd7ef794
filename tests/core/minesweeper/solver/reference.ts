// Slow and plain answers to check the solver against. Nothing here uses the solver.
import fc from 'fast-check';
import { type Cell, area, countAround, neighbours } from '../../../../src/core/grid.ts';
import { type Board, fieldOf, layMines } from '../../../../src/core/minesweeper/board.ts';
import { Face, type Position } from '../../../../src/core/minesweeper/position.ts';
import { parsePosition } from '../../../../src/core/minesweeper/notation.ts';
import { dice } from '../../../../src/core/random.ts';

/** `position(2, '1- --')`: rows are parted by spaces. */
export function position(mines: number, rows: string): Position {
  return parsePosition(`mines: ${mines}\n${rows.trim().split(/\s+/).join('\n')}`);
}

export const coveredCells = ({ faces }: Position) => [...faces.keys()].filter((cell) => faces[cell] > 8);

/** Shows the safe cells that `shown` picks, with no flood. */
export function show(board: Board, shown: (cell: Cell) => boolean): Position {
  const mines = new Set(board.mineCells);
  const counts = countAround(board, mines);
  const faces = counts.map((count, cell) => (!mines.has(cell) && shown(cell) ? count : Face.covered));
  return { ...fieldOf(board), faces };
}

export function scattered(rows: number, cols: number, mines: number, percent: number, seed: number) {
  const board = layMines({ rows, cols, mines }, seed % (rows * cols), seed, 'cell');
  const roll = dice(seed, 1);
  return { board, position: show(board, () => roll(100) < percent) };
}

export const smallPositions = fc
  .tuple(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 3, max: 5 }), fc.nat(1e6))
  .map(([rows, cols, seed]) => {
    const mines = 1 + (seed % Math.ceil((rows * cols) / 3));
    return scattered(rows, cols, mines, 25 + (seed % 41), seed).position;
  });

/** Every layout that meets `numbers`, with the right total unless told otherwise. */
export function layouts(seen: Position, numbers?: readonly Cell[], withTotal = true): Set<Cell>[] {
  const clues = numbers ?? [...seen.faces.keys()].filter((cell) => seen.faces[cell] <= 8);
  const around = clues.map((clue) => neighbours(seen, clue));
  const cells = coveredCells(seen).filter((cell) => withTotal || around.flat().includes(cell));
  const found: Set<Cell>[] = [];
  const extend = (mines: Cell[], from: number) => {
    const counts = around.map(
      (near, i) => near.filter((c) => mines.includes(c)).length - seen.faces[clues[i]],
    );
    if (counts.some((over) => over > 0)) return;
    const complete = !withTotal || mines.length === seen.mines;
    if (complete && counts.every((over) => over === 0)) found.push(new Set(mines));
    if (withTotal && complete) return;
    for (let i = from; i < cells.length; i++) extend([...mines, cells[i]], i + 1);
  };
  extend([], 0);
  return found;
}

export const shareWith = (all: Set<Cell>[], cell: Cell) =>
  all.filter((one) => one.has(cell)).length / all.length;

/** How many of the layouts perfect play wins after revealing `cell`. */
export function winsAfter(seen: Position, all: Set<Cell>[], cell: Cell, cells = coveredCells(seen)): number {
  const groups = new Map<number, Set<Cell>[]>();
  for (const layout of all.filter((one) => !one.has(cell))) {
    const number = neighbours(seen, cell).filter((next) => layout.has(next)).length;
    groups.set(number, [...(groups.get(number) ?? []), layout]);
  }
  const rest = cells.filter((other) => other !== cell);
  let wins = 0;
  for (const group of groups.values()) {
    const safe = rest.find((next) => shareWith(group, next) === 0);
    const options = safe === undefined ? rest : [safe];
    wins += group.length === 1 ? 1 : Math.max(...options.map((next) => winsAfter(seen, group, next, rest)));
  }
  return wins;
}

/** Plays a board, revealing a cell only once a search has found no layout with a mine there. */
export function needsNoGuess(board: Board, start: Cell): boolean {
  const mines = new Set(board.mineCells);
  const counts = countAround(board, mines);
  const around = Array.from(counts, (_, cell) => neighbours(board, cell));
  const open = new Set([start]);
  const known = new Map<Cell, number>([[start, 0]]);

  /** Adds what single numbers force. False on a contradiction. */
  const force = (values: Map<Cell, number>, changed: Cell[]) => {
    for (const cell of changed) {
      for (const clue of [cell, ...around[cell]].filter((next) => open.has(next))) {
        const free = around[clue].filter((next) => !values.has(next));
        const need = counts[clue] - around[clue].filter((next) => values.get(next) === 1).length;
        if (need < 0 || need > free.length) return false;
        if (need > 0 && need < free.length) continue;
        for (const next of free) values.set(next, Math.sign(need));
        changed.push(...free);
      }
    }
    return true;
  };
  const fits = (
    before: Map<Cell, number>,
    cell: Cell,
    value: number,
    cells: Cell[],
    whole: boolean,
  ): boolean => {
    const values = new Map(before).set(cell, value);
    if (!force(values, [cell])) return false;
    const next = cells.find((other) => !values.has(other));
    if (next !== undefined) return [0, 1].some((guess) => fits(values, next, guess, cells, whole));
    const left = mines.size - [...values.values()].filter(Boolean).length;
    return !whole || (left >= 0 && left <= area(board) - values.size);
  };
  const linked = (cell: Cell) => {
    const cells = new Set([cell]);
    for (const one of cells) {
      const clues = around[one].filter((next) => open.has(next));
      for (const next of clues.flatMap((clue) => around[clue])) if (!known.has(next)) cells.add(next);
    }
    return [...cells];
  };

  force(known, [start]);
  while (open.size < area(board) - mines.size) {
    let safe = [...known.keys()].filter((cell) => known.get(cell) === 0 && !open.has(cell));
    if (safe.length === 0) {
      const unknown = [...counts.keys()].filter((cell) => !known.has(cell));
      const frontier = unknown.filter((cell) => around[cell].some((next) => open.has(next)));
      const proven =
        frontier.find((cell) => !mines.has(cell) && !fits(known, cell, 1, linked(cell), false)) ??
        unknown.find((cell) => !mines.has(cell) && !fits(known, cell, 1, frontier, true));
      if (proven === undefined) return false;
      safe = [proven];
    }
    for (const cell of safe) {
      open.add(cell);
      known.set(cell, 0);
    }
    force(known, safe);
  }
  return true;
}
