import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { neighbours } from '../../../src/core/grid.ts';
import { LEVELS, checkField, layMines, levelOf } from '../../../src/core/minesweeper/board.ts';
import { parseBoard, writeBoard } from '../../../src/core/minesweeper/notation.ts';
import catalogue from '../../fixtures/mines-seeds.json' with { type: 'json' };
import { fingerprint } from './solver/fingerprint.ts';

const side = fc.integer({ min: 1, max: 8 });
const games = fc.tuple(side, side, fc.nat(), fc.nat(), fc.nat()).map(([rows, cols, mines, start, seed]) => ({
  field: { rows, cols, mines: mines % (rows * cols) },
  start: start % (rows * cols),
  seed,
}));

describe('layMines', () => {
  it('spares the start, and its neighbours when the mines fit outside them', () => {
    const spares = fc.property(games, ({ field, start, seed }) => {
      const { mineCells } = layMines(field, start, seed);
      const around = neighbours(field, start);
      expect(mineCells).toEqual([...new Set(mineCells)].sort((a, b) => a - b));
      expect(mineCells).toHaveLength(field.mines);
      expect(mineCells).not.toContain(start);
      const fit = field.mines < field.rows * field.cols - around.length;
      expect(around.some((cell) => mineCells.includes(cell))).toBe(!fit);
    });
    fc.assert(spares, { seed: 7, numRuns: 300 });
  });

  it('spreads mines evenly over every other cell when only the start is spared', () => {
    const hits = Array(9).fill(0);
    for (let seed = 0; seed < 8000; seed++) {
      for (const cell of layMines({ rows: 3, cols: 3, mines: 2 }, 4, seed, 'cell').mineCells) hits[cell]++;
    }
    expect(hits.splice(4, 1)).toEqual([0]);
    for (const count of hits) expect(Math.abs(count - 2000)).toBeLessThan(150);
  });

  it.each(catalogue.boards)('gives $rows×$cols with $mines mines the boards that links name', (entry) => {
    for (const safe of ['area', 'cell'] as const) {
      expect(entry.seeds.map((seed) => fingerprint(layMines(entry, entry.start, seed, safe)))).toEqual(
        entry[safe],
      );
    }
  });
});

describe('a field', () => {
  it('is a level only with that level’s size and mines', () => {
    expect(levelOf({ rows: 16, cols: 30, mines: 99 })).toBe('expert');
    expect(levelOf({ ...LEVELS.beginner, mines: 11 })).toBeUndefined();
  });

  it.each([
    [0, 5, 0, 'badSize'],
    [5, 256, 0, 'badSize'],
    [2, 2, 4, 'badMineCount'],
    [2, 2, -1, 'badMineCount'],
    [2, 2, 1.5, 'badMineCount'],
  ])('of %d×%d with %d mines is refused', (rows, cols, mines, code) => {
    expect(() => checkField({ rows, cols, mines })).toThrow(expect.objectContaining({ code }));
  });
});

describe('board text', () => {
  it('reads back what it writes', () => {
    const returns = fc.property(games, ({ field, start, seed }) => {
      const board = layMines(field, start, seed);
      expect(parseBoard(writeBoard(board))).toEqual(board);
    });
    fc.assert(returns, { seed: 8 });
  });

  it('needs a safe cell', () => {
    expect(() => parseBoard('**\n**')).toThrow(/0 to 3 mines/);
  });
});
