import fc from 'fast-check';
import { expect, test } from 'vitest';
import { neighbours, pointOf } from '../../../../src/core/grid.ts';
import { layMines } from '../../../../src/core/minesweeper/board.ts';
import { Face, type Position } from '../../../../src/core/minesweeper/position.ts';
import { findHint } from '../../../../src/core/minesweeper/solver/hint.ts';
import { layouts, position, shareWith, show } from './reference.ts';

function patternAt(seen: Position, near = 0) {
  const hint = findHint(seen, near);
  return 'pattern' in hint ? hint.pattern : undefined;
}

test.each([
  ['single', position(1, '1-'), { safe: [], mines: [1] }],
  ['1-1', position(2, '----- 11111'), { numbers: [6, 5], safe: [2], mines: [] }],
  ['1-2', position(4, '------ 122221'), { numbers: [6, 7], safe: [], mines: [2] }],
  ['1-2-1', position(2, '--- 121'), { numbers: [3, 4, 5], safe: [1], mines: [0, 2] }],
  ['1-2-1', position(2, '1- 2- 1-'), { numbers: [0, 2, 4], safe: [3], mines: [1, 5] }],
  ['1-2-2-1', position(2, '---- 1221'), { numbers: [4, 5, 6, 7], safe: [0, 3], mines: [1, 2] }],
  ['pair', position(4, '---- -14- ----'), { shown: [1, 4], reduced: [1, 4] }],
  ['count', position(1, '-1--'), { safe: [3], unknown: [0, 2, 3] }],
])('%s is named', (name, seen, rest) => {
  expect(patternAt(seen)).toMatchObject({ name, ...rest });
});

test('a 3-4 beside two known mines reduces to 1-2', () => {
  expect(patternAt(position(5, '----- 34321 FF100 22100'))).toMatchObject({
    name: '1-2',
    shown: [3, 4],
    reduced: [1, 2],
    given: [10, 11],
    mines: [2],
  });
});

test('a pattern proves what it claims, and a named one lies in a line along covered cells', () => {
  const names = new Set<string>();
  const sound = fc.property(fc.nat(), fc.boolean(), fc.nat(6), (seed, upright, holes) => {
    const [rows, cols] = upright ? [6, 3] : [3, 6];
    const board = layMines({ rows, cols, mines: 2 + (seed % 4) }, 0, seed, 'cell');
    const isWall = (cell: number) => pointOf(board, cell)[upright ? 1 : 0] === 2;
    const seen = show(board, (cell) => !isWall(cell) && cell !== 3 * holes);
    for (const mine of board.mineCells) if (!isWall(mine)) seen.faces[mine] = Face.flag;
    fc.pre(seen.faces.filter((face) => face > 8).length > seen.mines);
    const pattern = patternAt(seen, seed % 18);
    if (!pattern) return;
    const { name, numbers, given } = pattern;
    names.add(name);
    const all = layouts(seen);
    for (const cell of pattern.safe) expect(shareWith(all, cell)).toBe(0);
    for (const cell of [...pattern.mines, ...given]) expect(shareWith(all, cell)).toBe(1);
    expect(pattern.shown).toEqual(numbers.map((cell) => seen.faces[cell]));
    const known = (cell: number) => neighbours(seen, cell).filter((next) => given.includes(next)).length;
    expect(pattern.reduced).toEqual(numbers.map((cell) => seen.faces[cell] - known(cell)));
    if (!name.includes('-')) return;

    expect(pattern.reduced.join('-')).toBe(name);
    const steps = new Set(numbers.slice(1).map((cell, index) => Math.abs(cell - numbers[index])));
    expect([[1], [cols]]).toContainEqual([...steps]);
    const lineOf = (cell: number) => pointOf(seen, cell)[steps.has(1) ? 0 : 1];
    const covered = numbers
      .flatMap((cell) => neighbours(seen, cell))
      .filter((cell) => seen.faces[cell] > 8 && !given.includes(cell));
    expect([[1], [-1]]).toContainEqual([
      ...new Set(covered.map((cell) => lineOf(cell) - lineOf(numbers[0]))),
    ]);
  });
  fc.assert(sound, { seed: 3, numRuns: 600 });
  expect([...names]).toEqual(expect.arrayContaining(['1-1', '1-2', '1-2-1', '1-2-2-1', 'pair']));
});
