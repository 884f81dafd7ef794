import { expect, test } from 'vitest';
import { type Door, FLOORS, dailyDescent, doorsOf } from '../../../src/core/descent/doors.ts';
import { openDoor } from '../../../src/core/descent/floor.ts';
import { type DoorMove, parseDescentMove, writeDescentMove } from '../../../src/core/descent/moves.ts';
import { gradesOf } from '../../../src/core/maze/buried/grade.ts';
import { MazeGame } from '../../../src/core/maze/rules.ts';
import { wayTo } from '../../../src/core/maze/preview/walk.ts';
import { range } from '../../../src/core/range.ts';
import pinned from '../../fixtures/descents.json' with { type: 'json' };
import { playRun } from './bots.ts';

const describeDoor = ({ kind, grade, rows, cols, bonuses, seed }: Door) =>
  [kind, grade, rows, cols, bonuses, seed].join(' ');

test('a date gives its pinned seed, and a seed its pinned doors', () => {
  expect(dailyDescent(pinned.date)).toBe(pinned.seed);
  const doors = Array.from({ length: FLOORS }, (_, index) =>
    doorsOf(pinned.seed, index + 1).map(describeDoor),
  );
  expect(doors).toEqual(pinned.doors);
});

test.each(pinned.floors)(
  'door $index of floor $floor leads to its pinned level and target',
  ({ floor, index, move }) => {
    const door = doorsOf(pinned.seed, floor)[index];
    const opened = openDoor(door);
    expect(writeDescentMove(opened)).toBe(move);
    expect([...opened.level.signs.replace(/[^RFHT]/g, '')].sort()).toEqual([...door.bonuses].sort());
    if (door.kind === 'buried') expect(gradesOf(opened.level).exit).toBe(door.grade);
  },
);

test('on a floor whose mines shuffle, the shortest walk meets a mine', () => {
  const doors = range(40).flatMap((seed) => doorsOf(seed, 4).filter(({ kind }) => kind === 'shuffling'));
  expect(doors.length).toBeGreaterThan(5);
  for (const door of doors) {
    const { level, target } = openDoor(door);
    expect(target).toBeLessThanOrEqual(18);
    const setup = { level, seed: level.seed! };
    const way = wayTo(
      new MazeGame({ level: { ...level, signs: level.signs.replace(/[!RFH]/g, '.') }, seed: 0 }).view(),
      level.signs.indexOf('E'),
    )!;
    const game = new MazeGame(setup);
    expect(way.flatMap((move) => game.play(move)).map(({ kind }) => kind)).toContain('exploded');
  }
});

test('a bot that reads everything wins with all its lives, and one that reads nothing loses', () => {
  const open = ({ floor, index }: Door) =>
    parseDescentMove(
      pinned.floors.find((each) => each.floor === floor && each.index === index)!.move,
    ) as DoorMove;
  expect(playRun(pinned.seed, 'hard', 0, open).view).toMatchObject({ status: 'won', lives: 3 });
  expect(playRun(pinned.seed, 'nothing', 0, open).view.status).toBe('lost');
});
