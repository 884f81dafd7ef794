import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mineOdds } from '../../../../src/core/minesweeper/solver/grid-knowledge.ts';
import { bestCell, bestCells } from '../../../../src/core/minesweeper/solver/best-move.ts';
import {
  coveredCells,
  layouts,
  position,
  scattered,
  shareWith,
  smallPositions,
  winsAfter,
} from './reference.ts';

const covered = (rows: number, cols: number) => `${'-'.repeat(cols)} `.repeat(rows);

describe('bestCells', () => {
  it('opens in a corner', () => {
    const { cells, risk } = bestCells(position(10, covered(9, 9)));
    expect(cells).toEqual([0]);
    expect(risk).toBeCloseTo(10 / 81);
  });

  it('gives every safe cell, flagged or not', () => {
    expect(bestCells(position(1, '1-F ---'))).toEqual({ cells: [2, 5], risk: 0 });
  });

  it('says when nothing is left to reveal', () => {
    expect(() => bestCell(position(1, '1-'))).toThrow(expect.objectContaining({ code: 'nothingToReveal' }));
  });

  it('throws on an impossible position even with a safe cell in plain sight', () => {
    expect(() => bestCell(position(2, '0--1-'))).toThrow(
      expect.objectContaining({ code: 'impossibleTotal' }),
    );
  });

  it('plays small positions perfectly', () => {
    const perfect = fc.property(smallPositions, (seen) => {
      const cells = coveredCells(seen);
      const all = layouts(seen);
      fc.pre(cells.length > seen.mines && cells.length < seen.faces.length && all.length <= 40);
      const safe = cells.filter((cell) => shareWith(all, cell) === 0);
      const best = bestCells(seen);
      expect(best.risk).toBeCloseTo(shareWith(all, best.cells[0]), 11);
      if (safe.length > 0) return void expect(best.cells).toEqual(safe);
      const most = Math.max(...cells.map((cell) => winsAfter(seen, all, cell)));
      expect(winsAfter(seen, all, best.cells[0])).toBe(most);
      if (best.isSolved) expect(best.wins).toBe(most / all.length);
    });
    fc.assert(perfect, { seed: 3, numRuns: 500 });
  });

  it('takes a coin flip that cannot be avoided before safer guesses', () => {
    // Every cell that could tell the first two of the left edge apart is open or a mine.
    const seen = position(18, `-11------ -44------ --------- ${covered(6, 9)}`);
    const { cells, risk } = bestCells(seen);
    expect(risk).toBeCloseTo(0.5);
    expect([0, 9]).toContain(cells[0]);
  });

  it('guesses near the lowest risk, and the same whatever was asked before', () => {
    const seen = position(99, `1${covered(16, 30).slice(1)}`);
    const first = bestCells(seen);
    bestCells(position(10, `2${covered(9, 9).slice(1)}`));
    expect(bestCells(seen)).toEqual(first);
    expect(first.risk).toBeCloseTo(98 / 476);
  });

  it('answers on a position too large to count', () => {
    const { board, position: seen } = scattered(60, 60, 1000, 35, 1);
    expect(mineOdds(seen).exact).toBe(false);
    expect(bestCells(seen).cells.filter((cell) => board.mineCells.includes(cell))).toEqual([]);
  });
});
