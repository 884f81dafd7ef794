import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CLASSIC } from '../../../../src/core/maze/classic.ts';
import { draftMaze } from '../../../../src/core/maze/generate/draft.ts';
import { generateMaze } from '../../../../src/core/maze/generate/generator.ts';
import { levelRules } from '../../../../src/core/maze/level-rules.ts';
import { type MazeMove, parseMoves } from '../../../../src/core/maze/moves.ts';
import { Puzzle } from '../../../../src/core/maze/par/puzzle.ts';
import { type ParOptions, findPar } from '../../../../src/core/maze/par/search.ts';
import type { MazeSetup } from '../../../../src/core/maze/rules.ts';
import { dice } from '../../../../src/core/random.ts';
import { wasRefused } from '../../../../src/core/rules.ts';
import { anyMoves, anySetup, played, setupOf } from '../levels.ts';
import { exhaust } from './exhaustive.ts';
import { plainSearch } from './plain.ts';

/** The search's route, once the game itself has accepted each move and agreed on the count. */
function routeOf(setup: MazeSetup, options: ParOptions = {}) {
  const result = findPar(setup, options);
  if (result.kind !== 'route') throw new Error(`No route: ${result.kind}`);
  const game = played(setup, options.after ?? []);
  expect(result.moves.filter((move) => wasRefused(game.play(move)))).toEqual([]);
  expect(game.view()).toMatchObject({ status: 'won', steps: result.steps });
  return result;
}

describe('par', () => {
  const agrees = (setup: MazeSetup, after: MazeMove[] = []) => {
    const game = played(setup, after);
    const { kind } = findPar(setup, { after, maxStates: 20_000 });
    if (kind === 'route') {
      const { steps, proven } = routeOf(setup, { after });
      expect([steps, proven]).toEqual([exhaust(game, steps + 1), true]);
    } else {
      const limit = game.view().steps + 12;
      expect(exhaust(game, limit)).toBe(limit);
      if (after.length === 0) expect(kind).toBe('unwinnable');
    }
  };

  test.each([
    ['every item', 3, 6, '......####!!RFHT'],
    ['H near 0 steps', 1, 8, '..!!HH'],
    ['walls and keys', 3, 5, '....########RT'],
    ['teleports among mines', 2, 6, '.#!!!!FT'],
  ])('is that of exhaustive search on small levels with %s', (_, rows, cols, signs) => {
    fc.assert(
      fc.property(anySetup(rows, cols, signs), (setup) => agrees(setup)),
      { seed: 1, numRuns: 120 },
    );
  });

  test('is that of exhaustive search from the middle of a game', () => {
    fc.assert(fc.property(anySetup(3, 6, '......####!!RFHT'), anyMoves(4, 14), agrees), {
      seed: 1,
      numRuns: 150,
    });
  });

  test.each([
    { rows: 7, cols: 7, mines: 40, bonuses: 'FFTT' },
    { rows: 7, cols: 9, mines: 25, bonuses: 'RRFHHT' },
    { rows: 5, cols: 13, mines: 35, bonuses: 'RFHHH' },
    { rows: 11, cols: 11, mines: 15, bonuses: 'RRFHT' },
  ])('is that of plain A* on $rows × $cols mazes with $bonuses', (recipe) => {
    for (let seed = 0; seed < 30; seed++) {
      const signs = draftMaze({ ...recipe, openings: 12 }, dice(seed, 0));
      const setup = {
        level: {
          ...recipe,
          signs,
          rules: levelRules({ teleport: 2 + (seed % 2), mines: seed % 5 === 0 ? 'hidden' : 'visible' }),
        },
        seed,
      };
      expect(routeOf(setup)).toMatchObject({
        steps: plainSearch(new Puzzle(setup)).won!.steps,
        proven: true,
      });
    }
  });

  test('counts a teleport onto a mine only when the mine is hidden', () => {
    const level = 'teleport: 2/BTF#!E/######/.#####';
    expect(routeOf(setupOf(`mines: hidden/${level}`)).steps).toBe(4);
    expect(routeOf(setupOf(level)).steps).toBeGreaterThan(4);
  });

  test('of a game already won is its count', () => {
    expect(routeOf(setupOf('B.E'), { after: parseMoves('dadd') })).toMatchObject({
      steps: 4,
      moves: [],
      proven: true,
    });
  });
});

describe('a level with no way on foot', () => {
  test.each([
    ['has no key', 'B.H#E'],
    ['has too few R', 'B.R##E'],
    ['has too short a teleport', 'teleport: 2/B.T##E'],
    ['walls the start in', 'B#RT.E'],
    ['has many R, but fewer than walls', `B.${'R'.repeat(40)}${'#'.repeat(41)}E`],
  ])('is unwinnable if it %s', (_, text) => {
    expect(findPar(setupOf(text))).toEqual({ kind: 'unwinnable' });
  });

  test('is won by waiting for a walled-in R to land within reach', () => {
    expect(routeOf(setupOf('B.#E/####/R.../..../....'), {}).proven).toBe(true);
  });

  test('is won by joining an R and a T', () => {
    expect(routeOf(setupOf('teleport: 2/BRT.##E')).steps).toBe(5);
  });

  test('is unwinnable once its R is wasted', () => {
    expect(findPar(setupOf('BR.#E/#####'), { after: parseMoves('ds') })).toEqual({ kind: 'unwinnable' });
  });

  test('is unknown when the search is stopped at once', () => {
    expect(findPar(setupOf('BR.#E'), { shouldStop: () => true })).toEqual({ kind: 'unknown' });
  });
});

describe('out of budget', () => {
  test('the route is unproven, and better the longer the search ran', () => {
    const setup = { level: CLASSIC, seed: 1 };
    const [walked, searched] = [
      routeOf(setup, { shouldStop: () => true }),
      routeOf(setup, { maxStates: 300 }),
    ];
    expect([walked.proven, searched.proven]).toEqual([false, false]);
    expect(searched.steps).toBeLessThan(walked.steps);
    expect(searched.steps).toBeGreaterThanOrEqual(routeOf(setup).steps);
  });

  test('a walk of thousands of moves is stopped too', () => {
    const [open, wall] = ['.'.repeat(254), '#'.repeat(254)];
    const bend = [`${wall}.`, `.${open}`, `.${wall}`];
    const setup = setupOf([`B${open}`, ...bend, `.${open}`, ...bend, `${open}E`].join('\n'));
    expect(findPar(setup, { shouldStop: () => true })).toEqual({ kind: 'unknown' });
    expect(routeOf(setup).steps).toBe(5 * 254 + 8);
  });

  test('the largest board still has a route', () => {
    const level = generateMaze({ rows: 255, cols: 255, seed: 1, difficulty: 'hard', hidden: false });
    expect(routeOf({ level, seed: 1 }, { maxStates: 5000 }).proven).toBe(false);
  });
});
