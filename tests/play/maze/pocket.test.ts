import { expect, test } from 'vitest';
import { generatePocket } from '../../../src/core/maze/generate/pocket.ts';
import { writeMove } from '../../../src/core/maze/moves.ts';
import { findPar } from '../../../src/core/maze/par/search.ts';
import { nudgeOf, watchNudge } from '../../../src/play/maze/misses.ts';
import { Browser } from '../browser.ts';

const LINK = '#/maze?pocket=easy&seed=4';
const routeOf = (tab) => (findPar(tab.screen.run.setup) as { moves: [] }).moves.map(writeMove);

test('a pocket maze leads to the next seed, and undo takes that back', async () => {
  const tab = await new Browser().open(LINK);
  expect(tab.screen.run.setup.level).toEqual(generatePocket({ seed: 4, difficulty: 'easy' }));
  tab.walk(routeOf(tab).join(' '));
  expect(tab.screen.ending.value.summary).toMatchObject({ label: { kind: 'pocket', grade: 'easy' } });
  await tab.screen.newSeed();
  expect([tab.hash, tab.screen.over]).toEqual(['#/maze?pocket=easy&seed=5', false]);
  expect(tab.screen.run.setup.level).toEqual(generatePocket({ seed: 5, difficulty: 'easy' }));
  tab.screen.undo();
  expect([tab.hash, tab.screen.over]).toEqual([LINK, true]);
});

test('a link with no seed resumes the unfinished maze of its difficulty', async () => {
  const tab = await new Browser().open(LINK);
  tab.walk(routeOf(tab)[0]);
  await tab.go('#/maze?pocket=easy');
  expect([tab.hash, tab.screen.view.steps]).toEqual([LINK, 1]);
});

test("a miss shows a nudge at the maze's trick, and the next maze hides it again", async () => {
  const tab = await new Browser().open(LINK);
  const nudged = watchNudge(tab.screen, tab.context);
  const route = routeOf(tab);
  const back = { w: 's', s: 'w', a: 'd', d: 'a' }[route[0]];
  expect(nudged.value).toBe(false);
  tab.walk(`${route[0]} ${back} `.repeat(8));
  expect([nudged.value, nudgeOf(tab.screen.run)]).toEqual([true, expect.stringContaining('a step late')]);
  await tab.screen.newSeed();
  expect([nudged.value, nudgeOf(tab.screen.run)]).toEqual([
    false,
    expect.stringContaining('landing somewhere else'),
  ]);
});

test('an attempt that was begun when its date gave another maze is finished on that maze', async () => {
  const tab = await new Browser().open('#/maze?day=today');
  tab.walk(routeOf(tab)[0]);
  const { id } = tab.screen.run;
  await tab.go('#/');
  const { saves } = tab.services;
  saves.put(id, { ...saves.get(id), setup: `seed: 1\nB..E${'.'.repeat(60)}`, moves: ['d'] });
  await tab.go('#/maze?day=today');
  expect(nudgeOf(tab.screen.run)).toBeUndefined();
  tab.walk('d d');
  await tab.browser.wait();
  await tab.go('#/maze?day=today');
  await tab.browser.wait();
  expect(tab.screen.view.cols).toBe(7);
  expect(tab.screen.dayLog.attempt).toMatchObject({
    onTime: true,
    result: { summary: { score: 3, par: 3 } },
  });
});
