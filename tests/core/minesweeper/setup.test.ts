import { expect, test } from 'vitest';
import { parseSetup, writeSetup } from '../../../src/core/minesweeper/setup.ts';

test.each([
  'mines: 2\nseed: 7\nsafe: area\n...\n...',
  'mines: 2\nseed: 7\nsafe: cell\nstart: 1,0\nguess: never\n.*.\n..*',
  'mines: 2\nguess: never\ngrade: hard\n.*.\n..*',
  'mines: 1\nflags: free\n*.',
])('a setup reads back as it was written: %j', (text) => {
  expect(writeSetup(parseSetup(text))).toBe(text);
});

test.each(['*.', 'mines: 2\n*..', 'mines: 2\n..', 'mines: 1\nstart: 5,5\n*.'])(
  'a setup that contradicts itself is refused: %j',
  (text) => {
    expect(() => parseSetup(text)).toThrow(expect.objectContaining({ name: 'Problem' }));
  },
);
