// What a pocket maze costs to make, and whether searches and bots that had no say in it bear out its promises.
import { DIFFICULTIES, type Difficulty, fairPar } from '../../src/core/maze/generate/generator.ts';
import { generatePocket } from '../../src/core/maze/generate/pocket.ts';
import { Puzzle } from '../../src/core/maze/par/puzzle.ts';
import { patienceFor, routeBy } from '../../src/core/maze/solver/bot.ts';
import { neededTricks, wastesBonus } from '../../tests/core/maze/ideas.ts';
import { plainSearch } from '../../tests/core/maze/par/plain.ts';
import { unrelatedBot } from './fair.ts';
import { mean, percentile } from './figures.ts';

export function run({ long }: { long: boolean }): void {
  const seeds = Array.from({ length: long ? 200 : 40 }, (_, index) => index + 1);
  console.log(`\nPocket mazes, ${seeds.length} seeds (target: a normal median of 500 ms)`);
  console.table(Object.fromEntries(DIFFICULTIES.map((difficulty) => [difficulty, row(difficulty, seeds)])));
}

function row(difficulty: Difficulty, seeds: readonly number[]): object {
  const mazes = seeds.map((seed) => {
    const began = process.cpuUsage();
    const level = generatePocket({ seed, difficulty });
    const { user, system } = process.cpuUsage(began);
    const setup = { level, seed: level.seed };
    const puzzle = new Puzzle(setup);
    const par = plainSearch(puzzle).won!.steps;
    return { setup, puzzle, par, ms: (user + system) / 1000, tricks: neededTricks(puzzle, par) };
  });
  const times = mazes.map(({ ms }) => ms);
  const howMany = (holds: (maze: (typeof mazes)[number]) => boolean): number => mazes.filter(holds).length;
  return {
    'median CPU ms': percentile(times, 50),
    'worst CPU ms': percentile(times, 100),
    'mean par': mean(mazes.map(({ par }) => par)),
    'needs its tricks': howMany(({ tricks }) => tricks.length >= (difficulty === 'easy' ? 1 : 2)),
    'needs every bonus': howMany(({ puzzle, par }) => !wastesBonus(puzzle, par)),
    fair: howMany(({ setup, par }) => fairPar(setup) === par),
    'unrelated bot at par': howMany(
      ({ setup, par }) => routeBy(setup, unrelatedBot, patienceFor(setup))?.steps === par,
    ),
    themes: new Set(
      mazes.map(({ tricks, puzzle }) => [tricks, puzzle.signs.filter((sign) => sign !== '!').sort()].join()),
    ).size,
  };
}
