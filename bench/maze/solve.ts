// Solves one set and prints JSON. It runs as a process of its own, so that its peak memory is the solver's.
import { findPar } from '../../src/core/maze/par/search.ts';
import { SETS } from './sets.ts';

export interface Solved {
  readonly seed: number;
  readonly ms: number;
  readonly steps: number;
  readonly states: number;
  readonly proven: boolean;
}

export interface SolvedSet {
  readonly solved: Solved[];
  readonly megabytes: number;
}

const [name, seeds] = process.argv.slice(2);
const set = SETS.find((candidate) => candidate.name === name)!;

const solved = Array.from({ length: Number(seeds) }, (_, index): Solved => {
  const seed = index + 1;
  const level = set.level(seed);
  const began = performance.now();
  const result = findPar({ level, seed });
  const ms = performance.now() - began;
  if (result.kind !== 'route') throw new Error(`${name}, seed ${seed}: ${result.kind}`);
  return { seed, ms, steps: result.steps, states: result.states, proven: result.proven };
});

console.log(JSON.stringify({ solved, megabytes: process.resourceUsage().maxRSS / 1024 } satisfies SolvedSet));
