import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { analyse } from '../../../src/core/deduction/analyse.ts';
import { Knowledge, UNKNOWN } from '../../../src/core/deduction/knowledge.ts';
import { GRADES } from '../../../src/core/grade.ts';
import { DIRECTIONS, neighbours } from '../../../src/core/grid.ts';
import { gradesOf } from '../../../src/core/maze/buried/grade.ts';
import { generateBuried } from '../../../src/core/maze/cave/generate/generator.ts';
import { buriedHint, judgeStep } from '../../../src/core/maze/buried/hint.ts';
import { targetOf, walkByHints } from '../../../src/core/maze/buried/hinted-walk.ts';
import { findTarget } from '../../../src/core/maze/buried/target.ts';
import { withRules } from '../../../src/core/maze/level-rules.ts';
import { evidenceOf } from '../../../src/core/maze/solver/clues.ts';
import { parseLevel, writeLevel } from '../../../src/core/maze/level.ts';
import type { MazeMove } from '../../../src/core/maze/moves.ts';
import { findPar } from '../../../src/core/maze/par/search.ts';
import { MazeGame, type MazeSetup, rulesOf } from '../../../src/core/maze/rules.ts';
import { NO_MARKS, wayTo } from '../../../src/core/maze/preview/walk.ts';
import { wasRefused } from '../../../src/core/rules.ts';
import { stateOf } from '../../../src/library/maze.ts';
import { anyMoves, anySetup, played, setupOf } from './levels.ts';

const buried = (rows: string) => setupOf(`mines: buried/${rows}`);
const countsAfter = (rows: string, moves = '') =>
  stateOf(played(buried(rows), moves).view(), 0).counts?.join('/');
const anyBuried = (rows: number, cols: number, signs: string) =>
  anySetup(rows, cols, signs).map(({ level }) => ({ level: withRules(level, { mines: 'buried' }), seed: 0 }));

describe('the rules', () => {
  test.each([
    ['a 0 uncovers its neighbours, bonuses and corners too', 'BH.!E/#....', '', '001--/001--'],
    ["a wall's 0 uncovers nothing", 'B!.#.E', '', '1--0--'],
    ['an explosion lowers the counts, and a new 0 spreads', '.B!..!E', 'd', '00001--'],
    ['a broken wall is uncovered', 'BR!/##!/..E', 'ds', '02-/02-/---'],
    ['a teleport may land on a mine', 'BT!.!!E', 'dt0,4', '01--1--'],
  ])('%s', (_, rows, moves, counts) => expect(countsAfter(rows, moves)).toBe(counts));

  test('nothing shuffles, and the number of mines is current', () => {
    const view = played(buried('B.!.H/!...E'), 'dadadd').view();
    expect(view).toMatchObject({
      steps: 11,
      shuffles: 0,
      mines: 1,
      coming: [],
      items: [{ sign: 'H', cell: 4 }],
    });
  });

  test('the level text keeps its kind, which names its rules', () => {
    const { level } = buried('B!E/...');
    expect(parseLevel(writeLevel(level))).toEqual(level);
    expect([level, withRules(level, { mines: 'hidden' })].map((each) => rulesOf(each).id)).toEqual([
      'buried/1',
      'maze/1',
    ]);
  });

  test('the uncovered cells are those stood on and those beside a 0, and undo covers them again', () => {
    fc.assert(
      fc.property(anyBuried(5, 6, '.......##!!RFT'), anyMoves(6, 25), (setup, moves) => {
        const game = new MazeGame(setup);
        const uncovered = new Set<number>();
        const views = [];
        for (const move of [undefined, ...moves]) {
          if (move && wasRefused(game.play(move))) continue;
          const view = game.view(true);
          const count = (cell: number) =>
            neighbours(view, cell).filter((next) => view.signs[next] === '!').length;
          for (const cell of uncovered.add(view.position)) {
            for (const next of neighbours(view, cell))
              if (count(cell) === 0 && view.signs[next] !== '#') uncovered.add(next);
          }
          const shown = [...view.signs.keys()].filter(
            (cell) => view.signs[cell] === '#' || uncovered.has(cell),
          );
          expect([...view.counts]).toEqual(shown.map((cell) => [cell, count(cell)]));
          views.push(view);
        }
        for (const view of views.slice(0, -1).reverse()) {
          game.undo();
          expect(game.view(true)).toEqual(view);
        }
      }),
      { seed: 1, numRuns: 100 },
    );
  });

  test('a click walks by uncovered cells, may end on a covered one, and never on a flag', () => {
    const view = played(buried('B..!E/.....'), '').view();
    expect(wayTo(view, 8)).toHaveLength(4);
    expect(wayTo(view, 8, { ...NO_MARKS, flags: new Set([8]) })).toBeUndefined();
    expect(wayTo(view, 9)).toBeUndefined();
  });
});

/** The fewest steps of any game of up to `depth` moves. */
function exhaustivePar(setup: MazeSetup, depth: number) {
  const game = new MazeGame(setup);
  const moves: MazeMove[] = [
    { kind: 'h' },
    ...DIRECTIONS.map((direction) => ({ kind: 'step' as const, direction })),
  ];
  const search = (left: number): number => {
    let best = game.status === 'won' ? game.steps : Infinity;
    for (const move of left > 0 ? moves : []) {
      if (wasRefused(game.play(move))) continue;
      best = Math.min(best, search(left - 1));
      game.undo();
    }
    return best;
  };
  return search(depth);
}

test('par is proven, and no game beats it', () => {
  fc.assert(
    fc.property(anyBuried(3, 4, '...##!!RFH'), (setup) => {
      const par = findPar(setup);
      if (par.kind !== 'route')
        return void expect([par.kind, exhaustivePar(setup, 7)]).toEqual(['unwinnable', Infinity]);
      expect(played(setup, par.moves).view()).toMatchObject({ status: 'won', steps: par.steps });
      expect(par.proven).toBe(true);
      expect(par.steps).toBeLessThanOrEqual(exhaustivePar(setup, 7));
    }),
    { seed: 1, numRuns: 100 },
  );
});

test.each([
  ['B..!/...E', 'easy'],
  ['B!/.E', 'needsGuess'],
  ['B.#E', 'noWay'],
])('%s is graded %s', (rows, grade) => expect(gradesOf(buried(rows).level).exit).toBe(grade));

test('hints cross just the levels that have a grade, and all that they claim is true', () => {
  fc.assert(
    fc.property(anyBuried(6, 7, '.........#!!H'), (setup) => {
      const { won, hints } = walkByHints(setup);
      expect(won).toBe(GRADES.some((grade) => grade === gradesOf(setup.level).exit));
      for (const { steps = [] } of hints) {
        for (const cell of steps.flatMap(({ safe }) => safe)) expect(setup.level.signs[cell]).not.toBe('!');
        for (const cell of steps.flatMap(({ mines }) => mines)) expect(setup.level.signs[cell]).toBe('!');
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a hint turns to the bag when no step is safe', () => {
  expect(buriedHint(played(buried('BF.!.E'), 'dd').view())).toMatchObject({
    kind: 'bonus',
    bonus: 'F',
    cell: 3,
  });
  expect(buriedHint(played(buried('B!/.E'), '').view())).toMatchObject({ kind: 'guess', risk: 0.5 });
});

test('a verdict proves the mine and names a safe cell, or admits that the guess was forced', () => {
  const verdict = judgeStep(played(buried('B.!./..../...E'), 'd').view(), 2);
  expect(verdict).toMatchObject({ kind: 'needless', safe: { kind: 'exit', cell: 11 } });
  expect(judgeStep(played(buried('B.!.E'), 'd').view(), 2)).toMatchObject({
    risk: 1,
    steps: [{ kind: 'single', mines: [2] }],
  });
  expect(judgeStep(played(buried('B!/.E'), '').view(), 1)).toEqual({
    cell: 1,
    risk: 0.5,
    steps: [],
    kind: 'forced',
    lowest: 0.5,
    exact: true,
  });
});

test('where every way on is a proven mine, the hint proves one and offers no guess', () => {
  const view = played(buried('B!.E'), '').view();
  expect(buriedHint(view)).toMatchObject({ kind: 'mine', cell: 1, steps: [{ mines: [1] }] });
  expect(judgeStep(view, 1)).toMatchObject({ kind: 'forced', risk: 1, lowest: 1 });
});

test('a target is a route that takes no risk, and every graded level has one', () => {
  fc.assert(
    fc.property(anyBuried(5, 6, '............##!!!!RFHT'), (setup) => {
      const target = findTarget(setup.level);
      if (!target) return void expect(GRADES).not.toContain(gradesOf(setup.level).exit);
      const game = new MazeGame(setup);
      for (const move of target.moves) {
        const before = game.view();
        expect(game.play(move).map(({ kind }) => kind)).not.toContain('exploded');
        const { state } = analyse(new Knowledge(evidenceOf(before))).knowledge;
        expect(state[game.view().position]).not.toBe(UNKNOWN);
      }
      expect(game.view()).toMatchObject({ status: 'won', steps: target.steps });
    }),
    { seed: 1, numRuns: 200 },
  );
});

test('a level too large for the full search still gets a target', () => {
  const level = generateBuried({ rows: 40, cols: 40, seed: 1, grade: 'easy' })!;
  const { moves, steps } = targetOf(level)!;
  expect(played({ level, seed: 0 }, moves).view()).toMatchObject({ status: 'won', steps });
});

test.each(GRADES)('a generated level is %s when asked to be', (grade) => {
  const level = generateBuried({ rows: 8, cols: 10, seed: 3, grade })!;
  expect(gradesOf(level).exit).toBe(grade);
  expect(walkByHints({ level, seed: 0 }).won).toBe(true);
});
