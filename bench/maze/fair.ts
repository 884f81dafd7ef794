// What a fair maze costs to make, and whether its par can be reached by a bot that had no say in it.
import { withRules } from '../../src/core/maze/level-rules.ts';
import { type Player, patienceFor, routeBy } from '../../src/core/maze/solver/bot.ts';
import { CLASSIC, fairClassicSeed } from '../../src/core/maze/classic.ts';
import {
  DEFAULT_SIDE,
  DIFFICULTIES,
  drafter,
  fairPar,
  generateMaze,
  needsPreview,
} from '../../src/core/maze/generate/generator.ts';
import { shownForesight } from '../../src/core/maze/par/foresight.ts';
import { Puzzle } from '../../src/core/maze/par/puzzle.ts';
import { findPar } from '../../src/core/maze/par/search.ts';
import { movesTo, trail } from '../../src/core/maze/par/state.ts';
import type { MazeSetup } from '../../src/core/maze/rules.ts';
import { plainSearch } from '../../tests/core/maze/par/plain.ts';
import { mean, percentile } from './figures.ts';

const TARGET_MS = { easy: '', normal: 1000, hard: 2000 };

/** Shares no search or weight with the judges: plain A* to the exit, over a board empty past the preview. */
export const unrelatedBot: Player = (view) => {
  const { won } = plainSearch(new Puzzle(shownForesight(view)));
  return won && movesTo(view, trail(won).find(({ shuffles }) => shuffles > view.shuffles) ?? won);
};

export function run({ long }: { long: boolean }): void {
  const seeds = Array.from({ length: long ? 200 : 20 }, (_, index) => index + 1);
  const making: Record<string, object> = {};
  const sets: Record<string, MazeSetup[]> = {};
  for (const difficulty of DIFFICULTIES) {
    const order = {
      rows: DEFAULT_SIDE[difficulty],
      cols: DEFAULT_SIDE[difficulty],
      difficulty,
      hidden: false,
    };
    const made = seeds.map((seed) => {
      const began = process.cpuUsage();
      const level = generateMaze({ ...order, seed });
      const { user, system } = process.cpuUsage(began);
      return { level, seed, ms: (user + system) / 1000 };
    });
    const times = made.map(({ ms }) => ms);
    making[difficulty] = {
      seeds: seeds.length,
      'gave up': made.filter(({ level }) => level.fairness === 'gaveUp').length,
      'median CPU ms': percentile(times, 50),
      'worst CPU ms': percentile(times, 100),
      'median target': TARGET_MS[difficulty],
    };
    sets[difficulty] = made;
  }
  console.log('\nGenerating a fair maze');
  console.table(making);

  sets.Classic = seeds.map((seed) => ({ level: CLASSIC, seed: fairClassicSeed(seed) }));
  sets['Free teleport'] = seeds.map((seed) => ({
    level: withRules(CLASSIC, { teleport: 'anywhere' }),
    seed: fairClassicSeed(seed, true),
  }));

  sets['normal, unjudged'] = seeds.map((seed) => ({
    level: drafter({ rows: 15, cols: 15, difficulty: 'normal', seed })(),
    seed,
  }));
  console.log('\nFair mazes, and an unrelated bot on them (the last row is for comparison)');
  console.table(Object.fromEntries(Object.entries(sets).map(([name, setups]) => [name, playRow(setups)])));
}

function playRow(setups: readonly MazeSetup[]): object {
  const games = setups.map((setup) => {
    const par = findPar(setup);
    if (par.kind !== 'route') throw new Error(`Seed ${setup.seed}: ${par.kind}`);
    const steps = routeBy(setup, unrelatedBot, patienceFor(setup))?.steps;
    return { setup, par: par.steps, isReached: steps === par.steps };
  });
  return {
    levels: games.length,
    fair: games.filter(({ setup, par }) => fairPar(setup) === par).length,
    'preview worth 3': games.filter(({ setup, par }) => needsPreview(setup, par)).length,
    'mean par': mean(games.map(({ par }) => par)),
    'unrelated bot at par': games.filter(({ isReached }) => isReached).length,
  };
}
