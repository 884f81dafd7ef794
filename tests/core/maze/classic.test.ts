import { expect, test } from 'vitest';
import { CLASSIC, fairClassicSeed } from '../../../src/core/maze/classic.ts';
import { fairPar } from '../../../src/core/maze/generate/generator.ts';
import { withRules } from '../../../src/core/maze/level-rules.ts';
import { MAX_SEED } from '../../../src/core/random.ts';

test.each([false, true])("Classic's seeds are fair (Free teleport: %s)", (free) => {
  const level = free ? withRules(CLASSIC, { teleport: 'anywhere' }) : CLASSIC;
  const seeds = [0, 123, 499, MAX_SEED].map((random) => fairClassicSeed(random, free));
  expect(new Set(seeds).size).toBe(4);
  for (const seed of seeds) expect(fairPar({ level, seed })).toBeDefined();
});
