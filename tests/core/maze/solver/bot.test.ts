import { expect, test } from 'vitest';
import { BOTS, botSteps, plan, routeBy } from '../../../../src/core/maze/solver/bot.ts';
import { CLASSIC } from '../../../../src/core/maze/classic.ts';
import { fairPar, needsPreview } from '../../../../src/core/maze/generate/generator.ts';
import { type MazeMove, writeMove } from '../../../../src/core/maze/moves.ts';
import { findPar, isUnbeatable } from '../../../../src/core/maze/par/search.ts';
import { MazeGame } from '../../../../src/core/maze/rules.ts';
import { dealer } from '../../../../src/core/maze/shuffle.ts';
import { setupOf } from '../levels.ts';

const GATE = setupOf('B....!..E/########.', 11);

test('seeds that share their first shuffles get the same decisions until a later one shows', () => {
  const { level } = setupOf('B..!..!.H......E/###############.');
  const twins = new Map<string, number[]>();
  for (let seed = 0; seed < 6000; seed++) {
    const key = dealer(level, seed)(1).join();
    twins.set(key, [...(twins.get(key) ?? []), seed]);
  }
  const pairs = [...twins.values()].filter((seeds) => seeds.length > 1).slice(0, 40);
  const decisions = (seed: number, bot: (typeof BOTS)[number]) => {
    const made: string[] = [];
    const player = (view: ReturnType<MazeGame['view']>): MazeMove[] => {
      const { moves } = plan(view, bot)!;
      made.push(moves.map(writeMove).join(''));
      return moves;
    };
    routeBy({ level, seed }, player, 100);
    return made;
  };
  for (const bot of BOTS) {
    const games = pairs.map((seeds) => seeds.slice(0, 2).map((seed) => decisions(seed, bot)));
    for (const [one, other] of games) expect(one[0]).toBe(other[0]);
    // The second shuffle does matter once it shows, and so does the first from the start.
    expect(games.some(([one, other]) => one[1] !== other[1])).toBe(true);
    expect(new Set(games.map(([one]) => one[0])).size).toBeGreaterThan(1);
  }
});

test('a bot waits out a mine when the preview shows that it pays', () => {
  expect(BOTS.map((bot) => botSteps(GATE, bot))).toEqual([9, 9, 9]);
  expect(fairPar(GATE)).toBe(9);
});

test('a bot gives up on a level that cannot be won', () => {
  expect(botSteps(setupOf('B.#E'), BOTS[0])).toBe(Infinity);
  expect(plan(new MazeGame(GATE).view(), BOTS[0], { shouldStop: () => true })).toBeUndefined();
});

test('a bare corridor is fair, and needs no preview', () => {
  const corridor = setupOf('B...........E');
  expect(fairPar(corridor)).toBe(12);
  expect(needsPreview(corridor, 12)).toBe(false);
});

test('a seed is fair just when every bot reaches the par of the full search', () => {
  const verdicts = Array.from({ length: 8 }, (_, seed) => {
    const setup = { level: CLASSIC, seed };
    const par = findPar(setup);
    if (par.kind !== 'route') throw new Error(par.kind);
    expect(isUnbeatable(setup, par.steps + 1, 20_000)).toBe(false);
    const isFair = BOTS.every((bot) => botSteps(setup, bot) === par.steps);
    expect(fairPar(setup)).toBe(isFair ? par.steps : undefined);
    return isFair;
  });
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});
