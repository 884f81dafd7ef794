// The par search against its targets and against plain A*, and how much choices matter in each kind of level.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { withRules } from '../../src/core/maze/level-rules.ts';
import { BOTS, botSteps } from '../../src/core/maze/solver/bot.ts';
import { hiddenHint } from '../../src/core/maze/solver/hint.ts';
import { walk } from '../../src/core/maze/par/beam.ts';
import { Puzzle } from '../../src/core/maze/par/puzzle.ts';
import { MazeGame, type MazeSetup } from '../../src/core/maze/rules.ts';
import { plainSearch } from '../../tests/core/maze/par/plain.ts';
import { mean, percentile } from './figures.ts';
import { type LevelSet, SETS } from './sets.ts';
import type { SolvedSet } from './solve.ts';

const LONG_SEEDS = 200;

/** Plain A* is cut off here. That understates its states, so the true share is at most the one shown. */
const PLAIN_STATES = 600_000;

interface Trial extends SolvedSet {
  readonly set: LevelSet;
  readonly setups: MazeSetup[];
}

export function run({ long }: { long: boolean }): void {
  const trials = SETS.map((set) => solve(set, long ? LONG_SEEDS : set.quickSeeds));
  const report = (title: string, row: (trial: Trial) => object): void => {
    console.log(`\n${title}`);
    console.table(
      Object.fromEntries(
        trials.map((trial) => [trial.set.name, { seeds: trial.solved.length, ...row(trial) }]),
      ),
    );
  };
  report('Proving par (memory target: under 512 MB)', timeRow);
  report('Mean steps of each bot', botsRow);
  report('States kept, beside plain A* (target: a share of at most 25%)', statesRow);
}

function solve(set: LevelSet, seeds: number): Trial {
  const script = fileURLToPath(new URL('solve.ts', import.meta.url));
  const output = execFileSync(process.execPath, [...process.execArgv, script, set.name, String(seeds)]);
  const result: SolvedSet = JSON.parse(output.toString());
  return { ...result, set, setups: result.solved.map(({ seed }) => ({ level: set.level(seed), seed })) };
}

function timeRow({ set: { target }, solved, megabytes }: Trial): object {
  const times = solved.map(({ ms, proven }) => (proven ? ms : Infinity));
  return {
    proven: solved.filter(({ proven }) => proven).length,
    'median ms': percentile(times, 50),
    '75% ms': percentile(times, 75),
    '95% ms': percentile(times, 95),
    target: target ? `${target.percent}% in ${target.ms} ms` : '',
    'in time': target ? percent(times.filter((ms) => ms <= target.ms).length / times.length) : '',
    'peak MB': Math.round(megabytes),
  };
}

function botsRow({ solved, setups }: Trial): object {
  return {
    'shortest path': mean(setups.map((setup) => walk(new Puzzle(setup))!.steps)),
    'no preview': mean(setups.map((setup) => botSteps(setup, { ...BOTS[0], preview: false }))),
    preview: mean(setups.map((setup) => botSteps(setup, BOTS[0]))),
    'hints, mines hidden': mean(setups.map(hintedSteps)),
    'par, or best found': mean(solved.map(({ steps }) => steps)),
  };
}

function statesRow({ set, solved, setups }: Trial): object {
  const plain = solved.map(({ seed, steps, proven }, index) => {
    const { won, states, finished } = plainSearch(new Puzzle(setups[index]), { maxStates: PLAIN_STATES });
    if (won && proven && won.steps !== steps)
      throw new Error(`${set.name}, seed ${seed}: the two pars differ.`);
    return { states, finished };
  });
  const [ours, theirs] = [solved, plain].map((results) => results.map(({ states }) => states));
  return {
    median: percentile(ours, 50),
    'plain median': percentile(theirs, 50),
    'plain cut off': plain.filter(({ finished }) => !finished).length,
    'median share': percent(percentile(ours, 50) / percentile(theirs, 50)),
    'total share': percent(mean(ours) / mean(theirs)),
  };
}

function hintedSteps({ level, seed }: MazeSetup): number {
  const game = new MazeGame({ level: withRules(level, { mines: 'hidden' }), seed });
  while (game.status === 'playing') game.play(hiddenHint(game.view())!);
  return game.view().steps;
}

function percent(share: number): string {
  return `${(share * 100).toFixed(1)}%`;
}
