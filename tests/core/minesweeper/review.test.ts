import { expect, test } from 'vitest';
import { LEVELS } from '../../../src/core/minesweeper/board.ts';
import { nextUnsettled } from '../../../src/core/minesweeper/frontier.ts';
import { parseMove } from '../../../src/core/minesweeper/moves.ts';
import { longestPauses } from '../../../src/core/minesweeper/pauses.ts';
import { playOut } from '../../../src/core/minesweeper/play-out.ts';
import { parsePosition } from '../../../src/core/minesweeper/position.ts';
import { findGuesses } from '../../../src/core/minesweeper/review.ts';
import { MinesGame } from '../../../src/core/minesweeper/rules.ts';
import { parseSetup } from '../../../src/core/minesweeper/setup.ts';

test('a review passes over the first reveal and the safe ones, and tells forced from needless', () => {
  const moves = 'r0,0 f0,2 r0,3 r0,5'.split(' ').map(parseMove);
  expect(findGuesses(parseSetup('mines: 2\n..*..*'), moves)).toMatchObject([
    { moveIndex: 2, verdict: { kind: 'forced', risk: expect.closeTo(1 / 3) } },
    { moveIndex: 3, verdict: { kind: 'needless', risk: 1, safe: 4 } },
  ]);
});

test("the strongest player's games replay to their end, with no needless guess", () => {
  for (let seed = 0; seed < 10; seed++) {
    const { setup, moves } = playOut(LEVELS.intermediate, seed);
    const game = new MinesGame(setup);
    expect(moves.flatMap((move) => game.play(move)).filter(({ kind }) => kind === 'refused')).toEqual([]);
    expect(game.status).not.toBe('playing');
    expect(findGuesses(setup, moves).filter(({ verdict }) => verdict.kind === 'needless')).toEqual([]);
  }
});

test('the three longest pauses are found, and the pace of play is none', () => {
  const turns = [0, 900, 2000, 7000, 9000, 12_000].map((time) => ({ move: '', time }));
  expect(longestPauses(turns).map(({ moveIndex }) => moveIndex)).toEqual([3, 5, 4]);
  expect(longestPauses(turns.slice(0, 2))).toEqual([]);
});

test('the jump prefers cells beside a number, skips flags, and goes round the board', () => {
  const position = parsePosition('mines: 2\n--1F-\n-----');
  expect([1, 8, 6].map((from) => nextUnsettled(position, from, 1))).toEqual([6, 1, 7]);
  expect(nextUnsettled(position, 1, -1)).toBe(8);
});
