import { expect, test } from 'vitest';
import { USUAL_RULES } from '../../../src/core/maze/level-rules.ts';
import { soundsOf } from '../../../src/play/walk/sounds.ts';

const walked = { kind: 'walked', direction: 'd', cell: 1 } as const;
const at = (steps: number) => ({ steps, rules: USUAL_RULES });

test('a step or a bump sounds the steps left to the shuffle, and 0 when it falls', () => {
  expect(soundsOf([walked], at(1))).toEqual([['walked', 4]]);
  expect(soundsOf([{ ...walked, kind: 'bumped' }], at(4))).toEqual(['bumped', ['walked', 1]]);
  expect(soundsOf([walked, { kind: 'shuffled' }], at(5))).toEqual([['walked', 0], 'shuffled']);
});

test('a win sounds its stars, and the fanfare only at par', () => {
  const won = [{ kind: 'won', steps: 9 }] as const;
  expect(soundsOf(won, at(9), { stars: 3, medal: false })).toEqual(['won', ['stars', 3]]);
  expect(soundsOf(won, at(9), { stars: 3, medal: true })).toEqual(['won', ['stars', 3], 'par']);
});
