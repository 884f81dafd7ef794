import { expect, test } from 'vitest';
import {
  CAMPAIGN,
  CHAPTERS,
  chaptersOn,
  levelNumber,
  levelsOn,
} from '../../../src/play/campaign/campaign.ts';
import { MazeControls } from '../../../src/play/walk/controls.ts';
import { Tips } from '../../../src/play/walk/tips.ts';
import { watchNudge } from '../../../src/play/maze/misses.ts';
import { afterEnding, afterLevel, isFinale, noteEndingSeen } from '../../../src/play/campaign/onward.ts';
import { RECORD } from '../../../src/systems/storage/records.ts';
import { Browser, type Tab, mazeLink } from '../browser.ts';

const FIRST = '#/maze?campaign=01-first-steps';

const tipsIn = ({ screen, context }: Tab) =>
  new Tips(new MazeControls(screen, context.leaving).picture, context);

/** Dismisses tip after tip. */
function allDue(tab: Tab) {
  const tips = tipsIn(tab);
  const due: string[] = [];
  for (; tips.shown.value; tips.dismiss()) due.push(tips.shown.value);
  return due;
}

test('each thing is taught once, and only when it is near', async () => {
  const tab = await new Browser().open(FIRST);
  expect(allDue(tab)).toEqual(['walk']);
  await tab.go(mazeLink(`BF.!${'.'.repeat(80)}RE`, '&seed=1'));
  expect(allDue(tab)).toEqual(['mine', 'shuffle', 'F']);
  await tab.reload();
  expect(allDue(tab)).toEqual([]);
});

test('a tip outlasts a few fast keys, and then makes way', async () => {
  const tab = await new Browser().open('#/maze?seed=1');
  const { shown } = tipsIn(tab);
  tab.walk('s s');
  expect(shown.value).toBe('walk');
  tab.walk('s');
  expect(shown.value).toBe('mine');
});

test('whoever once read the rules in a dialog is taught only what they left out', async () => {
  const tab = await new Browser().open('#/maze?seed=1');
  tab.services.settings.change({ seen: ['maze'] });
  expect(allDue(tab)).toEqual(['shuffle']);
});

test('a nudge comes only after a miss, stays for the next try, and is no help', async () => {
  const tab = await new Browser().open(FIRST);
  const nudged = watchNudge(tab.screen, tab.context);
  tab.walk('d d s s d d d d s s');
  expect([tab.screen.over, nudged.value]).toEqual([true, false]);
  tab.screen.restart();
  tab.walk('s s s s d d d d w w');
  tab.screen.restart();
  expect([nudged.value, tab.screen.run.assisted]).toEqual([true, false]);
});

test('a chapter ends when its last unfinished level is won, and leads to the next that is left', async () => {
  const { services } = await new Browser().open();
  const [chapter] = CHAPTERS;
  const [first, ...others] = chapter.levels;
  const win = ({ id }) => services.records.submit(RECORD.campaign(id), 99);
  others.forEach(win);
  expect(afterLevel(services, others.at(-1)!).address).toBe(`#/maze?campaign=${CAMPAIGN[5].id}`);
  win(first);
  expect(afterLevel(services, first).address).toBe(`#/campaign?ending=${chapter.id}`);
  noteEndingSeen(services, chapter);
  expect([first, others.at(-1)!].map((level) => afterLevel(services, level).kind)).toEqual([
    'nextLevel',
    'toEnding',
  ]);
  win(CAMPAIGN[5]);
  expect(afterEnding(services, chapter).address).toBe(`#/maze?campaign=${CAMPAIGN[6].id}`);
});

test('each track has its own numbers, and leads only along itself', async () => {
  const { services } = await new Browser().open();
  const [main, side, caves] = (['main', 'side', 'caves'] as const).map((track) => levelsOn(track));
  expect([main[5], side[0], side[6], caves[0]].map(levelNumber)).toEqual(['6', 'A1', 'B2', '1']);
  expect([main.at(-1)!, side[4], caves.at(-1)!].map((level) => afterLevel(services, level).address)).toEqual([
    '#/campaign',
    '#/campaign',
    '#/campaign?track=caves',
  ]);
  for (const { id } of main) services.records.submit(RECORD.campaign(id), 99);
  expect(CHAPTERS.filter((chapter) => isFinale(services, chapter))).toEqual(chaptersOn('main'));
});
