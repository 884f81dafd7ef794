// The library is called from plain JavaScript too, where the types promise nothing.
import { Problem, excerpt } from '../core/problem.ts';
import { MAX_SEED, checkSeed } from '../core/random.ts';

export function checkType(name: string, value: unknown, type: 'string' | 'number' | 'object'): void {
  const found = value === null ? 'null' : Number.isNaN(value) ? 'NaN' : typeof value;
  if (found !== type) throw new Problem('badArgument', { name, type, found });
}

/** The seed given, or else the one that `otherwise` makes. */
export function seedOr(seed: number | undefined, otherwise: () => number): number {
  if (seed === undefined) return otherwise();
  checkType('seed', seed, 'number');
  return checkSeed(seed);
}

export function randomSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}

/** Gives the `shouldStop` of a search that may take this long. */
export function timeLimit(seconds: number): () => boolean {
  checkType('seconds', seconds, 'number');
  if (seconds <= 0) throw new Problem('badSeconds', { text: excerpt(String(seconds)) });
  const end = Date.now() + seconds * 1000;
  return () => Date.now() >= end;
}
