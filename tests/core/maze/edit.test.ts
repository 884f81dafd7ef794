import fc from 'fast-check';
import { expect, test } from 'vitest';
import { area } from '../../../src/core/grid.ts';
import { blankLevel, growWheel, paint, resize } from '../../../src/core/maze/edit.ts';
import { parseLevel, writeLevel } from '../../../src/core/maze/level.ts';
import { VeinBrush } from '../../../src/play/editor/vein-brush.ts';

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

test('whatever is drawn in a cave, it stays a level that its text gives back', () => {
  const cell = fc.nat(29);
  const edits = fc.oneof(
    fc.tuple(cell, fc.constantFrom(...'#LG.!BE')).map(
      ([at, sign]) =>
        (level) =>
          paint(level, at % level.signs.length, sign),
    ),
    cell.map((at) => (level) => growWheel(level, at % level.signs.length)),
    cell.map((at) => (level, brush) => brush.paint(level, at % level.signs.length, true)),
    fc
      .tuple(fc.integer({ min: 3, max: 6 }), fc.integer({ min: 3, max: 6 }))
      .map(([rows, cols]) => (level, brush) => {
        brush.beginAnother();
        return resize(level, { rows, cols });
      }),
  );
  const drawn = fc.property(fc.array(edits, { maxLength: 40, size: 'max' }), (all) => {
    const brush = new VeinBrush();
    let level = blankLevel({ rows: 5, cols: 6 }, 1);
    for (const edit of all) {
      const next = edit(level, brush);
      if (typeof next !== 'string') level = next;
      expect(parseLevel(writeLevel(level))).toEqual(level);
    }
  });
  fc.assert(drawn);
});
