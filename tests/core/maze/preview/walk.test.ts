import { expect, test } from 'vitest';
import { parseLevel } from '../../../../src/core/maze/level.ts';
import { writeMove } from '../../../../src/core/maze/moves.ts';
import { MazeGame } from '../../../../src/core/maze/rules.ts';
import { NO_MARKS, wayTo } from '../../../../src/core/maze/preview/walk.ts';

test.each([
  ['goes round a mine', 'B!.#E/...##', 2, [], 'sddw'],
  ['goes round a suspect', 'B..#E/...##', 2, [1], 'sddw'],
  ['heads for a mine when there is no other way', 'B!.#E', 2, [], 'dd'],
  ['never crosses the exit', 'BE./...', 2, [], 'sddw'],
  ['may end on the exit', 'B.E', 2, [], 'dd'],
  ['finds no way through a wall', 'B#.E', 2, [], undefined],
])('a walk %s', (_, rows, target, suspects, way) => {
  const view = new MazeGame({ level: parseLevel(rows.replaceAll('/', '\n')), seed: 0 }).view();
  expect(
    wayTo(view, target, { ...NO_MARKS, flags: new Set(suspects) })
      ?.map(writeMove)
      .join(''),
  ).toBe(way);
});
