import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Bound } from '../../../../src/core/maze/par/bound.ts';
import { Puzzle } from '../../../../src/core/maze/par/puzzle.ts';
import { findPar } from '../../../../src/core/maze/par/search.ts';
import { movesTo } from '../../../../src/core/maze/par/state.ts';
import type { MazeSetup } from '../../../../src/core/maze/rules.ts';
import { anySetup, setupOf } from '../levels.ts';

/** Makes the chosen moves. A search started after them has no broken walls or taken items to allow for. */
function checkAlong(setup: MazeSetup, choices: number[]) {
  const puzzle = new Puzzle(setup);
  const bound = new Bound(puzzle);
  let state = puzzle.start;
  for (const choice of choices) {
    const successors = puzzle.successors(state);
    state = successors[choice % successors.length];
    if (puzzle.isWon(state)) return;
    const best = findPar(setup, { after: movesTo(setup.level, state), maxStates: 300 });
    if (best.kind === 'route') expect(bound.of(state, Infinity)).toBeLessThanOrEqual(best.steps);
  }
}

test('no route from any state beats its bound', () => {
  const choices = fc.noBias(fc.array(fc.nat(999), { minLength: 12, maxLength: 12 }));
  fc.assert(fc.property(anySetup(4, 7, '.......######!RRHT'), choices, checkAlong), {
    seed: 1,
    numRuns: 150,
  });
});

test('the bound allows for a broken wall as the stepping stone between two teleports', () => {
  const puzzle = new Puzzle(setupOf('teleport: 2/####E/#####/BTTR#/###.#/###..'));
  const state = [...'ddddassd'].reduce((from, key) => puzzle.step(from, 'wasd'.indexOf(key)), puzzle.start);
  expect(new Bound(puzzle).of(state, Infinity)).toBe(10);
});
