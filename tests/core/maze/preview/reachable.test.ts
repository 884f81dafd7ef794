import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DIRECTIONS, toRows } from '../../../../src/core/grid.ts';
import { withRules } from '../../../../src/core/maze/level-rules.ts';
import { previewPath, previewPathTo } from '../../../../src/core/maze/preview/path.ts';
import { parseMove, parseMoves } from '../../../../src/core/maze/moves.ts';
import {
  hopFrom,
  reachableFrom,
  shuffleAfterH,
  waitMove,
} from '../../../../src/core/maze/preview/reachable.ts';
import type { MazeGame } from '../../../../src/core/maze/rules.ts';
import { wasRefused } from '../../../../src/core/rules.ts';
import { anyMoves, anySetup, played, setupOf } from '../levels.ts';

const viewOf = (text: string, moves = '', seed = 0) => played(setupOf(text, seed), moves).view();

function numbered(text: string, moves = '') {
  const view = viewOf(text, moves);
  const { onFoot } = reachableFrom(view);
  return toRows(
    view,
    view.signs.map((sign, cell) => String(onFoot.get(cell)?.way.length ?? sign)),
  ).join('/');
}

test('the ground in reach ends at the shuffle, at the exit, and at walls past the last R', () => {
  expect(numbered('B.!.....E')).toBe('B12345..E');
  expect(numbered('B.......E', 'ddd')).toBe('B21.12..E');
  expect(numbered('B.E...')).toBe('B12...');
  expect(numbered('BR#.#.E')).toBe('B123#.E');
  expect(numbered('BR#.#.E', 'd')).toBe('1.12#.E');
});

test("a T's range shows from where it lies, and from the mole once it is in the bag", () => {
  const rangeAfter = (moves) => [...reachableFrom(viewOf('teleport: 3/B.T#H!F.E', moves)).byTeleport];
  expect([rangeAfter(''), rangeAfter('dda')]).toEqual([
    [0, 1, 4, 5],
    [0, 2, 4],
  ]);
});

test.each([
  ['B.F...!!!!!!.E', [0]],
  ['B.H...!!!!!!.E', [0, 1, 2]],
  ['B.R#!!!!.....E', [0, 1, 2]],
  ['B.T##!!!!!!!.E', [0, 1, 2, 3]],
])('a bonus in reach widens the reach: %s', (row, ids) => {
  expect([...reachableFrom(viewOf(`teleport: 3/${row}`)).metNow]).toEqual(ids);
});

test('whatever a game meets or makes hop in its next two layouts was marked', () => {
  fc.assert(
    fc.property(anySetup(5, 9, '......###!!RFHT'), anyMoves(5, 9), anyMoves(5, 9), (drawn, past, tried) => {
      const game = played({ ...drawn, level: withRules(drawn.level, { mines: 'visible' }) }, past);
      const first = game.view();
      const { metNow, metAfter, hopsTo } = reachableFrom(first);
      for (const move of tried) {
        const { shuffles, items, position } = game.view();
        game.play(move);
        const item = items.find(({ cell }) => cell === game.view().position && cell !== position);
        if (item && shuffles === first.shuffles) expect(metNow).toContain(item.id);
        if (!item || shuffles !== first.shuffles + 1) continue;
        expect(metAfter).toContain(item.id);
        if (item.cell === first.spare) expect(hopsTo).toBe(first.spare);
      }
    }),
    { numRuns: 500 },
  );
});

test('an H says beforehand what it does to the shuffle', () => {
  const afterSteps = (steps) => shuffleAfterH(viewOf('BH......E', 'd'.repeat(steps)));
  expect([1, 2, 3, 4, 5, 6, 7].map(afterSteps)).toEqual([0, 0, 4, 3, 2, 1, 0]);
});

/** The items that some walk meets on this board, and on the next. */
function metByWalking(game: MazeGame) {
  const met = [new Set<number>(), new Set<number>()];
  const seen = new Set<string>();
  const start = game.view().shuffles;
  const go = () => {
    const { shuffles, items, status, position, steps } = game.view();
    const key = JSON.stringify([shuffles, position, steps, items]);
    if (shuffles > start + 1 || status === 'won' || seen.has(key)) return;
    seen.add(key);
    for (const direction of DIRECTIONS) {
      if (wasRefused(game.play({ kind: 'step', direction }))) continue;
      const { position: cell } = game.view();
      for (const item of items) if (item.cell === cell) met[shuffles - start].add(item.id);
      go();
      game.undo();
    }
  };
  go();
  return met;
}

test('the items marked are those that a walk can meet', () => {
  for (let seed = 1; seed <= 12; seed++) {
    const game = played(setupOf('B..#.!....!.../.#!#.#.####.#./.#...#..F..F.E', seed), 'dd');
    const { metNow, metAfter } = reachableFrom(game.view());
    const [now, after] = metByWalking(game);
    expect(metNow).toEqual(now);
    // One that every way must meet now is marked for later too, though it will be gone.
    expect(new Set([...metAfter, ...now])).toEqual(new Set([...after, ...now]));
    expect([...metAfter]).toEqual(expect.arrayContaining([...after]));
  }
});

test('a preview tells what the game then does, until nothing is known', () => {
  fc.assert(
    fc.property(anySetup(4, 6, '......##!!RFHT'), anyMoves(4, 6), anyMoves(4, 30), (drawn, past, tried) => {
      const game = played({ ...drawn, level: withRules(drawn.level, { mines: 'visible' }) }, past);
      const view = game.view();
      const real = tried.flatMap((move) => {
        const period = ['now', 'preview'][game.view().shuffles - view.shuffles];
        const kinds = period ? game.play(move).map(({ kind }) => kind) : ['refused'];
        if (kinds.includes('refused')) return [];
        const { position: cell, steps } = game.view();
        const outcome =
          move.kind === 'h'
            ? undefined
            : (kinds.find((kind) => ['broke', 'bumped', 'picked', 'defused', 'exploded'].includes(kind)) ??
              'walked');
        return [{ move, cell, steps, period, outcome, shuffles: kinds.includes('shuffled') }];
      });
      const { moves, cost } = previewPath(
        view,
        real.map(({ move }) => move),
      );
      expect(moves.map((move) => ({ ...move, turns: undefined, hop: undefined, met: undefined }))).toEqual(
        real,
      );
      expect(cost).toBe(game.view().steps - view.steps);
    }),
    { seed: 1, numRuns: 500 },
  );
});

test('a way is unknown from its second shuffle on, or its first with the preview off', () => {
  const view = viewOf('B............E');
  expect(previewPathTo(view, 13)).toMatchObject({ cost: 13, unknownFrom: 10 });
  expect(previewPathTo(view, 13, { preview: false })).toMatchObject({ unknownFrom: 5 });
  expect(previewPathTo(view, 10)?.unknownFrom).toBeUndefined();
});

test('a cell behind a wall has a way only by an R', () => {
  expect(previewPathTo(viewOf('B.#.E'), 3)).toBeUndefined();
  expect(previewPathTo(viewOf('BR#.E'), 3)?.moves.map(({ outcome }) => outcome)).toEqual([
    'picked',
    'broke',
    'walked',
  ]);
});

test('an item due on the player hops to where the view says', () => {
  const game = played(setupOf('B......#E/R######../.........', 97), 'dddd');
  const hop = hopFrom(game.view());
  expect(hop?.item.sign).toBe('R');
  expect(previewPath(game.view(), parseMoves('s')).moves[0].hop).toEqual(hop);
  game.play(parseMove('s'));
  expect(game.view().items[0].cell).toBe(hop?.to);
});

test('waiting bumps a wall, or says why it cannot', () => {
  expect(waitMove(viewOf('B.E/#..'))).toEqual({ kind: 'bump', move: parseMove('s') });
  expect(waitMove(viewOf('B.E'))).toEqual({ kind: 'cannot', reason: 'noWall' });
  expect(waitMove(viewOf('BR.E/.#..', 'd'))).toEqual({ kind: 'cannot', reason: 'wouldBreak' });
  expect(waitMove(viewOf('BE/.#', 'd'))).toEqual({ kind: 'cannot', reason: 'over' });
});
