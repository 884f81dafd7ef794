import { expect, test } from 'vitest';
import { prove } from '../../../../src/core/deduction/analyse.ts';
import { LEVELS } from '../../../../src/core/minesweeper/board.ts';
import { Face } from '../../../../src/core/minesweeper/position.ts';
import {
  type SprintPosition,
  drawWeighted,
  generateSprintPosition,
} from '../../../../src/core/minesweeper/practice/sprint.ts';
import { sprintPositionsOf } from '../../../../src/core/minesweeper/review/recorded.ts';
import { GridKnowledge, mineOdds } from '../../../../src/core/minesweeper/solver/grid-knowledge.ts';
import { PATTERN_NAMES } from '../../../../src/core/minesweeper/solver/pattern-names.ts';
import { dice } from '../../../../src/core/random.ts';
import { timedGame } from '../games.ts';

/** Its flags are proven, no single number leads on, and its answer is all and only what is certain. */
function expectFair({ position, answer, explanation }: SprintPosition) {
  const showing = (face: number) =>
    [...position.faces.keys()].filter((cell) => position.faces[cell] === face);
  const { odds } = mineOdds(position);
  const covered = showing(Face.covered);
  expect(showing(Face.flag).filter((cell) => odds[cell] !== 1)).toEqual([]);
  expect(prove(new GridKnowledge({ ...position, knownMines: showing(Face.flag) }), 'easy')).toBe(false);
  expect(answer).toEqual({
    safe: covered.filter((cell) => odds[cell] === 0),
    mines: covered.filter((cell) => odds[cell] === 1),
  });
  expect(answer.safe.length).toBeGreaterThan(0);
  expect(answer.safe.length).toBeLessThanOrEqual(covered.length / 2);
  expect(answer.safe).toEqual(expect.arrayContaining(explanation.pattern.safe));
  expect(answer.mines).toEqual(expect.arrayContaining(explanation.pattern.mines));
}

test.each(PATTERN_NAMES.slice(1))('a generated position is fair, and its simplest step is the %s', (name) => {
  for (const field of [LEVELS.intermediate, LEVELS.expert]) {
    const found = generateSprintPosition(field, name, 1);
    expect(found.explanation.pattern.name).toBe(name);
    expectFair(found);
  }
});

test('a game gives fair positions where it was slow, and none where it was not', () => {
  for (let seed = 0; seed < 4; seed++) {
    const positions = sprintPositionsOf(timedGame(LEVELS.expert, seed, () => 2000).recording, seed);
    expect(positions.length).toBeGreaterThan(2);
    positions.forEach(expectFair);
  }
  expect(sprintPositionsOf(timedGame(LEVELS.expert, 0, () => 0).recording, 0)).toEqual([]);
});

test('a pattern is drawn as often as it weighs', () => {
  const [weights, roll] = [new Map(Object.entries({ dear: 9000, cheap: 1000 })), dice(1, 0)];
  const drawn = Array.from({ length: 2000 }, () => drawWeighted(weights, roll));
  expect(drawn.filter((one) => one === 'dear').length / 2000).toBeCloseTo(0.9, 1);
});
