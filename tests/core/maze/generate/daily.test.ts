import { expect, test } from 'vitest';
import { dailyMaze } from '../../../../src/core/maze/generate/daily.ts';
import { parseLevel } from '../../../../src/core/maze/level.ts';
import { findPar } from '../../../../src/core/maze/par/search.ts';
import catalogue from '../../../fixtures/daily-mazes.json' with { type: 'json' };

// Players have these mazes in their links and streaks. If this fails, mend the code and not the catalogue.
test.each(catalogue)('the maze of $date is the one it has always been', ({ date, text, par }) => {
  const level = parseLevel(text.join('\n'));
  expect(dailyMaze(date)).toEqual({ level, seed: level.seed });
  expect(findPar(dailyMaze(date))).toMatchObject({ steps: par, proven: true });
});

test('every day of a year has a maze of its own', () => {
  const dates = Array.from({ length: 366 }, (_, day) =>
    new Date(Date.UTC(2028, 0, 1 + day)).toISOString().slice(0, 10),
  );
  expect(new Set(dates.map((date) => dailyMaze(date).level.signs)).size).toBe(366);
});
