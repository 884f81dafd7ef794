import fc from 'fast-check';
import { expect, test } from 'vitest';
import { area } from '../../../src/core/grid.ts';
import { blankLevel, paint, resize } from '../../../src/core/maze/edit.ts';
import { parseLevel, writeLevel } from '../../../src/core/maze/level.ts';

test('painting the start moves it, and neither end nor the last floor can be painted over', () => {
  const level = parseLevel('B#.E');
  expect(paint(level, 1, 'B')).toMatchObject({ signs: '.B.E' });
  expect(paint(level, 3, '#')).toBe('keepsEnds');
  expect(paint(level, 2, '!')).toBe('needsFloor');
});

test('cropping moves the exit in, and growing adds floor', () => {
  const level = parseLevel('B.#\n..E');
  expect(resize(level, { rows: 2, cols: 2 })).toMatchObject({ signs: 'B..E' });
  expect(resize(level, { rows: 2, cols: 4 })).toMatchObject({ signs: 'B.#...E.' });
});

test('no run of edits makes a level that cannot be read back', () => {
  const side = fc.integer({ min: 1, max: 4 });
  const edit = fc.oneof(
    fc.record({ rows: side, cols: side }),
    fc.record({ cell: fc.nat(), sign: fc.constantFrom(...'#.BE!RFHT') }),
  );
  const property = fc.property(fc.array(edit, { maxLength: 30, size: 'max' }), (edits) => {
    let level = blankLevel({ rows: 3, cols: 3 }, 1);
    for (const each of edits) {
      const next = 'rows' in each ? resize(level, each) : paint(level, each.cell % area(level), each.sign);
      if (typeof next !== 'string') level = next;
      expect(parseLevel(writeLevel(level))).toEqual(level);
    }
  });
  fc.assert(property, { seed: 1, numRuns: 200 });
});
