export function percentile(values: readonly number[], share: number): number {
  return Math.round(values.toSorted((a, b) => a - b)[Math.ceil((values.length * share) / 100) - 1]);
}

export function mean(values: readonly number[]): number {
  return Number((values.reduce((sum, value) => sum + value) / values.length).toFixed(1));
}
