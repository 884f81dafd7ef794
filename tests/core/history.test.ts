import { expect, test } from 'vitest';
import { History } from '../../src/core/history.ts';
import { parseLevel } from '../../src/core/maze/level.ts';
import { parseMoves } from '../../src/core/maze/moves.ts';
import { MazeGame } from '../../src/core/maze/rules.ts';

const level = parseLevel(`
  B...
  ...E
`);
const turns = (moves: string) => parseMoves(moves).map((move, index) => ({ move, time: index * 100 }));
const played = (moves: string) => new History(new MazeGame({ level, seed: 0 }), turns(moves));

test('undo and redo walk the moves, and stop at both ends', () => {
  const history = played('ds');
  expect([history.undo(), history.undo(), history.undo()]).toEqual([true, true, false]);
  expect(history.game.view().position).toBe(0);
  history.redo();
  history.redo();
  expect(history.redo()).toBeUndefined();
  expect(history.game.view()).toEqual(played('ds').game.view());
});

test('a new move drops what was undone, but a refused one does not', () => {
  const history = played('ddd');
  history.seek(1);
  history.play(turns('w')[0]);
  expect(history.turns).toHaveLength(3);
  history.play(turns('s')[0]);
  expect(history.turns.map(({ move }) => move)).toEqual(parseMoves('ds'));
});

test('a seek stays within the moves', () => {
  const history = played('ddds');
  history.seek(-5);
  expect([history.moveIndex, history.game.status]).toEqual([0, 'playing']);
  history.seek(99);
  expect([history.moveIndex, history.game.status]).toEqual([4, 'won']);
});

test('moves that belong to another game are reported', () => {
  expect(() => played('dw')).toThrow('Move 2');
});
