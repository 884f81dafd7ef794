import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parseMove, parseMoves, writeMove } from '../../../src/core/maze/moves.ts';
import { anyMoves } from './levels.ts';

test('moves are read back as written, with any separator or none', () => {
  fc.assert(
    fc.property(anyMoves(255, 80), fc.constantFrom('', ' ', ', ', ';', '\n'), (moves, separator) => {
      expect(parseMoves(moves.map(writeMove).join(separator))).toEqual(moves);
    }),
    { seed: 1 },
  );
});

test('case and spaces do not matter', () => {
  expect(parseMoves(' S H T 4 , 2 ').map(writeMove)).toEqual(['s', 'h', 't4,2']);
});

test.each(['', 'x', 'ww', 't', 't4', 't4,', 't1.5,2', 'ta,b'])('“%s” is not a move', (text) => {
  expect(() => parseMove(text)).toThrow(expect.objectContaining({ code: 'badMove' }));
});

test('a stray word is quoted whole', () => {
  expect(() => parseMoves('s down d')).toThrow('“down”');
});
