import fc from 'fast-check';
import { expect, test } from 'vitest';
import { withRules } from '../../../../src/core/maze/level-rules.ts';
import { hiddenRisks } from '../../../../src/core/maze/solver/clues.ts';
import { anyMoves, anySetup, played, setupOf } from '../levels.ts';

function risksOf(rows: string, cells: number[]) {
  const risks = hiddenRisks(played(setupOf(`mines: hidden/${rows}`), '').view());
  return cells.map((cell) => risks.odds[cell]);
}

test('single counts settle a corridor', () => {
  expect(risksOf('B.!..E/######', [1, 2, 3, 4])).toEqual([0, 1, 0, 0]);
});

test('counts that settle nothing alone do so together, as in 1-2-1', () => {
  expect(risksOf('BRRRRRE/RR###RR/R.!.!.R', [15, 16, 17, 18, 19])).toEqual([0, 1, 0, 1, 0]);
});

test('a count that two cells share gives each a half', () => {
  expect(risksOf('B!/.E', [1, 2])).toEqual([0.5, 0.5]);
});

test('a cell called safe or mined always is', () => {
  fc.assert(
    fc.property(anySetup(6, 6, '.....###!!RH'), anyMoves(6, 12), ({ level, seed }, moves) => {
      const game = played({ level: withRules(level, { mines: 'hidden' }), seed }, moves);
      const risks = hiddenRisks(game.view());
      game.view(true).signs.forEach((sign, cell) => {
        expect(Math.abs(risks.odds[cell] - Number(sign === '!'))).toBeLessThan(1);
      });
    }),
    { seed: 1, numRuns: 100 },
  );
});
