import { CLASSIC } from '../../src/core/maze/classic.ts';
import { DEFAULT_SIDE, type Difficulty, drafter } from '../../src/core/maze/generate/generator.ts';
import type { Level } from '../../src/core/maze/level.ts';

export interface LevelSet {
  readonly name: string;
  readonly level: (seed: number) => Level;
  /** How many seeds a run that is not long takes. */
  readonly quickSeeds: number;
  /** This percentage of the seeds should be proven within this many milliseconds. */
  readonly target?: { readonly percent: number; readonly ms: number };
}

/** First drafts: the generator keeps only mazes that are quick to prove, which would flatter the search. */
function generated(difficulty: Difficulty, side = DEFAULT_SIDE[difficulty]): LevelSet['level'] {
  return (seed) => drafter({ rows: side, cols: side, seed, difficulty })();
}

export const SETS: readonly LevelSet[] = [
  { name: 'Classic', level: () => CLASSIC, quickSeeds: 30, target: { percent: 50, ms: 100 } },
  { name: 'easy', level: generated('easy'), quickSeeds: 30 },
  { name: 'normal', level: generated('normal'), quickSeeds: 30, target: { percent: 95, ms: 2000 } },
  { name: 'hard', level: generated('hard'), quickSeeds: 20, target: { percent: 95, ms: 2000 } },
  { name: '31×31 normal', level: generated('normal', 31), quickSeeds: 8, target: { percent: 75, ms: 3000 } },
];
