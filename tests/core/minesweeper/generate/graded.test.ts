import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { GRADES } from '../../../../src/core/grade.ts';
import { area, countAround, neighbours } from '../../../../src/core/grid.ts';
import { type Board, LEVELS, fieldOf, mineMap } from '../../../../src/core/minesweeper/board.ts';
import { dayBoard } from '../../../../src/core/minesweeper/generate/daily.ts';
import { layGraded } from '../../../../src/core/minesweeper/generate/no-guess.ts';
import { ProofPlayer } from '../../../../src/core/minesweeper/generate/proof-player.ts';
import catalogue from '../../../fixtures/graded-mines.json' with { type: 'json' };
import { laid } from '../games.ts';
import { fingerprint } from '../solver/fingerprint.ts';
import { needsNoGuess } from '../solver/reference.ts';

/** Whether single numbers win the board, or those and pairs. Nothing here uses the solver. */
function isWonBy(board: Board, start: number, pairs: boolean) {
  const mines = new Set(board.mineCells);
  const counts = countAround(board, mines);
  const known = new Set([start]);
  for (let before = 0; before < known.size;) {
    before = known.size;
    const clues = [...known]
      .filter((cell) => !mines.has(cell))
      .map((cell) => {
        const near = neighbours(board, cell);
        const need = counts[cell] - near.filter((next) => known.has(next) && mines.has(next)).length;
        return { need, cells: near.filter((next) => !known.has(next)) };
      })
      .filter(({ cells }) => cells.length > 0);
    for (const { need, cells } of clues) {
      if (need === 0 || need === cells.length) for (const cell of cells) known.add(cell);
    }
    if (!pairs || known.size > before) continue;
    for (const a of clues) {
      for (const b of clues) {
        const [ownA, ownB] = [a, b].map(({ cells }) =>
          cells.filter((cell) => !(a.cells.includes(cell) && b.cells.includes(cell))),
        );
        if (a.need - b.need === ownA.length) for (const cell of [...ownA, ...ownB]) known.add(cell);
      }
    }
  }
  return [...counts.keys()].every((cell) => mines.has(cell) || known.has(cell));
}

function gradeOf(board: Board, start: number) {
  if (isWonBy(board, start, false)) return 'easy';
  if (isWonBy(board, start, true)) return 'normal';
  return needsNoGuess(board, start) ? 'hard' : undefined;
}

describe('layGraded', () => {
  test.each([
    ['..* ..*', 0, 'easy'],
    ['.... .... .**.', 0, 'normal'],
    ['..*.', 0, 'hard'],
    ['... ..*', 0, undefined],
  ])('is checked by a player that grades %j', (rows, start, grade) => {
    expect(gradeOf(laid(rows), start)).toBe(grade);
  });

  test.each([
    [LEVELS.beginner, 15],
    [LEVELS.intermediate, 6],
    [LEVELS.expert, 3],
    [{ rows: 6, cols: 20, mines: 32 }, 4],
  ])('lays %o in each grade, wherever the start', (field, numRuns) => {
    const graded = fc.property(fc.nat(area(field) - 1), fc.nat(), (start, seed) => {
      for (const grade of GRADES) {
        const board = layGraded(field, start, seed, grade)!;
        expect(fieldOf(board)).toEqual(field);
        expect(countAround(board, board.mineCells)[start]).toBe(0);
        expect(gradeOf(board, start)).toBe(grade);
      }
    });
    fc.assert(graded, { seed: 6, numRuns });
  });

  test('gives a hard Expert several hard moments', () => {
    for (const seed of [0, 1, 2]) {
      const game = new ProofPlayer(LEVELS.expert, mineMap(layGraded(LEVELS.expert, 255, seed, 'hard')!), 255);
      game.playUpTo('hard', { left: Infinity });
      expect(game.moments.hard).toBeGreaterThanOrEqual(3);
    }
  });

  test('gives nothing where no board has the grade', () => {
    expect(layGraded({ rows: 3, cols: 3, mines: 0 }, 0, 0, 'normal')).toBeUndefined();
    expect(layGraded({ rows: 3, cols: 3, mines: 0 }, 0, 0, 'easy')?.mineCells).toEqual([]);
  });

  test.each(catalogue.boards)('gives $rows×$cols with $mines mines the boards that links name', (entry) => {
    for (const grade of GRADES) {
      const boards = entry.seeds.map((seed) => layGraded(entry, entry.start, seed, grade));
      expect(boards.map(fingerprint)).toEqual(entry[grade]);
    }
  });
});

describe('dayBoard', () => {
  test('grows harder from Monday to Sunday', () => {
    const week = Array.from({ length: 7 }, (_, day) => dayBoard(`2027-03-${15 + day}`));
    const grades = week.map(({ board, start }) => gradeOf(board, start));
    expect(grades).toEqual(['easy', 'easy', 'normal', 'normal', 'normal', 'hard', 'hard']);
    expect(week.map(({ grade }) => grade)).toEqual(grades);
    expect(week.map(({ board }) => board.mineCells.length)).toEqual([10, 22, 24, 40, 50, 50, 99]);
  });

  test.each(catalogue.days)('keeps the board of $date', ({ date, ...pinned }) => {
    const { board, start, grade } = dayBoard(date);
    expect({ start, grade, board: fingerprint(board) }).toEqual(pinned);
  });
});
