import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { area, neighbours } from '../../../../src/core/grid.ts';
import { LEVELS, layMines } from '../../../../src/core/minesweeper/board.ts';
import { parseBoard } from '../../../../src/core/minesweeper/notation.ts';
import { layNoGuess } from '../../../../src/core/minesweeper/generate/no-guess.ts';
import catalogue from '../../../fixtures/mines-seeds.json' with { type: 'json' };
import { fingerprint } from '../solver/fingerprint.ts';
import { needsNoGuess } from '../solver/reference.ts';

describe('layNoGuess', () => {
  it('is checked by a player that does notice a guess', () => {
    expect(needsNoGuess(parseBoard('...\n..*'), 0)).toBe(false);
    expect(needsNoGuess(parseBoard('..*\n..*'), 0)).toBe(true);
  });

  it.each([
    [LEVELS.beginner, 60],
    [LEVELS.intermediate, 30],
    [LEVELS.expert, 20],
    [{ rows: 16, cols: 30, mines: 130 }, 10],
    [{ rows: 16, cols: 30, mines: 170 }, 10],
    [{ rows: 9, cols: 9, mines: 40 }, 30],
    [{ rows: 1, cols: 30, mines: 6 }, 5],
    [{ rows: 40, cols: 40, mines: 330 }, 2],
    [{ rows: 3, cols: 3, mines: 0 }, 1],
  ])('lays %o so that no guess is needed, wherever the start', (field, numRuns) => {
    const solvable = fc.property(fc.nat(area(field) - 1), fc.nat(), (start, seed) => {
      const board = layNoGuess(field, start, seed)!;
      expect(new Set(board.mineCells).size).toBe(field.mines);
      expect([start, ...neighbours(field, start)].filter((cell) => board.mineCells.includes(cell))).toEqual(
        [],
      );
      expect(needsNoGuess(board, start)).toBe(true);
    });
    fc.assert(solvable, { seed: 6, numRuns });
  });

  it('keeps the first draw exactly when that needs no guess', () => {
    for (let seed = 0; seed < 60; seed++) {
      const drawn = layMines(LEVELS.beginner, 0, seed);
      const kept = fingerprint(layNoGuess(LEVELS.beginner, 0, seed)) === fingerprint(drawn);
      expect(kept).toBe(needsNoGuess(drawn, 0));
    }
  });

  it('lays a board with one safe cell', () => {
    expect(layNoGuess({ rows: 2, cols: 2, mines: 3 }, 1, 0)?.mineCells).toEqual([0, 2, 3]);
  });

  it('gives up where every board needs a guess', () => {
    expect(layNoGuess({ rows: 2, cols: 2, mines: 1 }, 0, 0)).toBeUndefined();
  });

  it('refuses more mines than fit', () => {
    expect(() => layNoGuess({ rows: 2, cols: 2, mines: 4 }, 0, 0)).toThrow(/0 to 3 mines/);
  });

  it.each(catalogue.boards)('gives $rows×$cols with $mines mines the boards that links name', (entry) => {
    const boards = entry.seeds.map((seed) => layNoGuess(entry, entry.start, seed));
    expect(boards.map(fingerprint)).toEqual(entry.noGuess);
  });
});
