import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countAround, pointOf } from '../../../../src/core/grid.ts';
import { fieldOf, layMines } from '../../../../src/core/minesweeper/board.ts';
import { parseBoard } from '../../../../src/core/minesweeper/notation.ts';
import { MinesGame } from '../../../../src/core/minesweeper/rules.ts';
import { bbbv, solvedBbbv } from '../../../../src/core/minesweeper/stats/bbbv.ts';

test.each([
  ['...\n...', 1],
  ['...\n.*.\n...', 8],
  ['..*..\n..*..', 2],
  ['*.*..\n.....', 5],
])('the 3BV of %j is %i', (text, clicks) => {
  expect(bbbv(parseBoard(text))).toBe(clicks);
});

test('the largest board is one opening', () => {
  expect(bbbv({ rows: 255, cols: 255, mineCells: [0] })).toBe(1);
});

test('each click of a player who wastes none clears one 3BV, and the last wins', () => {
  fc.assert(
    fc.property(fc.nat(), fc.integer({ min: 0, max: 20 }), (seed, mines) => {
      const board = layMines({ rows: 6, cols: 8, mines }, 0, seed, 'cell');
      const game = new MinesGame({ ...fieldOf(board), ...board });
      const counts = countAround(board, board.mineCells);
      const safe = [...counts.keys()].filter((cell) => !board.mineCells.includes(cell));
      let clicks = 0;
      for (const cell of safe.sort((a, b) => counts[a] - counts[b])) {
        if (game.play({ kind: 'reveal', at: pointOf(board, cell) })[0].kind !== 'refused') clicks++;
        expect(solvedBbbv(board, game.view().faces)).toBe(clicks);
      }
      expect([game.status, bbbv(board)]).toEqual(['won', clicks]);
    }),
    { seed: 1, numRuns: 50 },
  );
});

test("a number on an opening's edge and a mine that is hit clear nothing", () => {
  const board = parseBoard('..*..');
  const game = new MinesGame({ ...fieldOf(board), ...board });
  for (const col of [1, 2]) game.play({ kind: 'reveal', at: [0, col] });
  expect(solvedBbbv(board, game.view().faces)).toBe(0);
});
