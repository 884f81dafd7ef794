import fc from 'fast-check';
import { expect, test } from 'vitest';
import { countAround, neighbours, pointOf } from '../../../../src/core/grid.ts';
import { type Board, fieldOf, layMines } from '../../../../src/core/minesweeper/board.ts';
import { parseBoard } from '../../../../src/core/minesweeper/notation.ts';
import { Face } from '../../../../src/core/minesweeper/position.ts';
import { MinesGame } from '../../../../src/core/minesweeper/rules.ts';
import { bbbv, unitsOf } from '../../../../src/core/minesweeper/stats/bbbv.ts';
import { zini } from '../../../../src/core/minesweeper/stats/zini.ts';

/** The definition, played on a real game with every premium worked out anew for each click. */
function plainZini(board: Board) {
  const game = new MinesGame({ ...fieldOf(board), ...board });
  const units = unitsOf(board);
  const covered = (cell: number) => game.faceAt(cell) === Face.covered;
  const unflagged = (cell: number) =>
    neighbours(board, cell).filter((next) => board.mineCells.includes(next) && covered(next));
  const safe = [...countAround(board, []).keys()]
    .filter((cell) => !board.mineCells.includes(cell))
    .sort((a, b) => (a % board.cols) - (b % board.cols));
  let clicks = 0;
  const click = (kind: 'reveal' | 'flag' | 'chord', cell: number) => {
    clicks++;
    game.play({ kind, at: pointOf(board, cell) });
  };
  while (game.status === 'playing') {
    const premiums = safe.map((cell) => {
      const block = [cell, ...neighbours(board, cell)].filter(covered);
      const gain = units.filter((unit) => unit.some((one) => block.includes(one))).length;
      return gain - unflagged(cell).length - 1 - Number(covered(cell));
    });
    const highest = Math.max(...premiums);
    if (highest < 0) {
      click(
        'reveal',
        safe.find((cell) => covered(cell) && units.flat().includes(cell))!,
      );
      continue;
    }
    const cell = safe[premiums.indexOf(highest)];
    if (covered(cell)) click('reveal', cell);
    for (const mine of unflagged(cell)) click('flag', mine);
    click('chord', cell);
  }
  return clicks;
}

test.each([
  ['.', 1],
  ['...\n...', 1],
  ['..*..\n..*..', 2],
  ['...\n.*.\n...', 5],
])('the ZiNi of %j is %i', (text, clicks) => {
  expect(zini(parseBoard(text))).toBe(clicks);
});

test('ZiNi follows its definition', () => {
  const side = fc.integer({ min: 1, max: 9 });
  const agrees = fc.property(side, side, fc.nat(40), fc.nat(), (rows, cols, percent, seed) => {
    const board = layMines({ rows, cols, mines: Math.floor((rows * cols * percent) / 100) }, 0, seed, 'cell');
    expect(zini(board)).toBe(plainZini(board));
  });
  fc.assert(agrees, { seed: 1, numRuns: 150 });
});

test('chords save clicks on the largest board', () => {
  const board = layMines({ rows: 255, cols: 255, mines: 13_000 }, 0, 1);
  expect(zini(board)).toBeLessThan(0.8 * bbbv(board));
});
