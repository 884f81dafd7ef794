import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseMove } from '../../../src/core/maze/moves.ts';
import { MazeGame } from '../../../src/core/maze/rules.ts';
import { boardRows, openDirections, shouldSpendH } from '../../../src/core/maze/view.ts';
import { wasRefused } from '../../../src/core/rules.ts';
import { anyMoves, anySetup, played, setupOf } from './levels.ts';
import { Model } from './model.ts';

describe('a move', () => {
  test.each([
    ['walks', 'B..E', 'd', ['walked'], 1, 1, 'B..E'],
    ['picks up a bonus', 'BR.E', 'd', ['walked', 'picked'], 1, 1, 'B..E'],
    ['bumps a wall', 'B#.E', 'd', ['bumped'], 1, 0, 'B#.E'],
    ['breaks a wall with an R', 'BR#.E', 'dd', ['walked', 'broke'], 2, 2, 'B...E'],
    ['explodes a mine', 'B!.E', 'd', ['walked', 'exploded'], 6, 1, 'B..E'],
    ['defuses a mine with an F', 'BF!.E', 'dd', ['walked', 'defused'], 2, 2, 'B...E'],
    ['takes 2 off with an H', 'BH...E', 'dddh', ['refunded'], 1, 3, 'B....E'],
    ['stops an H at 0, which shuffles', 'BH.E', 'dh', ['refunded', 'shuffled'], 0, 1, 'B..E'],
    ['teleports onto a bonus', 'BT#F.E', 'dt0,3', ['teleported', 'picked'], 2, 3, 'B.#..E'],
    [
      'teleports onto a hidden mine',
      'mines: hidden/BT#!.E',
      'dt0,3',
      ['teleported', 'exploded'],
      7,
      3,
      'B.#..E',
    ],
    ['wins by teleport', 'BT#.E', 'dt0,4', ['teleported', 'won'], 2, 4, 'B.#.E'],
    ['wins on a fifth step with no shuffle', 'B....E', 'ddddd', ['walked', 'won'], 5, 5, 'B....E'],
    ['shuffles by a bump', 'B#.E', 'ddddd', ['bumped', 'shuffled'], 5, 0, 'B#.E'],
    [
      'shuffles once by an explosion',
      'B....!.E',
      'ddddd',
      ['walked', 'exploded', 'shuffled'],
      10,
      5,
      'B......E',
    ],
    ['does not shuffle by passing 5', 'B..!.E', 'ddd', ['walked', 'exploded'], 8, 3, 'B....E'],
  ])('%s', (_, text, moves, kinds, steps, position, board) => {
    const [last] = /(t\d,\d|.)$/.exec(moves)!;
    const game = played(setupOf(text), moves.slice(0, -last.length));
    expect(game.play(parseMove(last)).map(({ kind }) => kind)).toEqual(kinds);
    expect(game.view()).toMatchObject({ steps, position, signs: [...board] });
  });

  test.each([
    ['edge', '', 'w'],
    ['noH', '', 'h'],
    ['noT', '', 't0,4'],
    ['targetOff', 'd', 't1,0'],
    ['targetWall', 'd', 't0,2'],
    ['targetSelf', 'd', 't0,1'],
    ['targetMine', 'd', 't0,3'],
    ['targetFar', 'd', 't0,5'],
    ['over', 'dt0,4d', 'a'],
  ])('is refused as %s, and changes nothing', (reason, before, move) => {
    const game = played(setupOf('teleport: 3/BT#!.E'), before);
    const view = game.view();
    expect(game.play(parseMove(move))).toEqual([{ kind: 'refused', reason }]);
    expect(game.view()).toEqual(view);
  });
});

describe('the view', () => {
  test('hides mines, and counts them on walls and on the trail', () => {
    const view = played(setupOf('mines: hidden/B.!F/#!#E'), 'd').view();
    expect(boardRows(view)).toEqual(['B..F', '#.#E']);
    expect(Object.fromEntries(view.counts)).toEqual({ 0: 1, 1: 2, 4: 1, 6: 2 });
    expect([...view.items, ...view.coming].map(({ sign }) => sign)).toEqual(['F', 'F']);
  });

  test('offers a wall as a way only with an R', () => {
    expect(openDirections(played(setupOf('BR.E/####'), '').view())).toEqual(['d']);
    expect(openDirections(played(setupOf('BR.E/####'), 'd').view())).toEqual(['a', 's', 'd']);
  });

  test('recalls an H only beside the exit', () => {
    const recalls = (moves: string) => shouldSpendH(played(setupOf('BH..E'), moves).view());
    expect(['dd', 'ddd', 'dddh'].map(recalls)).toEqual([false, true, false]);
  });
});

describe('any game', () => {
  const forAnyGame = (
    check: (...args: [ReturnType<typeof setupOf>, ReturnType<typeof parseMove>[]]) => void,
  ) =>
    fc.assert(fc.property(anySetup(4, 5, '....##!!RFHHT'), anyMoves(5, 60), check), {
      seed: 1,
      numRuns: 250,
    });

  test('goes as a naive model of the rules does', () => {
    forAnyGame((setup, moves) => {
      const game = new MazeGame(setup);
      const model = new Model(setup.level, setup.seed);
      for (const move of moves) {
        expect(!wasRefused(game.play(move))).toBe(model.play(move));
        const { steps, shuffles, position, bag, signs, counts, status } = game.view(true);
        expect([
          steps,
          shuffles,
          position,
          bag,
          signs.join(''),
          [...counts].join(' '),
          status === 'won',
        ]).toEqual([
          model.steps,
          model.shuffles,
          model.position,
          model.bag,
          model.board.join(''),
          [...model.counts].join(' '),
          model.won,
        ]);
      }
    });
  });

  test('can be undone move by move', () => {
    forAnyGame((setup, moves) => {
      const game = new MazeGame(setup);
      const views = moves.flatMap((move) => {
        const view = game.view(true);
        return wasRefused(game.play(move)) ? [] : [view];
      });
      for (const view of views.reverse()) {
        game.undo();
        expect(game.view(true)).toEqual(view);
      }
    });
  });

  test('shuffles as the preview said, but for an item that would land on the player', () => {
    forAnyGame((setup, moves) => {
      const game = new MazeGame(setup);
      for (const move of moves) {
        const { coming } = game.view();
        if (game.play(move).at(-1)!.kind !== 'shuffled') continue;
        const { items, position } = game.view();
        for (const { id, cell } of items) {
          expect(cell).not.toBe(position);
          expect([cell, position]).toContain(coming.find((item) => item.id === id)!.cell);
        }
      }
    });
  });
});
