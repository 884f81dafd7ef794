import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CLASSIC } from '../../../src/core/maze/classic.ts';
import { USUAL_RULES, levelRules } from '../../../src/core/maze/level-rules.ts';
import { itemsOf, parseLevel, writeLevel } from '../../../src/core/maze/level.ts';
import { anySetup, setupOf } from './levels.ts';

test('a level has headers, then rows', () => {
  const { level } = setupOf('name: First light/seed: 7/teleport: 4/mines: hidden/B.#/!RE');
  expect(level).toEqual({
    name: 'First light',
    seed: 7,
    rules: levelRules({ teleport: 4, mines: 'hidden' }),
    rows: 2,
    cols: 3,
    signs: 'B.#!RE',
  });
  expect(itemsOf(level)).toEqual([
    { id: 0, sign: '!', cell: 3 },
    { id: 1, sign: 'R', cell: 4 },
  ]);
});

test('with no headers, mines are visible and a teleport goes anywhere', () => {
  expect(parseLevel('B.E')).toEqual({ rows: 1, cols: 3, signs: 'B.E', rules: levelRules({}) });
});

test.each([
  ['Windows line ends', 'B.#\r\n!RE\r\n'],
  ['a byte order mark', '\ufeffB.#\n!RE'],
  ['lower case', 'b.#\n!re'],
  ['indents and blank lines', '\n  B.#\n\n  !RE\n'],
  ['a spreadsheet', '"B",".","#"\n"!","R","E"'],
])('%s makes no difference', (_, text) => {
  expect(parseLevel(text)).toEqual(parseLevel('B.#\n!RE'));
});

test.each([
  ['noRows', '', {}],
  ['noStart', '..E', {}],
  ['noExit', 'B..', {}],
  ['noFloor', 'B!E', {}],
  ['signTwice', 'B.E/..B', { line: 2, sign: 'B' }],
  ['raggedRow', 'B.E/..', { line: 2 }],
  ['unknownSign', 'B.E/.x.', { line: 2, sign: 'X' }],
  ['unknownHeader', 'sead: 4/B.E', { line: 1 }],
  ['headerTwice', 'seed: 1/seed: 2/B.E', { line: 2 }],
  ['badSeedHeader', 'seed: 4294967296/B.E', { line: 1 }],
  ['badTeleportHeader', 'teleport: far/B.E', { line: 1 }],
  ['badMinesHeader', 'mines: some/B.E', { line: 1 }],
  ['nameTooLong', `name: ${'x'.repeat(201)}/B.E`, { line: 1 }],
  ['rowTooLong', `B${'.'.repeat(254)}E`, { line: 1 }],
  ['tooManyRows', `B/${'./'.repeat(254)}E`, { line: 256 }],
])('bad text is refused as %s', (code, text, details) => {
  expect(() => setupOf(text)).toThrow(
    expect.objectContaining({ code, details: expect.objectContaining(details) }),
  );
});

test('any level is read back as written', () => {
  fc.assert(
    fc.property(anySetup(6, 6, '.#!RFHT'), ({ level, seed }) => {
      const named = { ...level, seed, name: 'Çıkış: 2, again' };
      expect(parseLevel(writeLevel(named))).toEqual(named);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('Classic is 15 × 15, with a teleport range of 3 and every kind of item', () => {
  expect(CLASSIC).toMatchObject({ rows: 15, cols: 15, rules: USUAL_RULES });
  expect(new Set(CLASSIC.signs)).toEqual(new Set('#.BE!RFHT'));
});
