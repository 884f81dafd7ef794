// Runs before each test file. Files share their modules, and a failure must come back on the next run.
import fc from 'fast-check';
import { afterAll, beforeEach, vi } from 'vitest';
import { dice } from '../src/core/random.ts';
import { speak } from './speak.ts';

speak('en');
afterAll(() => void vi.restoreAllMocks().unstubAllEnvs());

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
