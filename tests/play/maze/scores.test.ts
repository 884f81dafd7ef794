import { expect, test } from 'vitest';
import { fairClassicSeed } from '../../../src/core/maze/classic.ts';
import { findPar } from '../../../src/core/maze/par/search.ts';
import { hiddenTarget } from '../../../src/core/maze/solver/riskless.ts';
import { range } from '../../../src/core/math.ts';
import { watchUnseenLoss } from '../../../src/play/maze/misses.ts';
import { awardOf, provePars } from '../../../src/play/maze/statistics.ts';
import { RECORD } from '../../../src/systems/storage/records.ts';
import { Browser, type Tab, mazeLink } from '../browser.ts';

const OVER_PAR = RECORD.overPar(RECORD.classic);
/** The second shuffle drops the mine in the way of whoever has walked straight on. */
const AMBUSH = mazeLink('B..........!.E/############.#', '&seed=7');

/** Plays `opening`, and from there the best route. */
function finish(tab: Tab, opening = '') {
  tab.walk(opening);
  const { setup, history } = tab.screen.run;
  const route = findPar(setup, { after: history.played.map(({ move }) => move) });
  for (const move of (route as { moves: [] }).moves) tab.screen.play(move);
}

test('Classic draws only fair seeds, whichever way its teleport is set', async () => {
  const tab = await new Browser().open('#/maze');
  const isFair = (free: boolean) =>
    range(5000).some((draw) => fairClassicSeed(draw, free) === tab.screen.run.setup.seed);
  expect(isFair(false)).toBe(true);
  tab.screen.newSeed();
  expect(isFair(false)).toBe(true);
  tab.screen.setFreeTeleport(true);
  expect(isFair(true)).toBe(true);
});

test("Classic's best counts steps over par, and the fewest steps are still kept", async () => {
  const tab = await new Browser().open('#/maze?seed=1');
  finish(tab);
  const { score } = tab.screen.ending.value.summary;
  expect([tab.screen.shownBest, tab.screen.ending.value.newBest]).toEqual(['+0', true]);
  expect(tab.services.records.get(RECORD.classic)).toBe(score);
});

test('a par that is proven after the win sets that best, on the screen or in the statistics', async () => {
  const browser = new Browser();
  browser.stalled.add('par');
  const tab = await browser.open('#/maze?seed=1');
  const { records, archive } = tab.services;
  finish(tab);
  await browser.wait();
  expect(records.get(OVER_PAR)).toBeUndefined();
  browser.stalled.clear();
  await provePars(tab.context, await archive.summaries(), () => {});
  expect(records.get(OVER_PAR)).toBe(0);

  records.remove(OVER_PAR);
  await tab.screen.findPar();
  expect([tab.screen.shownBest, tab.screen.ending.value.newBest]).toEqual(['+0', true]);
});

test('earlier games give Classic its best, but not those that had help', async () => {
  const browser = new Browser();
  const tab = await browser.open('#/maze?seed=1');
  finish(tab, 's w s w s w');
  const { score, par } = tab.screen.ending.value.summary;
  tab.screen.restart();
  await tab.screen.askHint();
  finish(tab);
  await browser.wait();
  tab.services.records.remove(OVER_PAR);
  await tab.reload();
  await browser.wait();
  expect(score).toBeGreaterThan(par);
  expect(tab.screen.shownBest).toBe(`+${score - par}`);
});

test('with hidden mines stars count against a target, also when it is found late', async () => {
  const browser = new Browser();
  browser.stalled.add('par');
  const tab = await browser.open('#/maze?campaign=26-three-forks');
  finish(tab);
  expect(tab.screen.ending.value.summary).toMatchObject({ target: 14 });

  await tab.go(mazeLink('mines: hidden/B..!./.#.#./....E', '&seed=3'));
  const target = hiddenTarget(tab.screen.run.setup) as { steps: number; moves: [] };
  for (const move of target.moves) tab.screen.play(move);
  await browser.wait();
  browser.stalled.clear();
  await provePars(tab.context, await tab.services.archive.summaries(), () => {});
  const late = (await tab.services.archive.game(tab.screen.ending.value.summary.id))!.summary;
  expect([late.par, late.target, awardOf(late)]).toEqual([
    undefined,
    target.steps,
    { stars: 3, medal: true },
  ]);
});

test('a loss that the screen did not show is not called a mistake, in the result or the review', async () => {
  const browser = new Browser();
  const tab = await browser.open(AMBUSH);
  const unseen = watchUnseenLoss(tab.screen, tab.context);
  const remark = async () => {
    await browser.wait();
    const { id } = tab.screen.ending.value.summary;
    const other = await browser.open(`#/replay?id=${id}`);
    await browser.wait();
    return other.screen.remarks.value[0];
  };
  tab.walk('d d d d d d d d d d d d d');
  expect(await remark()).toMatchObject({
    kind: 'unforeseeable',
    text: expect.stringContaining('could not have seen'),
  });
  expect(unseen.value).toBeGreaterThan(0);

  await tab.go(mazeLink('B..E/####', '&seed=1'));
  const careless = watchUnseenLoss(tab.screen, tab.context);
  tab.walk('s d d d');
  expect([(await remark()).kind, careless.value]).toEqual(['lostGround', undefined]);
});

test("a chapter's levels and their replays are set in its place", async () => {
  const browser = new Browser();
  const tab = await browser.open('#/maze?campaign=11-wrecking-ball');
  finish(tab);
  expect(tab.screen.place.value).toBe('castle');
  await browser.wait();
  await tab.go(`#/replay?id=${tab.screen.ending.value.summary.id}`);
  expect(tab.screen.picture.value.place).toBe('castle');
});
