import { expect, test } from 'vitest';
import { soundsOf } from '../../../src/play/maze/sounds.ts';

const walked = { kind: 'walked', direction: 'd', cell: 1 } as const;

test('a step or a bump sounds the steps left to the shuffle, and 0 when it falls', () => {
  expect(soundsOf([walked], 1)).toEqual([['walked', 4]]);
  expect(soundsOf([{ ...walked, kind: 'bumped' }], 4)).toEqual(['bumped', ['walked', 1]]);
  expect(soundsOf([walked, { kind: 'shuffled' }], 5)).toEqual([['walked', 0], 'shuffled']);
});

test('a win sounds its stars, and the fanfare only at par', () => {
  const won = [{ kind: 'won', steps: 9 }] as const;
  expect(soundsOf(won, 9, { stars: 3, medal: false })).toEqual(['won', ['stars', 3]]);
  expect(soundsOf(won, 9, { stars: 3, medal: true })).toEqual(['won', ['stars', 3], 'par']);
});
