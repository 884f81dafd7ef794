import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parseJson } from '../../../src/core/formats/envelope.ts';
import { REPLAY, playThrough } from '../../../src/core/formats/recording.ts';
import { RULEBOOK } from '../../../src/core/rulebook.ts';

test.each([
  ['cave', 'buried/2', { steps: 12, cave: { gems: 1, turns: 2 } }],
  // Nine gems, three clean floors and three lives, less one hint.
  ['descent', 'descent/2', { cleared: 3, gems: 14 }],
] as const)('the stored replay of a %s plays to its win under %s', (name, rules, ending) => {
  const recording = parseJson(REPLAY, readFileSync(`tests/fixtures/version-3/replay-${name}.json`, 'utf8'));
  expect(recording.rules).toBe(rules);
  const { game } = playThrough(RULEBOOK[rules], recording).history;
  expect(game.view()).toMatchObject({ status: 'won', ...ending });
});
