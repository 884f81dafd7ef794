import { expect, test } from 'vitest';
import { withRules } from '../../../../src/core/maze/level-rules.ts';
import { hiddenRisks } from '../../../../src/core/maze/solver/clues.ts';
import { drafter } from '../../../../src/core/maze/generate/generator.ts';
import { hiddenTarget } from '../../../../src/core/maze/solver/riskless.ts';
import { MazeGame } from '../../../../src/core/maze/rules.ts';
import { setupOf } from '../levels.ts';

test.each([1, 2, 3])('the target of maze %i is a real route that enters no doubtful cell', (seed) => {
  const level = withRules(drafter({ rows: 9, cols: 9, seed, difficulty: 'normal' })(), { mines: 'hidden' });
  const target = hiddenTarget({ level, seed });
  if (target.kind !== 'riskless') throw new Error(target.kind);
  const game = new MazeGame({ level, seed });
  for (const move of target.moves) {
    const { odds } = hiddenRisks(game.view());
    game.play(move);
    expect([0, 1]).toContain(odds[game.view().position]);
  }
  expect(game.view()).toMatchObject({ status: 'won', steps: target.steps });
});

test('where the first step must be a guess, the target is the route of the hints', () => {
  expect(hiddenTarget(setupOf('mines: hidden/B!./..E'))).toMatchObject({ kind: 'risky' });
});

test('there is no target on a level that cannot be won, or from a stopped search', () => {
  expect(hiddenTarget(setupOf('mines: hidden/B.#E'))).toEqual({ kind: 'none' });
  expect(hiddenTarget(setupOf('mines: hidden/B..E'), () => true)).toEqual({ kind: 'none' });
});
