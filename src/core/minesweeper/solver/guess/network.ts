// A neural network with one hidden layer. `scripts/solver/train.ts` fits its weights to self-play.

/** A row for each hidden unit: its weight in the output, its bias, and then one weight a feature. */
export type Network = readonly (readonly number[])[];

/** A chance, between 0 and 1. */
export function evaluate(network: Network, features: readonly number[]): number {
  let logit = 0;
  for (let i = 0; i < network.length; i++) logit += network[i][0] * softsign(inputTo(network[i], features));
  return 1 / (1 + Math.exp(-logit));
}

export function inputTo(unit: readonly number[], features: readonly number[]): number {
  let sum = unit[1];
  for (let i = 0; i < features.length; i++) sum += unit[i + 2] * features[i];
  return sum;
}

export function softsign(x: number): number {
  return x / (1 + Math.abs(x));
}
