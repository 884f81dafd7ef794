import { expect, test } from 'vitest';
import { MAX_SEED, dice, draw, parseSeed, pickToFront } from '../../src/core/random.ts';

test('draws are those that the rules give', () => {
  expect(draw(0, 1, 0)).toBe(3097737238);
  expect(draw(MAX_SEED, 7, 3)).toBe(279542414);
});

test("dice roll a round's draws in order", () => {
  const roll = dice(12, 3);
  expect([roll(1000), roll(7)]).toEqual([draw(12, 3, 0) % 1000, draw(12, 3, 1) % 7]);
});

test('a pick keeps every entry, and favours none', () => {
  const times = [0, 0, 0, 0];
  for (let seed = 0; seed < 2000; seed++) {
    const list = [0, 1, 2, 3];
    pickToFront(list, 2, dice(seed, 0));
    expect(list.toSorted()).toEqual([0, 1, 2, 3]);
    for (const picked of list.slice(0, 2)) times[picked]++;
  }
  for (const count of times) expect(Math.abs(count - 1000)).toBeLessThan(100);
});

test('a seed is a whole number of 32 bits', () => {
  expect(parseSeed('4294967295')).toBe(MAX_SEED);
  for (const text of ['4294967296', '-1', '1.5', '1e3', '0x10', ''])
    expect(() => parseSeed(text)).toThrow('A seed');
});
