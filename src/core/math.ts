/** 0 to `length` − 1. */
export function range(length: number): number[] {
  return Array.from({ length }, (_, index) => index);
}

/** `max` wins if the two cross. */
export function clamp(value: number, min: number, max: number): number {
  return Math.min(Math.max(value, min), max);
}

export function sumBy<T>(list: readonly T[], valueOf: (entry: T) => number): number {
  return list.reduce((sum, entry) => sum + valueOf(entry), 0);
}

export function mean(values: readonly number[]): number | undefined {
  return values.length > 0 ? sumBy(values, (value) => value) / values.length : undefined;
}

/** The first of the cheapest. It asks for each cost once, in order. */
export function minBy<T>(list: readonly T[], costOf: (entry: T) => number): T | undefined {
  const costs = list.map((entry) => costOf(entry));
  return list[costs.reduce((best, cost, index) => (cost < costs[best] ? index : best), 0)];
}
