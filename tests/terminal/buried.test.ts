import { expect, test } from 'vitest';
import { gradesOf } from '../../src/core/maze/buried/grade.ts';
import { twistsOf } from '../../src/core/maze/cave/twists.ts';
import { parseLevel } from '../../src/core/maze/level.ts';
import { command, file, json } from './command.ts';

const LEVEL = 'mines: buried\nB..!.\n#...E';

test('generate makes a cave that needs its twists, which run plays and par refuses', async () => {
  const order = 'generate maze --rows 7 --cols 9 --seed 2 --difficulty easy --twists Wheels,lanterns';
  expect(await command(order)).toMatchObject({ status: 2, err: expect.stringContaining('--buried') });
  const { out } = await command(`${order} --buried`);
  expect(twistsOf(parseLevel(out))).toEqual(['lanterns', 'wheels']);
  expect(JSON.parse((await command('run - --json --moves eeeee', out)).out)).toMatchObject({
    steps: 5,
    turns: 1,
    gems: 0,
    veins: [],
  });
  expect(await command('par -', out)).toMatchObject({
    status: 2,
    err: expect.stringContaining('A cave has no par'),
  });
});

test('run adds the counts, and par never waits for a shuffle', async () => {
  expect(await json(['run', '-', '--moves', 'd a d a d'], LEVEL)).toMatchObject({
    steps: 5,
    shuffles: 0,
    board: ['B..!.', '#...E'],
    counts: ['001--', '001--'],
  });
  expect(await json(['par', '-'], 'mines: buried\nB.!.E')).toMatchObject({ par: 9, proven: true });
});

test('maze shows covered cells and the number of mines, and the mines at the end', async () => {
  const [before, after] = (await command(['maze', file('level.txt', LEVEL)], 'dsddd')).out.split('Mines: 1');
  expect(before).toContain('@0 .0 .1 -  -');
  expect(before).not.toContain('Every 5 steps');
  expect(after).toContain('.1 !');
});

test('generate makes a level of the grade, and refuses what it cannot make', async () => {
  const order = 'generate maze --buried --seed 1 --rows 7 --cols';
  expect(gradesOf(parseLevel((await command(`${order} 9 --difficulty easy`)).out)).exit).toBe('easy');
  expect(await command(`${order} 200`)).toMatchObject({ status: 2, err: expect.stringContaining('5 to 40') });
  expect(await command(`${order} 9 --hidden`)).toMatchObject({
    status: 2,
    err: expect.stringContaining('only one'),
  });
});
