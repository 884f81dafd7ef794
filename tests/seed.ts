// Runs before each test file, so that a failure comes back on the next run. SEED tries other cases.
import fc from 'fast-check';
import { beforeEach } from 'vitest';
import { dice } from '../src/core/random.ts';

const seed = Number(process.env.SEED ?? 1);
fc.configureGlobal({ seed });

beforeEach(() => {
  const roll = dice(seed, 0);
  Math.random = () => roll(2 ** 32) / 2 ** 32;
  crypto.getRandomValues = (array) =>
    Object.assign(
      array,
      Array.from(array, () => roll(2 ** 32)),
    );
});
