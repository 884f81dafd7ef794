import { expect, test } from 'vitest';
import { parseBoard } from '../../../src/core/minesweeper/notation.ts';
import { MineSweeper, layQuarter } from '../../../src/core/minesweeper/text-game.ts';

const newGame = () =>
  new MineSweeper(
    parseBoard(`
      *..
      ...
    `),
  );

test('a quarter of the cells, rounded down, are mines', () => {
  const mines = (rows: number, cols: number) => layQuarter({ rows, cols }, 1).mineCells.length;
  expect([mines(4, 3), mines(1, 3), mines(5, 5)]).toEqual([3, 0, 6]);
});

test('a pick shows its own count, 0 too, and nothing else', () => {
  const game = newGame();
  expect(game.pick(0, 2)).toEqual({ kind: 'safe', count: 0 });
  expect(game.pick(1, 1)).toEqual({ kind: 'safe', count: 1 });
  expect(game.grid).toEqual(['--0', '-1-']);
});

test('a pick off the board or made before changes nothing', () => {
  const game = newGame();
  game.pick(1, 1);
  expect(game.pick(1, 1)).toEqual({ kind: 'refused', reason: 'picked' });
  for (const row of [-1, 2, 0.5]) expect(game.pick(row, 0)).toEqual({ kind: 'refused', reason: 'offBoard' });
  expect([game.status, game.grid]).toEqual(['playing', ['---', '-1-']]);
});

test('a mine loses, even at the first pick', () => {
  const game = newGame();
  expect(game.pick(0, 0)).toEqual({ kind: 'mine' });
  expect(game.pick(1, 1)).toEqual({ kind: 'refused', reason: 'over' });
  expect([game.status, game.grid]).toEqual(['lost', ['*--', '---']]);
});

test('the last safe cell wins', () => {
  const game = newGame();
  for (const cell of [1, 2, 3, 4, 5]) {
    expect(game.status).toBe('playing');
    game.pick(Math.floor(cell / 3), cell % 3);
  }
  expect([game.status, game.grid]).toEqual(['won', ['*10', '110']]);
});
