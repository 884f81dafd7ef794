import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { layMines } from '../../../../src/core/minesweeper/board.ts';
import { gameFigures } from '../../../../src/core/minesweeper/stats/figures.ts';
import type { MinesMove } from '../../../../src/core/minesweeper/moves.ts';
import { MinesGame } from '../../../../src/core/minesweeper/rules.ts';
import { findWaste } from '../../../../src/core/minesweeper/review/waste.ts';
import { laid, movesOf, randomGame } from '../games.ts';

const RING = laid('... .*. ...');

describe('findWaste', () => {
  test.each([
    ['r0,0 f1,1 c0,0', {}],
    ['r0,0 f1,1 r0,1', { 1: 'unusedFlag' }],
    ['r0,0 f1,1 u1,1 f1,1 c0,0', { 1: 'takenBack', 2: 'takenBack' }],
    ['r0,0 f1,1 c0,0 q1,1', { 3: 'question' }],
    ['r0,0 r0,1 f1,1 c0,0', { 1: 'laterChord' }],
    ['r0,0 r0,1 f1,1 c0,0 c0,1', { 3: 'laterChord' }],
  ])('in %s', (moves, waste) => {
    const found = findWaste(RING, movesOf(moves)).map(({ moveIndex, reason }) => [moveIndex, reason]);
    expect(Object.fromEntries(found)).toEqual(waste);
  });

  test("a number on an opening's edge is wasted only once the opening is made", () => {
    expect(findWaste(laid('..*..'), movesOf('r0,4 r0,1'))).toEqual([]);
    expect(findWaste(laid('..*..'), movesOf('r0,4 r0,1 r0,0'))).toEqual([
      { moveIndex: 1, reason: 'laterFlood' },
    ]);
  });

  test('a game without its wasted moves opens the same cells', () => {
    const field = { rows: 5, cols: 6, mines: 6 };
    const reasons = new Set<string>();
    const same = fc.property(fc.nat(), fc.nat(100), (seed, percent) => {
      const setup = { ...field, ...layMines(field, 0, seed) };
      const whole = randomGame(setup, seed, 0);
      const moves = whole.slice(0, Math.ceil((whole.length * percent) / 100));
      const waste = findWaste(setup, moves);
      for (const { reason } of waste) reasons.add(reason);
      const numbersAfter = (played: MinesMove[]) => {
        const game = new MinesGame(setup);
        for (const move of played) game.play(move);
        return game.view().faces.map((face) => Math.min(face, 9));
      };
      const lean = moves.filter((_, moveIndex) => !waste.some((one) => one.moveIndex === moveIndex));
      expect(numbersAfter(lean)).toEqual(numbersAfter(moves));
    });
    fc.assert(same, { seed: 2, numRuns: 300 });
    expect([...reasons].sort()).toEqual(['laterChord', 'laterFlood', 'takenBack', 'unusedFlag']);
  });
});

describe('gameFigures', () => {
  test('of a win', () => {
    const moves = movesOf('r0,1 r0,0 f1,1 c0,1 c1,0 r2,2');
    const effort = { time: 4000, clicks: 10, refused: { left: 0, right: 1, chord: 2 } };
    expect(gameFigures(RING, moves, effort)).toEqual({
      bbbv: 8,
      solvedBbbv: 8,
      zini: 5,
      clicks: {
        left: { useful: 2, wasted: 1, refused: 0 },
        right: { useful: 1, wasted: 0, refused: 1 },
        chord: { useful: 2, wasted: 0, refused: 2 },
      },
      otherClicks: 1,
      noFlag: false,
      bbbvPerSecond: 2,
      efficiency: 0.8,
      ziniEfficiency: 0.5,
    });
  });

  test('of a loss that stored only its total of clicks', () => {
    expect(gameFigures(RING, movesOf('r0,0 r0,1 r1,1'), { time: 3000, clicks: 5 })).toMatchObject({
      solvedBbbv: 2,
      otherClicks: 2,
      noFlag: true,
      estimatedTime: 12_000,
      ziniEfficiency: undefined,
    });
  });

  test('leave out a rate over nothing', () => {
    expect(gameFigures(RING, movesOf('r1,1'), { time: 0, clicks: 1 })).toMatchObject({
      bbbvPerSecond: undefined,
      estimatedTime: undefined,
    });
  });
});
