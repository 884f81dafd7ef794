import fc from 'fast-check';
import { expect, test } from 'vitest';
import { type MazeMove, parseMove, parseMoves } from '../../../../src/core/maze/moves.ts';
import { findPar } from '../../../../src/core/maze/par/search.ts';
import { firstLoss } from '../../../../src/core/maze/solver/review.ts';
import { dealer } from '../../../../src/core/maze/shuffle.ts';
import { anyMoves, anySetup, setupOf } from '../levels.ts';

const RING = setupOf('B../.#./..E');

test('a par route loses nothing, whichever it is and however far it has gone', () => {
  for (const moves of ['ddss', 'ssdd', 's', ''])
    expect(firstLoss(RING, parseMoves(moves))).toEqual({ kind: 'none' });
});

test('the first slip is named, with its own cost and not that of later ones', () => {
  expect(firstLoss(RING, parseMoves('dsdadss'))).toEqual({
    kind: 'lost',
    index: 1,
    better: parseMove('d'),
    lost: 1,
    cause: 'mistake',
  });
});

test('leaving an H in the bag is a loss at the last move', () => {
  expect(firstLoss(setupOf('BH.E'), parseMoves('ddd'))).toEqual({
    kind: 'lost',
    index: 2,
    better: parseMove('h'),
    lost: 2,
    cause: 'mistake',
  });
});

test('a move that leaves no way to win costs everything', () => {
  expect(firstLoss(setupOf('BR.#E/#####'), parseMoves('ds'))).toMatchObject({
    index: 1,
    lost: Infinity,
    cause: 'mistake',
  });
});

test('walking onto a mine that the preview showed leaving is a mistake', () => {
  const gate = setupOf('B....!..E/########.', 11);
  expect(firstLoss(gate, parseMoves('dddddddd'))).toMatchObject({ index: 4, cause: 'mistake' });
});

test('of two ways that look alike, the one that a later shuffle mines is no mistake', () => {
  const ring = 'B.............../.##############./..............!E';
  const causes = Array.from({ length: 40 }, (_, seed) =>
    firstLoss(setupOf(ring, seed), parseMoves('d'.repeat(15) + 'ss')),
  ).flatMap((loss, seed) => {
    if (loss.kind !== 'lost' || loss.index > 0) return [];
    // The top way's first ten steps are all that the first view shows of it.
    const isShown = dealer(setupOf(ring).level, seed)(1)[0] <= 10;
    return isShown ? [] : [loss.cause];
  });
  expect(new Set(causes)).toEqual(new Set(['unseen']));
});

test('a hidden mine is a mistake only where the counts prove it', () => {
  const cause = (rows: string) => firstLoss(setupOf(`mines: hidden/${rows}`), parseMoves('ddss'));
  expect(cause('B.!/.../..E')).toMatchObject({ index: 1, cause: 'unseen' });
  expect(cause('B.!#/.#.#/..E#')).toMatchObject({ index: 0, cause: 'mistake' });
});

test('a run of 200,000 moves is read only as far as par could go', () => {
  let polls = 0;
  const run = parseMoves('dd' + 'ad'.repeat(100_000));
  expect(firstLoss(RING, run, () => ++polls > 1000)).toMatchObject({ index: 2, lost: 2, cause: 'mistake' });
});

test('with no proof there is no verdict', () => {
  expect(firstLoss(setupOf('B.!.E/.....'), parseMoves('dddd'), () => true)).toEqual({ kind: 'unknown' });
});

test('the verdict is that of a search after every move', () => {
  fc.assert(
    fc.property(anySetup(3, 6, '.......#!!FH'), anyMoves(3, 10), (setup, moves) => {
      const best = (after: MazeMove[]) => {
        const result = findPar(setup, { after });
        return result.kind === 'route' ? result.steps : Infinity;
      };
      const par = best([]);
      const index = moves.findIndex((_, count) => best(moves.slice(0, count + 1)) > par);
      const loss = firstLoss(setup, moves);
      expect(loss).toMatchObject(
        index < 0 ? { kind: 'none' } : { index, lost: best(moves.slice(0, index + 1)) - par },
      );
      if (loss.kind === 'lost') expect(best([...moves.slice(0, index), loss.better])).toBe(par);
    }),
    { seed: 1, numRuns: 80 },
  );
});
