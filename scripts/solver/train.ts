// npx tsx scripts/solver/train.ts [ROUNDS]: plays and fits by turns, and saves the weights after each round.
// It goes on from the weights that there are, or starts afresh if the features have changed in number.
import { writeFileSync } from 'node:fs';
import { batchesOf, mapOnThreads } from '../../bench/threads.ts';
import { STRATEGY } from '../../src/core/minesweeper/solver/guess/guess.ts';
import { Tally, featuresOf } from '../../src/core/minesweeper/solver/guess/outlook.ts';
import { errorOf, fit, randomNetwork } from './fit.ts';
import { type Example, playExamples } from './self-play.ts';

const FILE = new URL('../../src/core/minesweeper/solver/guess/weights.json', import.meta.url);
const FIRST_SEED = 1_100_000_000;
const GAMES = 30_000;
const UNITS = 24;
/** Older examples were judged by a network too far from the present one. */
const ROUNDS_KEPT = 6;
const BATCHES = 25_000;

const features = featuresOf(new Tally()).length;
let network = STRATEGY.network[0].length === features + 2 ? STRATEGY.network : randomNetwork(UNITS, features);
let rounds: Example[][] = [];
for (let round = 0; round < Number(process.argv[2] ?? ROUNDS_KEPT); round++) {
  const batches = batchesOf({ first: FIRST_SEED + round * GAMES, games: GAMES }, 250);
  const jobs = batches.map((batch) => ({ ...batch, network }));
  const fresh = (await mapOnThreads(import.meta.resolve('./self-play.ts'), playExamples, jobs)).flat();
  console.log(
    `Round ${round + 1}: an error of ${errorOf(network, fresh).toFixed(4)} on ${fresh.length} new examples`,
  );
  rounds = [...rounds, fresh].slice(-ROUNDS_KEPT);
  network = fit(network, rounds.flat(), BATCHES, round);
  const rows = network.map((unit) => `  [${unit.map((weight) => weight.toFixed(3)).join(', ')}]`);
  writeFileSync(FILE, `[\n${rows.join(',\n')}\n]\n`);
}
