import { expect, test } from 'vitest';
import { writeJson } from '../../src/core/formats/envelope.ts';
import { REPLAY } from '../../src/core/formats/recording.ts';
import { LEVELS } from '../../src/core/minesweeper/board.ts';
import { Face } from '../../src/core/minesweeper/position.ts';
import { describeCost, describeTrend, latestBatch, reportCosts } from '../../src/play/minesweeper/costs.ts';
import { importBatch } from '../../src/play/replay/open-batch.ts';
import { writeBackup } from '../../src/systems/storage/backup.ts';
import { timedGame } from '../core/minesweeper/games.ts';
import { Browser, type Tab, UNWATCHED } from './browser.ts';

const enter = ({ screen }: Tab) => screen.press({ action: 'confirm' });
const find = ({ screen }: Tab) => screen.tap(screen.question.value.answer.safe[0]);

/** A replay file of a player who thinks this long over each 1-1. */
function replay(seed: number, time: number) {
  const { recording } = timedGame(LEVELS.intermediate, seed, ({ name }) => (name === '1-1' ? time : 0));
  return new File([writeJson(REPLAY, recording)], `game ${seed}.json`, { lastModified: 0 });
}

test('a sprint is a minute: a find scores once, a miss waits three seconds, and the best is kept', async () => {
  const tab = await new Browser().open('#/practice?sprint');
  const { screen, browser } = tab;
  await browser.wait(5000);
  expect([screen.picture.value.veiled, screen.secondsLeft.value]).toEqual([true, 60]);
  enter(tab);
  expect(screen.view).toMatchObject(LEVELS.expert);
  find(tab);
  expect(screen.score.value).toBe(0);
  await browser.wait(300);
  find(tab);
  find(tab);
  await browser.wait(350);
  await browser.wait(350);
  expect([screen.score.value, screen.secondsLeft.value]).toEqual([1, 59]);

  const missed = screen.question.value;
  screen.hold(missed.answer.safe[0]);
  expect(tab.said).toMatch(/^The crossed cell is safe\./);
  await browser.wait(2900);
  find(tab);
  expect(screen.question.value).toBe(missed);
  await browser.wait(100);
  expect(screen.question.value).not.toBe(missed);

  tab.hide();
  expect(screen.picture.value.veiled).toBe(true);
  await browser.wait(100_000);
  tab.hidden.value = false;
  await browser.wait(55_900);
  expect(screen.secondsLeft.value).toBe(1);
  await browser.wait(100);
  find(tab);
  enter(tab);
  expect(tab.said).toMatch(/^1 move found\. 1 missed\. A new best! The key to this last board was/);
  expect([screen.phase.value, screen.score.value]).toEqual(['over', 1]);

  await browser.wait(1000);
  enter(tab);
  await browser.wait(60_000);
  expect(tab.said).toMatch(/^0 moves found\. The key/);
  expect((await tab.reload()).best).toBe(1);
});

test('a batch is added up oldest first, each replay once, and names the files that it leaves out', async () => {
  const tab = await new Browser().open();
  const { services } = tab;
  const games = [7, 8, 9, 10, 11, 12].map((seed) => replay(seed, seed < 10 ? 25_000 : 9000));
  const backup = new File([(await writeBackup(services)).text], 'backup.json');
  const strays = [backup, new File(['\0\0'], 'broken.avf')];
  expect(await importBatch(services, strays, UNWATCHED)).toBeUndefined();
  const { leftOut } = (await importBatch(services, [...games.toReversed(), games[0], ...strays], UNWATCHED))!;
  expect(leftOut.map(({ name }) => name)).toEqual(['backup.json', 'broken.avf']);
  const batch = latestBatch(services, await services.archive.summaries());
  expect(batch.map(({ label }) => label.name)).toEqual(games.map(({ name }) => name));

  const { games: count, costs } = (await reportCosts(tab.context, batch))!;
  expect(count).toBe(6);
  const cost = { cause: 'reduced 1-2', time: 6000, trend: { games: 15, from: 8000, to: 4000 } } as const;
  expect([describeCost(cost), describeTrend(cost)]).toEqual([
    'Reduced 1-2s cost you 6.0 s a game',
    'Getting better: 8.0 s in the first 15, 4.0 s in the latest 15.',
  ]);
  expect(describeTrend({ ...cost, trend: { games: 3, from: 8000, to: 8500 } })).toMatch(/^Holding steady/);
  expect(costs.map(({ cause }) => cause)).toEqual(expect.arrayContaining(['reduced 1-1', 'waste']));
  await expect(importBatch(services, Array(1001).fill(backup), UNWATCHED)).rejects.toThrow('1001 files');
});

test('a sprint begins on the player’s own boards, and asks for a chosen pattern every other time', async () => {
  const tab = await new Browser().open();
  await importBatch(
    tab.services,
    [7, 8, 9, 10].map((seed) => replay(seed, 9000)),
    UNWATCHED,
  );
  const asked = async (hash: string) => {
    const screen = await tab.go(hash);
    enter(tab);
    await tab.browser.wait(300);
    const questions = [];
    while (questions.length < 4) {
      const { own, explanation, position } = screen.question.value;
      questions.push(`${own ? 'own' : 'new'} ${explanation.pattern.name}`);
      expect(position.faces[explanation.pattern.unknown[0]]).toBe(Face.covered);
      find(tab);
      await tab.browser.wait(350);
      await tab.browser.wait(0);
    }
    return questions;
  };
  expect((await asked('#/practice?sprint')).slice(0, 2)).toEqual(['own 1-1', 'own 1-1']);
  expect(await asked('#/practice?sprint&pattern=1-2')).toEqual(['new 1-2', 'own 1-1', 'new 1-2', 'own 1-1']);
});

test('backups merge both ways to the higher best and the later batch', async () => {
  const tabs = [await new Browser().open(), await new Browser().open()];
  tabs[0].services.practice.update(() => ({ bestSprint: 9, batch: { date: 1, ids: ['a'] } }));
  tabs[1].services.practice.update(() => ({ bestSprint: 4, batch: { date: 2, ids: ['b'] } }));
  const backups = await Promise.all(tabs.map(({ services }) => writeBackup(services)));
  for (const [index, tab] of tabs.entries()) {
    await tab.import(backups[1 - index].text);
    expect(tab.services.practice.log).toMatchObject({ bestSprint: 9, batch: { ids: ['b'] } });
  }
});
