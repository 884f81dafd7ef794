import fc from 'fast-check';
import { expect, test } from 'vitest';
import { itemsOf } from '../../../src/core/maze/level.ts';
import { Dealer, NO_ENTRY, dealer, landingCells } from '../../../src/core/maze/shuffle.ts';
import { stepsLeftInPeriod } from '../../../src/core/maze/step.ts';
import { dice, draw, pickToFront } from '../../../src/core/random.ts';
import { anySetup, setupOf } from './levels.ts';

test('draws are those that the rules give as examples', () => {
  expect([draw(0, 1, 0), draw(4294967295, 7, 3)]).toEqual([3097737238, 279542414]);
});

test('items land on anything but walls, B and E', () => {
  expect(landingCells(setupOf('B.#/!ER').level)).toEqual([1, 3, 5]);
});

test('a deal gives each item, and the spare, a landing cell of its own, whatever was dealt before', () => {
  fc.assert(
    fc.property(anySetup(6, 6, '..#!RFHT'), fc.integer({ min: 1, max: 5000 }), ({ level, seed }, shuffle) => {
      const deal = dealer(level, seed);
      deal(shuffle + 1);
      expect(deal(shuffle)).toEqual(dealer(level, seed)(shuffle));
      expect(new Set(deal(shuffle)).size).toBe(itemsOf(level).length + 1);
      expect(landingCells(level)).toEqual(expect.arrayContaining([...deal(shuffle)]));
    }),
    { seed: 1 },
  );
});

test('a deal is the pick that the dice give, and a cell finds its entry in it', () => {
  fc.assert(
    fc.property(anySetup(6, 6, '..#!RFHT'), fc.array(fc.nat(50)), ({ level, seed }, shuffles) => {
      const reused = new Dealer(level, seed);
      const written = itemsOf(level).map(({ cell }) => cell);
      for (const shuffle of shuffles) {
        const cells = landingCells(level);
        pickToFront(cells, written.length + 1, dice(seed, shuffle));
        const deal = shuffle === 0 ? written : cells.slice(0, written.length + 1);
        expect([...level.signs].map((_, cell) => reused.entryOf(shuffle, cell))).toEqual(
          [...level.signs].map((_, cell) => (deal.includes(cell) ? deal.indexOf(cell) : NO_ENTRY)),
        );
        expect([...reused.deal(shuffle)]).toEqual(deal);
      }
    }),
    { seed: 1 },
  );
});

test('the countdown runs from 5 to 1', () => {
  expect([0, 1, 4, 5, 11].map(stepsLeftInPeriod)).toEqual([5, 4, 1, 5, 4]);
});
