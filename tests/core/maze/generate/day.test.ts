import { createHash } from 'node:crypto';
import { expect, test } from 'vitest';
import drafts from '../../../../assets/levels/day-drafts.json' with { type: 'json' };
import { CLASSIC } from '../../../../src/core/maze/classic.ts';
import { fairClassicSeed } from '../../../../src/core/maze/generate/classic-seed.ts';
import { mazeOfDay } from '../../../../src/core/maze/generate/day.ts';
import { fairPar, needsPreview } from '../../../../src/core/maze/generate/fair.ts';
import { withRules } from '../../../../src/core/maze/level-rules.ts';
import { parseLevel } from '../../../../src/core/maze/level.ts';
import { MAX_SEED } from '../../../../src/core/random.ts';
import catalogue from '../../../fixtures/day-mazes.json' with { type: 'json' };

const dateOf = (day: number) => new Date(Date.UTC(2026, 11, 21 + day)).toISOString().slice(0, 10);

test.each(catalogue.days)('the maze of $date is the one it has always been', ({ date, text }) => {
  const level = parseLevel(text.join('\n'));
  expect(mazeOfDay(date)).toEqual({ level, seed: level.seed });
});

test('no choice in the table has changed', () => {
  expect(createHash('sha256').update(drafts.join()).digest('hex')).toBe(catalogue.tableHash);
});

test('the table lasts ten years, and is then used again, backwards too', () => {
  expect(dateOf(drafts.length)).toBe('2036-12-22');
  expect(mazeOfDay('2036-12-22')).toEqual(mazeOfDay('2026-12-21'));
  expect(mazeOfDay('2026-12-20')).toEqual(mazeOfDay('2036-12-21'));
});

test.each([0, -7000, 70_000])('the week from day %i grows from Monday to Sunday', (monday) => {
  const week = [0, 1, 2, 3, 4, 5, 6].map((day) => mazeOfDay(dateOf(monday + day)).level);
  expect(week.map(({ rows }) => rows)).toEqual([11, 11, 13, 15, 15, 17, 19]);
  const mines = week.map(({ signs }) => signs.split('!').length);
  expect(mines).toEqual([...new Set(mines)].sort((a, b) => a - b));
});

test('days of every weekday and year are fair, and need the preview', () => {
  for (let day = 0; day < drafts.length; day += 177) {
    const setup = mazeOfDay(dateOf(day));
    const par = fairPar(setup);
    expect(par && needsPreview(setup, par), dateOf(day)).toBe(true);
  }
});

test.each([false, true])("Classic's seeds are fair (Free teleport: %s)", (free) => {
  const level = free ? withRules(CLASSIC, { teleport: 'anywhere' }) : CLASSIC;
  const seeds = [0, 123, 499, MAX_SEED].map((random) => fairClassicSeed(random, free));
  expect(new Set(seeds).size).toBe(4);
  for (const seed of seeds) expect(fairPar({ level, seed })).toBeDefined();
});
