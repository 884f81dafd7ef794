import fc from 'fast-check';
import { expect, test } from 'vitest';
import { neighbours } from '../../../../src/core/grid.ts';
import { layMines } from '../../../../src/core/minesweeper/board.ts';
import { PATTERN_NAMES } from '../../../../src/core/minesweeper/solver/pattern-names.ts';
import { Face } from '../../../../src/core/minesweeper/position.ts';
import {
  type Drill,
  checkAnswer,
  isTrivial,
  parseDrill,
  writeDrill,
} from '../../../../src/core/minesweeper/practice/drill.ts';
import { generateDrill } from '../../../../src/core/minesweeper/practice/generate.ts';
import { reviewGame } from '../../../../src/core/minesweeper/review/review.ts';
import { randomGame } from '../games.ts';

/** Tries every way to lay mines under the covered cells that the drill says anything about. */
function bruteForce(drill: Drill) {
  const { faces, minesLeft } = drill;
  const numbers = [...faces.keys()].filter((cell) => faces[cell] <= 8);
  const around = numbers.map((cell) => neighbours(drill, cell));
  const cells = [...faces.keys()].filter(
    (cell) => faces[cell] === Face.covered && (minesLeft !== undefined || around.flat().includes(cell)),
  );
  const all: number[][] = [];
  const extend = (mines: number[], next: number) => {
    const open = cells.slice(next);
    const fits = around.every((near, index) => {
      const need =
        faces[numbers[index]] - near.filter((c) => faces[c] === Face.flag || mines.includes(c)).length;
      return need >= 0 && need <= near.filter((c) => open.includes(c)).length;
    });
    if (!fits || mines.length > (minesLeft ?? Infinity)) return;
    if (open.length > 0) for (const more of [mines, [...mines, open[0]]]) extend(more, next + 1);
    else if (mines.length === (minesLeft ?? mines.length)) all.push(mines);
  };
  extend([], 0);
  expect(all.length).toBeGreaterThan(0);
  return {
    safe: cells.filter((cell) => all.every((mines) => !mines.includes(cell))),
    mines: cells.filter((cell) => all.every((mines) => mines.includes(cell))),
  };
}

function expectProven(drill: Drill) {
  expect(drill.answer).toEqual(bruteForce(drill));
  expect(parseDrill(writeDrill(drill))).toEqual(drill);
}

test('a flag is a fact, and blank ground is no zero', () => {
  expect(parseDrill('F1-.-').answer).toEqual({ safe: [2], mines: [] });
});

test('the mines left are evidence only where they are told', () => {
  expect(parseDrill('left: 1\n-1--')).toMatchObject({ answer: { safe: [3], mines: [] } });
  expect(() => parseDrill('-1--')).toThrow(expect.objectContaining({ code: 'brokenFile' }));
});

test.each(['2-', 'left: x\n1-', '1---------', '1*'])('the damaged drill %j is refused', (text) => {
  expect(() => parseDrill(text)).toThrow(expect.objectContaining({ name: 'Problem' }));
});

test('an answer is checked cell by cell', () => {
  const drill = parseDrill('---\n121');
  expect(checkAnswer(drill, { safe: [1], mines: [2, 0] })).toEqual({ missed: [], wrong: [] });
  expect(checkAnswer(drill, { safe: [0], mines: [2] })).toEqual({ missed: [1], wrong: [0] });
});

test.each(PATTERN_NAMES)('generated drills of %s are proven, and vary with the seed', (name) => {
  const drills = Array.from({ length: 8 }, (_, seed) => generateDrill(name, seed));
  for (const drill of drills) {
    expect(drill.explanation.pattern.name).toBe(name);
    expectProven(drill);
    expect(isTrivial(drill)).toBe(false);
  }
  expect(new Set(drills.map(writeDrill)).size).toBeGreaterThan(5);
  expect(generateDrill(name, 0)).toEqual(drills[0]);
});

test.each([
  ['.-.\n.1.\n...', true],
  ['----\n-1F-\n----', true],
  ['---\n11.', true],
  ['----\n11..', false],
])('whether the drill %j is trivial', (text, trivial) => {
  expect(isTrivial(parseDrill(text))).toBe(trivial);
});

test('drills cut from losses and pauses are proven, and never of one number', () => {
  const field = { rows: 7, cols: 7, mines: 9 };
  let cut = 0;
  const proven = fc.property(fc.nat(), (seed) => {
    const setup = { ...field, ...layMines(field, 24, seed), start: 24 };
    const turns = randomGame(setup, seed, 10).map((move, moveIndex) => ({
      move,
      time: 6000 * moveIndex,
    }));
    const { drills } = reviewGame(setup, turns);
    drills.forEach(expectProven);
    expect(drills.filter((drill) => isTrivial(drill) || drill.explanation.kind === 'single')).toEqual([]);
    cut += drills.length;
  });
  fc.assert(proven, { seed: 9, numRuns: 200 });
  expect(cut).toBeGreaterThan(30);
});
