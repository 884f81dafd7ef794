import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { type Cell, cellAt, neighbours, pointOf } from '../../../../src/core/grid.ts';
import { LEVELS, layMines, mineMap } from '../../../../src/core/minesweeper/board.ts';
import { nextUnsettled, revealedBy } from '../../../../src/core/minesweeper/frontier.ts';
import type { MinesMove } from '../../../../src/core/minesweeper/moves.ts';
import { playOut } from '../../../../src/core/minesweeper/solver/best-move.ts';
import { Face } from '../../../../src/core/minesweeper/position.ts';
import { parsePosition } from '../../../../src/core/minesweeper/notation.ts';
import { longestPauses, reviewGame } from '../../../../src/core/minesweeper/review/review.ts';
import { MinesGame } from '../../../../src/core/minesweeper/rules.ts';
import type { MinesSetup } from '../../../../src/core/minesweeper/setup.ts';
import { findHint } from '../../../../src/core/minesweeper/solver/hint.ts';
import { judgeMove } from '../../../../src/core/minesweeper/solver/verdict.ts';
import { wasRefused } from '../../../../src/core/rules.ts';
import type { Explanation } from '../../../../src/play/text/explanation.ts';
import { laid, movesOf, randomGame } from '../games.ts';
import { coveredCells, layouts, shareWith } from '../solver/reference.ts';

/** Reviews moves made at once, but for a pause of 5 s before the one at `pauseAt`. */
function review(setup: MinesSetup, moves: string | readonly MinesMove[], pauseAt = Infinity) {
  const list = typeof moves === 'string' ? movesOf(moves) : moves;
  return reviewGame(
    setup,
    list.map((move, moveIndex) => ({ move, time: moveIndex >= pauseAt ? 5000 : 0 })),
  );
}

/** Revealing 2,0 opens the two lower rows, and leaves 1 2 2 1 under the top one. */
const WALL = laid('.**. .... ....', 8);

describe('guesses', () => {
  test('are forced or needless, and safe reveals are none', () => {
    expect(review(laid('..*..*', 0), 'r0,0 f0,2 r0,3 r0,5').guesses).toMatchObject([
      { moveIndex: 2, lost: false, verdict: { kind: 'forced', risk: expect.closeTo(1 / 3) } },
      { moveIndex: 3, lost: true, verdict: { kind: 'needless', risk: 1, safe: 4 } },
    ]);
  });

  test('include a first reveal away from the marked start', () => {
    const setup = { ...LEVELS.beginner, ...layMines(LEVELS.beginner, 40, 5), start: 40 };
    const { guesses, advice } = review(setup, 'r0,6');
    expect(guesses).toMatchObject([{ moveIndex: 0, verdict: { kind: 'needless', safe: 40, risk: 1 / 8 } }]);
    expect(advice).toMatchObject({ kind: 'start', moveIndexes: [0] });
  });

  test('include the first reveal of a laid board with no start, or with a mine for one', () => {
    const forced = [{ moveIndex: 0, verdict: { kind: 'forced', risk: 0.25 } }];
    expect(review(laid('...*'), 'r0,2').guesses).toMatchObject(forced);
    expect(review(laid('...*', 3), 'r0,2').guesses).toMatchObject(forced);
  });

  test('leave out a first reveal that the board was laid around', () => {
    expect(review({ ...LEVELS.beginner, seed: 1 }, 'r0,0').guesses).toEqual([]);
    expect(review({ ...laid('...*'), freeFlags: true }, 'r0,2').guesses).toEqual([]);
  });

  test('name the wrong flag behind a chord, and point at another safe cell', () => {
    const { guesses, advice } = review(WALL, 'r2,0 f0,0 c1,0');
    expect(guesses).toMatchObject([{ verdict: { kind: 'needless', wrongFlags: [0], safe: 3 } }]);
    expect(advice).toMatchObject({ kind: 'wrongFlag', moveIndexes: [2] });
  });

  test('and hints agree with brute force over whole games', () => {
    const met = new Set<string>();
    const agrees = fc.property(fc.nat(), fc.boolean(), fc.nat(15), (seed, marked, start) => {
      const field = { rows: 4, cols: 4, mines: 2 + (seed % 3) };
      const setup = { ...field, ...layMines(field, start, seed, 'cell'), start: marked ? start : undefined };
      // A retry begins on the laid board, at the mark or anywhere else.
      const moves = randomGame(setup, seed, 15);
      const pauseAt = 1 + (seed % moves.length);
      const { guesses, pauses, unjudged } = review(setup, moves, pauseAt);
      expect(unjudged).toBe(0);
      const game = new MinesGame(setup);
      moves.forEach((move, moveIndex) => {
        const before = game.view();
        game.play(move);
        const all = layouts(before).filter((layout) => !marked || !layout.has(start));
        const safe = coveredCells(before).filter((cell) => shareWith(all, cell) === 0);
        const expectTrue = (explanation: Explanation | undefined) => {
          if (!explanation) return;
          const { pattern } = explanation;
          met.add(explanation.kind);
          expect(pattern.safe.length + pattern.mines.length).toBeGreaterThan(0);
          expect(safe).toEqual(expect.arrayContaining([...pattern.safe, ...pattern.cleared]));
          for (const cell of [...pattern.mines, ...pattern.given]) expect(shareWith(all, cell)).toBe(1);
        };
        const startWaits = marked && before.faces[start] > 8;

        const hint = findHint(before);
        if (hint.kind === 'guess') expect(safe).toEqual([]);
        else if ('pattern' in hint) expectTrue(hint);
        else expect(safe).toContain(hint.cell);
        if (moveIndex === pauseAt) {
          expectTrue(pauses[0].explanation);
          if (safe.length > 0 && !startWaits) expect(pauses[0].explanation).toBeDefined();
        }

        const reviewed = guesses.find((guess) => guess.moveIndex === moveIndex)?.verdict ?? { kind: 'safe' };
        if (move.kind !== 'reveal' && move.kind !== 'chord') return expect(reviewed.kind).toBe('safe');
        const verdict = judgeMove(before, move, game.view());
        expect(reviewed).toEqual(verdict);
        const cells = revealedBy(before, move);
        const risk = all.filter((layout) => cells.some((cell) => layout.has(cell))).length / all.length;
        expect(verdict.kind).toBe(risk === 0 ? 'safe' : safe.length > 0 ? 'needless' : 'forced');
        if (verdict.kind === 'safe') return;
        expect(verdict.risk).toBeCloseTo(risk, 11);
        expectTrue(verdict.explanation);
        if (verdict.kind === 'needless') expect(safe).toContain(verdict.safe);
        if (verdict.kind === 'needless' && !startWaits) expect(verdict.explanation).toBeDefined();
        const isWrong = (cell: Cell) => before.faces[cell] === Face.flag && !setup.mineCells.includes(cell);
        const counted = move.kind === 'chord' ? neighbours(setup, cellAt(setup, move.at)) : [];
        expect(verdict.wrongFlags).toEqual(counted.filter(isWrong));
        met.add(verdict.wrongFlags.length > 0 ? 'wrongFlag' : verdict.kind);
      });
    });
    fc.assert(agrees, { seed: 8, numRuns: 300 });
    expect([...met].sort().join(' ')).toBe('count forced group needless pair single wrongFlag');
  });

  test('stop at a budget in a huge lucky game, but for the loss', () => {
    const field = { rows: 255, cols: 255, mines: 13_000 };
    const setup = { ...field, ...layMines(field, 0, 1) };
    const [game, mines] = [new MinesGame(setup), mineMap(setup)];
    const reveal = (cell: Cell) => ({ kind: 'reveal', at: pointOf(field, cell) }) as const;
    const cells = [...mines.keys()].filter((cell) => !mines[cell] && cell % 97 === 0);
    const moves = [...cells, setup.mineCells[0]].map(reveal).filter((move) => !wasRefused(game.play(move)));
    const { guesses, unjudged } = review(setup, moves);
    expect(guesses.length).toBeLessThan(30);
    expect(unjudged).toBeGreaterThan(300);
    expect(guesses.at(-1)).toMatchObject({ moveIndex: moves.length - 1, lost: true });
  });
});

describe('the lesson', () => {
  test('of a loss is the pattern that showed the mine, with a drill of it', () => {
    const { guesses, advice, drills } = review(WALL, 'r2,0 r0,1');
    expect(guesses[0].verdict.explanation?.pattern).toMatchObject({ name: '1-2-2-1', mines: [1, 2] });
    expect(advice).toMatchObject({ kind: 'gap', pattern: '1-2-2-1', moveIndexes: [1] });
    expect(drills.map(({ explanation }) => explanation.pattern.name)).toEqual(['1-2-2-1']);
  });

  test('of a pause is the deduction that the player then used', () => {
    const setup = laid('.*..*.*. ........ ........', 16);
    const used = (move: string) => review(setup, `r2,0 ${move}`, 1).pauses[0].explanation?.pattern;
    expect(used('r0,2')).toMatchObject({ name: '1-1', safe: [2] });
    expect(used('r0,5')).toMatchObject({ safe: expect.arrayContaining([5]) });
  });

  test('of a pause leans on the mines that a player without flags keeps in mind', () => {
    const [{ explanation }] = review(laid('..*..*.', 0), 'r0,0 r0,3 r0,4', 2).pauses;
    expect(explanation?.pattern).toMatchObject({ name: 'single', numbers: [3], given: [2], safe: [4] });
  });

  test('of a clean game is nothing, and of a wasteful one its waste', () => {
    expect(review(WALL, 'r2,0 r0,0 r0,3').advice).toBeUndefined();
    const moves = movesOf(`r2,0 ${'f0,1 u0,1 '.repeat(3)}r0,0 r0,3`);
    const { advice } = reviewGame(
      WALL,
      moves.map((move, index) => ({ move, time: 300 * index })),
    );
    expect(advice).toMatchObject({ kind: 'waste', reason: 'takenBack', cost: 1800 });
  });
});

test("the strongest player's games replay to their end, with no needless guess", () => {
  for (let seed = 0; seed < 10; seed++) {
    const { setup, moves } = playOut(LEVELS.intermediate, seed);
    const game = new MinesGame(setup);
    expect(moves.flatMap((move) => game.play(move)).filter(({ kind }) => kind === 'refused')).toEqual([]);
    expect(game.status).not.toBe('playing');
    expect(review(setup, moves).guesses.filter(({ verdict }) => verdict.kind === 'needless')).toEqual([]);
  }
});

test('the three longest pauses are found, and the pace of play is none', () => {
  const turns = [0, 900, 2000, 7000, 9000, 12_000].map((time) => ({ move: '', time }));
  expect(longestPauses(turns).map(({ moveIndex }) => moveIndex)).toEqual([3, 5, 4]);
  expect(longestPauses(turns.slice(0, 2))).toEqual([]);
});

test('the jump prefers cells beside a number, skips flags, and goes round the board', () => {
  const position = parsePosition('mines: 2\n--1F-\n-----');
  expect([1, 8, 6].map((from) => nextUnsettled(position, from, 1))).toEqual([6, 1, 7]);
  expect(nextUnsettled(position, 1, -1)).toBe(8);
});
