// Least squares by Adam (Kingma and Ba, 2015), with a step that shrinks to nothing over the fit.
import {
  type Network,
  evaluate,
  inputTo,
  softsign,
} from '../../src/core/minesweeper/solver/guess/network.ts';
import { dice } from '../../src/core/random.ts';
import type { Example } from './self-play.ts';

const BATCH = 256;
const FIRST_STEP = 0.003;
const WARM_UP_BATCHES = 200;
const MOMENTUM = 0.9;
const SMOOTHING = 0.995;

export function randomNetwork(units: number, features: number): Network {
  const roll = dice(0, 0);
  return Array.from({ length: units }, () =>
    Array.from({ length: features + 2 }, () => roll(1001) / 2000 - 0.25),
  );
}

export function fit(start: Network, examples: readonly Example[], batches: number, seed: number): Network {
  const network = start.map((unit) => [...unit]);
  const [slope, mean, meanSquare] = [0, 0, 0].map(() => start.map((unit) => new Float64Array(unit.length)));
  const roll = dice(seed, 0);
  for (let batch = 0; batch < batches; batch++) {
    for (let i = 0; i < BATCH; i++) addSlope(network, examples[roll(examples.length)], slope);
    const step = FIRST_STEP * Math.min(batch / WARM_UP_BATCHES, 1) * (1 - batch / batches);
    network.forEach((unit, u) => {
      for (let i = 0; i < unit.length; i++) {
        mean[u][i] += (1 - MOMENTUM) * (slope[u][i] - mean[u][i]);
        meanSquare[u][i] += (1 - SMOOTHING) * (slope[u][i] ** 2 - meanSquare[u][i]);
        unit[i] -= (step * mean[u][i]) / (Math.sqrt(meanSquare[u][i]) + 1e-9);
      }
      slope[u].fill(0);
    });
  }
  return network;
}

/** The root of the weighted mean of the squared errors. */
export function errorOf(network: Network, examples: readonly Example[]): number {
  let [sum, weights] = [0, 0];
  for (const { areas, wins, weight } of examples) {
    sum += weight * (areas.reduce((product, area) => product * evaluate(network, area), 1) - wins) ** 2;
    weights += weight;
  }
  return Math.sqrt(sum / weights);
}

/** Adds how half the example's squared error grows with each weight. */
function addSlope(network: Network, { areas, wins, weight }: Example, slope: Float64Array[]): void {
  const chances = areas.map((features) => evaluate(network, features));
  const predicted = chances.reduce((product, chance) => product * chance);
  areas.forEach((features, area) => {
    const byLogit = weight * (predicted - wins) * predicted * (1 - chances[area]);
    for (let u = 0; u < network.length; u++) {
      const input = inputTo(network[u], features);
      const byInput = (byLogit * network[u][0]) / (1 + Math.abs(input)) ** 2;
      const own = slope[u];
      own[0] += byLogit * softsign(input);
      own[1] += byInput;
      for (let i = 0; i < features.length; i++) own[i + 2] += byInput * features[i];
    }
  });
}
