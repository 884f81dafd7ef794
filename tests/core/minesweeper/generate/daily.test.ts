import { describe, expect, it } from 'vitest';
import { LEVELS, fieldOf } from '../../../../src/core/minesweeper/board.ts';
import { dailyBoard } from '../../../../src/core/minesweeper/generate/daily.ts';
import catalogue from '../../../fixtures/mines-seeds.json' with { type: 'json' };
import { fingerprint } from '../solver/fingerprint.ts';
import { needsNoGuess } from '../solver/reference.ts';

describe('dailyBoard', () => {
  it('gives each day its own Intermediate board that needs no guess', () => {
    const days = Array.from({ length: 20 }, (_, day) => dailyBoard(`2027-03-${day + 10}`));
    for (const { board, start } of days) {
      expect(fieldOf(board)).toEqual(LEVELS.intermediate);
      expect(needsNoGuess(board, start)).toBe(true);
    }
    expect(new Set(days.map(({ board }) => fingerprint(board))).size).toBe(20);
  });

  it.each(catalogue.dailies)('keeps the board of $date', ({ date, ...pinned }) => {
    const { board, start } = dailyBoard(date);
    expect({ start, board: fingerprint(board) }).toEqual(pinned);
  });
});
