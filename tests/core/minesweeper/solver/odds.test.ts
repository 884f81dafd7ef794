import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mineOdds } from '../../../../src/core/minesweeper/solver/grid-knowledge.ts';
import { Face } from '../../../../src/core/minesweeper/position.ts';
import { coveredCells, layouts, position, scattered, shareWith, smallPositions } from './reference.ts';

const sum = (odds: Float64Array) => odds.reduce((total, chance) => total + (chance || 0), 0);
const problem = (code: string, details: object) => expect.objectContaining({ code, details });

describe('mineOdds', () => {
  it('weighs layouts by the mines that they leave for the rest', () => {
    const { odds, exact } = mineOdds(position(2, '-1-1----'));
    expect(exact).toBe(true);
    expect([...odds].map((chance) => +chance.toFixed(12))).toEqual([
      0.25,
      NaN,
      0.75,
      NaN,
      0.25,
      0.25,
      0.25,
      0.25,
    ]);
  });

  it('takes no flag as evidence', () => {
    expect(mineOdds(position(1, 'F1-')).odds).toEqual(Float64Array.of(0.5, NaN, 0.5));
  });

  it('agrees with brute force, exactly so on certain cells', () => {
    const agrees = fc.property(smallPositions, (seen) => {
      const all = layouts(seen);
      const { odds, exact } = mineOdds(seen);
      expect(exact).toBe(true);
      for (const cell of coveredCells(seen)) {
        const expected = shareWith(all, cell);
        if (expected === 0 || expected === 1) expect(odds[cell]).toBe(expected);
        else expect(odds[cell]).toBeCloseTo(expected, 11);
      }
    });
    fc.assert(agrees, { seed: 1, numRuns: 600 });
  });

  it('throws on just those positions that have no layout', () => {
    const agrees = fc.property(smallPositions, fc.nat(), fc.nat(4), (seen, place, number) => {
      seen.faces[place % seen.faces.length] = number;
      if (layouts(seen).length === 0) expect(() => mineOdds(seen)).toThrow(/impossible/);
      else expect(sum(mineOdds(seen).odds)).toBeCloseTo(seen.mines, 9);
    });
    fc.assert(agrees, { seed: 2, numRuns: 600 });
  });

  it('names the cause of an impossible position', () => {
    expect(() => mineOdds(position(3, '--- --4'))).toThrow(
      problem('impossibleNumber', { number: 4, row: 1, col: 2 }),
    );
    expect(() => mineOdds(position(0, '01 00'))).toThrow(
      problem('impossibleNumber', { number: 1, row: 0, col: 1 }),
    );
    expect(() => mineOdds(position(2, '1- --'))).toThrow(problem('impossibleTotal', { mines: 2 }));
  });

  it('never rounds a faint chance to certainty', () => {
    // Along this strip, a mine can serve two 1s, and there are so few mines that nearly each must.
    const strip = Array.from({ length: 255 }, (_, col) => (col % 2 ? '1' : '-')).join('');
    const seen = position(70, `${strip} ${`${'-'.repeat(255)} `.repeat(254)}`);
    const { odds, exact } = mineOdds(seen);
    expect(exact).toBe(true);
    expect(Math.min(...odds.filter((chance) => chance > 0))).toBeLessThan(1e-3);
    expect(coveredCells(seen).filter((cell) => odds[cell] === 0 || odds[cell] === 1)).toEqual([]);
    expect(sum(odds)).toBeCloseTo(70, 5);
  });

  it('counts the largest board exactly when its regions are small', () => {
    const { odds, exact } = mineOdds(scattered(255, 255, 13_000, 3, 1).position);
    expect(exact).toBe(true);
    expect(sum(odds)).toBeCloseTo(13_000, 3);
  });

  it('estimates a position too large to count, and claims only what is proven', () => {
    const { board, position: seen } = scattered(60, 60, 1000, 35, 1);
    const mines = new Set(board.mineCells);
    const { odds, exact } = mineOdds(seen);
    expect(exact).toBe(false);
    expect(Math.abs(sum(odds) - 1000)).toBeLessThan(10);
    expect(coveredCells(seen).filter((cell) => odds[cell] === Number(!mines.has(cell)))).toEqual([]);
    for (const low of [0, 0.25, 0.5, 0.75]) {
      const cells = coveredCells(seen).filter((cell) => odds[cell] > low && odds[cell] < low + 0.25);
      const surplus = cells.reduce((total, cell) => total + odds[cell] - Number(mines.has(cell)), 0);
      expect(Math.abs(surplus / cells.length)).toBeLessThan(0.07);
    }
    expect(() => mineOdds({ ...seen, mines: 100 })).toThrow(problem('impossibleTotal', { mines: 100 }));
  });

  it('leaves the position as it was', () => {
    const seen = position(1, 'F1-');
    mineOdds(seen);
    expect([...seen.faces]).toEqual([Face.flag, 1, Face.covered]);
  });
});
