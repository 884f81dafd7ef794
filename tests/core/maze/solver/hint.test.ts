import fc from 'fast-check';
import { expect, test } from 'vitest';
import { generateMaze } from '../../../../src/core/maze/generate/generator.ts';
import { withRules } from '../../../../src/core/maze/level-rules.ts';
import { hiddenHint } from '../../../../src/core/maze/solver/hint.ts';
import { writeMove } from '../../../../src/core/maze/moves.ts';
import { walk } from '../../../../src/core/maze/par/beam.ts';
import { Puzzle } from '../../../../src/core/maze/par/puzzle.ts';
import { findPar } from '../../../../src/core/maze/par/search.ts';
import { MazeGame, type MazeSetup } from '../../../../src/core/maze/rules.ts';
import { wasRefused } from '../../../../src/core/rules.ts';
import { anySetup, played, setupOf } from '../levels.ts';

function hintAt(rows: string, moves = '') {
  const move = hiddenHint(played(setupOf(`mines: hidden/${rows}`), moves).view());
  return move && writeMove(move);
}

function follow({ level, seed }: MazeSetup) {
  const game = new MazeGame({ level: withRules(level, { mines: 'hidden' }), seed });
  for (let moves = 0; game.status === 'playing' && moves < 1000; moves++) {
    expect(wasRefused(game.play(hiddenHint(game.view())!))).toBe(false);
  }
  return game.view();
}

test('it takes the corridor that the counts clear', () => {
  expect(hintAt('B.!/.#./.#./..E')).toBe('s');
  expect(hintAt('B../.#./.#./!.E')).toBe('d');
});

test('it gives one hint for two layouts that look alike', () => {
  const hint = hintAt('B!./.../..E');
  expect(['s', 'd']).toContain(hint);
  expect(hintAt('B../!../..E')).toBe(hint);
});

test('it spends an H before the exit', () => {
  expect(hintAt('BH.E', 'dd')).toBe('h');
});

test('it uses an R and a T', () => {
  expect(hintAt('BR#E/.##./....', 'd')).toBe('d');
  expect(hintAt('BT##E/.###./.....', 'd')).toBe('t0,4');
});

test('it has nothing to say once the game is won, or past winning', () => {
  expect(hintAt('B.E', 'dd')).toBeUndefined();
  expect(hintAt('B.#E')).toBeUndefined();
});

test('following it wins any level that can be won, even by waiting for a key', () => {
  fc.assert(
    fc.property(anySetup(4, 6, '.......######!!!RFHT'), (setup) => {
      fc.pre(findPar(setup).kind === 'route');
      expect(follow(setup)).toMatchObject({ status: 'won', bag: { H: 0 } });
    }),
    { seed: 1, numRuns: 100 },
  );
});

test('following it takes far fewer steps than the shortest walk', () => {
  let [hinted, walked] = [0, 0];
  for (let seed = 1; seed <= 10; seed++) {
    const level = generateMaze({ rows: 15, cols: 15, seed, difficulty: 'normal', hidden: true });
    hinted += follow({ level, seed }).steps;
    walked += walk(new Puzzle({ level, seed }))!.steps;
  }
  expect(hinted).toBeLessThan(walked * 0.8);
});
