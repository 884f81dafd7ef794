import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { judgeReveal } from '../../../../src/core/minesweeper/solver/verdict.ts';
import { coveredCells, layouts, position, shareWith, smallPositions } from './reference.ts';

describe('judge', () => {
  it('passes a cell that only the total of mines proves', () => {
    expect(judgeReveal(position(1, '-1--'), [3])).toEqual({ kind: 'safe' });
  });

  it('calls a guess forced when nothing was certain', () => {
    const verdict = judgeReveal(position(2, '-1-----'), [0]);
    expect(verdict).toEqual({
      kind: 'forced',
      wrongFlags: [],
      risk: 0.5,
      lowest: expect.closeTo(0.25),
      exact: true,
    });
  });

  it('points at the safe cell that was easiest to see', () => {
    // Cell 3 is safe too, and nearer, but only by the total.
    expect(judgeReveal(position(1, '-1----0'), [0])).toMatchObject({
      kind: 'needless',
      risk: 0.5,
      safe: 5,
      explanation: { pattern: { name: 'single', numbers: [6] } },
    });
  });

  it('takes the cells of a chord together', () => {
    expect(judgeReveal(position(1, '-1-'), [0, 2])).toMatchObject({ kind: 'forced', risk: 1 });
  });

  it('agrees with brute force', () => {
    const agrees = fc.property(
      smallPositions,
      fc.nat(),
      fc.integer({ min: 1, max: 3 }),
      (seen, from, count) => {
        const covered = coveredCells(seen);
        const cells = covered.slice(from % covered.length).slice(0, count);
        const all = layouts(seen);
        const risk = all.filter((layout) => cells.some((cell) => layout.has(cell))).length / all.length;
        const lowest = Math.min(...covered.map((cell) => shareWith(all, cell)));
        const verdict = judgeReveal(seen, cells);
        expect(verdict.kind).toBe(risk === 0 ? 'safe' : lowest === 0 ? 'needless' : 'forced');
        if (verdict.kind !== 'safe') expect(verdict.risk).toBeCloseTo(risk, 11);
        if (verdict.kind === 'forced') expect(verdict.lowest).toBeCloseTo(lowest, 11);
        if (verdict.kind === 'needless') expect(shareWith(all, verdict.safe)).toBe(0);
      },
    );
    fc.assert(agrees, { seed: 5, numRuns: 500 });
  });
});
