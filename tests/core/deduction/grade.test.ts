import { expect, test } from 'vitest';
import { prove } from '../../../src/core/deduction/analyse.ts';
import { Face } from '../../../src/core/minesweeper/position.ts';
import { GridKnowledge } from '../../../src/core/minesweeper/solver/grid-knowledge.ts';
import { GRADES } from '../../../src/core/grade.ts';

/** Rows of counts, `-` for unknown, `o` for known safe and `*` for a known mine, as each grade leaves them. */
function byGrade(text: string, mines?: number) {
  const rows = text.split(' ');
  const signs = [...rows.join('')];
  const cellsOf = (wanted: string) => signs.flatMap((sign, cell) => (sign === wanted ? [cell] : []));
  const faces = Uint8Array.from(signs, (sign) => (/\d/.test(sign) ? Number(sign) : Face.covered));
  const clues = { rows: rows.length, cols: rows[0].length, faces, mines };
  return GRADES.map((grade) => {
    const knowledge = new GridKnowledge({ ...clues, knownSafe: cellsOf('o'), knownMines: cellsOf('*') });
    prove(knowledge, grade);
    let cell = -1;
    return text.replace(/\S/g, (sign) => (knowledge.counts[++cell] ? sign : '-*o'[knowledge.state[cell]]));
  });
}

test('single numbers lean on cells that are known without a count', () => {
  expect(byGrade('o1-')[0]).toBe('o1*');
  expect(byGrade('*1-')[0]).toBe('*1o');
});

test('two numbers compared are normal', () => {
  expect(byGrade('121 ---')).toEqual(['121 ---', '121 *o*', '121 *o*']);
});

test('three numbers together are hard', () => {
  // Each 1 holds one of the 2's mines, so the cell above the 2 holds none.
  const board = 'oo-oo 1-2-1 o-o-o';
  expect(byGrade(board)).toEqual([board, board, 'ooooo 1-2-1 o-o-o']);
});

test('any use of the total is hard, and there is none unless it is told', () => {
  expect(byGrade('-1--', 1)).toEqual(['-1--', '-1--', '-1-o']);
  expect(byGrade('*--', 1)).toEqual(['*--', '*--', '*oo']);
  expect(byGrade('-1--')[2]).toBe('-1--');
});
