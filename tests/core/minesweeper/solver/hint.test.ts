import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { type Cell, pointOf } from '../../../../src/core/grid.ts';
import { LEVELS } from '../../../../src/core/minesweeper/board.ts';
import { layNoGuess } from '../../../../src/core/minesweeper/generate/no-guess.ts';
import { Face, type Position } from '../../../../src/core/minesweeper/position.ts';
import { MinesGame } from '../../../../src/core/minesweeper/rules.ts';
import { findHint } from '../../../../src/core/minesweeper/solver/hint.ts';
import { coveredCells, layouts, position, scattered, shareWith, smallPositions } from './reference.ts';

/** Whether these numbers make any cell certain without the total. */
function proveSomething(seen: Position, numbers: Cell[]) {
  const all = layouts(seen, numbers, false);
  const near = (cell: Cell) =>
    numbers.some((number) =>
      pointOf(seen, number).every((at, i) => Math.abs(at - pointOf(seen, cell)[i]) <= 1),
    );
  return coveredCells(seen).some((cell) => near(cell) && shareWith(all, cell) % 1 === 0);
}

const subsets = (cells: Cell[], size: number): Cell[][] =>
  size === 0
    ? [[]]
    : cells.flatMap((cell, i) => subsets(cells.slice(i + 1), size - 1).map((rest) => [cell, ...rest]));

describe('findHint', () => {
  it('starts from one number, and then leans on the flag that it proved', () => {
    expect(findHint(position(2, '1-1---'))).toMatchObject({
      kind: 'single',
      counts: [0],
      mines: [1],
      given: [],
    });
    expect(findHint(position(2, '1F1---'))).toMatchObject({
      kind: 'single',
      counts: [2],
      number: 1,
      need: 0,
      safe: [3],
      mines: [],
      given: [1],
    });
  });

  it('does not lean on a flag that is only an opinion', () => {
    expect(findHint(position(1, 'F1-'))).toMatchObject({ kind: 'guess', risk: 0.5, exact: true });
  });

  it('compares two numbers', () => {
    expect(findHint(position(4, '---- -14- ----'))).toMatchObject({
      kind: 'pair',
      counts: [6, 5],
      values: [4, 1],
      needs: [4, 1],
      mines: [3, 7, 11],
      safe: [0, 4, 8],
      given: [],
    });
  });

  it('counts the mines left', () => {
    expect(findHint(position(1, '-1--'))).toMatchObject({
      kind: 'count',
      minesLeft: 1,
      counts: [1],
      safe: [3],
    });
    expect(findHint(position(1, '1F--'))).toMatchObject({
      kind: 'count',
      minesLeft: 0,
      counts: [],
      safe: [2, 3],
    });
  });

  it('points out a flag on a safe cell', () => {
    expect(findHint(position(2, '1-1F--'))).toMatchObject({ kind: 'wrongFlag', cell: 3, numbers: [0, 2] });
  });

  it('prefers the deduction nearest the cursor', () => {
    const seen = position(3, '1-----1');
    expect(findHint(seen, 1)).toMatchObject({ counts: [0] });
    expect(findHint(seen, 4)).toMatchObject({ counts: [6] });
  });

  it('gives numbers that prove the claim, where no fewer prove anything', () => {
    const kinds = new Set<string>();
    const sound = fc.property(smallPositions, (seen) => {
      fc.pre(coveredCells(seen).length > seen.mines);
      const hint = findHint(seen);
      kinds.add(hint.kind);
      if (!('pattern' in hint)) {
        const all = layouts(seen);
        return void expect(coveredCells(seen).filter((cell) => shareWith(all, cell) % 1 === 0)).toEqual([]);
      }
      const all = layouts(seen, hint.counts, hint.kind === 'count');
      expect(hint.safe.length + hint.mines.length).toBeGreaterThan(0);
      for (const cell of hint.safe) expect(shareWith(all, cell)).toBe(0);
      for (const cell of hint.mines) expect(shareWith(all, cell)).toBe(1);
      const numbers = [...seen.faces.keys()].filter((cell) => seen.faces[cell] <= 8);
      const simpler = hint.kind === 'count' ? [numbers] : subsets(numbers, hint.counts.length - 1);
      expect(simpler.filter((group) => proveSomething(seen, group))).toEqual([]);
    });
    fc.assert(sound, { seed: 4, numRuns: 1000 });
    expect([...kinds].sort()).toEqual(['count', 'group', 'guess', 'pair', 'single']);
  });

  it.each([
    [LEVELS.beginner, 30],
    [LEVELS.expert, 8],
    [{ rows: 12, cols: 12, mines: 50 }, 4],
  ])('alone wins no-guess boards of %o, past a stray flag', (field, boards) => {
    for (let seed = 0; seed < boards; seed++) {
      const game = new MinesGame({ ...field, ...layNoGuess(field, 40, seed), freeFlags: true });
      const play = (kind: 'reveal' | 'flag' | 'unmark', cell: Cell) =>
        game.play({ kind, at: pointOf(field, cell) });
      play('reveal', 40);
      play('flag', seed);
      while (game.status === 'playing') {
        const hint = findHint(game.view(), seed);
        if (hint.kind === 'guess' || hint.kind === 'start') expect.unreachable(`A guess with seed ${seed}`);
        if (hint.kind === 'wrongFlag') {
          play('unmark', hint.cell);
          continue;
        }
        expect(hint.mines.map((cell) => game.faceAt(cell))).not.toContain(Face.flag);
        for (const cell of hint.mines) play('flag', cell);
        for (const cell of hint.safe) play('reveal', cell);
      }
      expect(game.status).toBe('won');
    }
  });

  it('answers on a position too large to count', () => {
    expect(findHint(scattered(60, 60, 1000, 35, 3).position).kind).toBe('single');
  });
});
