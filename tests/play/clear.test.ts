import { expect, test } from 'vitest';
import { clearStatistics, removeGame } from '../../src/play/clear.ts';
import { MAZE_COUNTING } from '../../src/play/maze/statistics.ts';
import { MINES_COUNTING } from '../../src/play/minesweeper/statistics.ts';
import { RECORD } from '../../src/systems/storage/records.ts';
import { Browser, mazeLink } from './browser.ts';

/** Wins a corridor in 4 steps and then in 2, the first level, and a small board in 5 seconds and then in 2. */
async function played() {
  const browser = new Browser();
  const tab = await browser.open(mazeLink('B.E'));
  tab.walk('d a d d');
  tab.screen.restart();
  tab.walk('d d');
  await tab.go('#/maze?campaign=01-first-steps');
  await tab.screen.findPar();
  for (const move of tab.screen.par.state.value.moves) tab.screen.play(move);
  for (const time of [5000, 2000]) {
    await tab.go('#/mines?rows=4&cols=9&mines=8');
    await tab.dig([0, 0]);
    await browser.wait(time);
    const { mineCells } = tab.screen.setup;
    for (let cell = 0; !tab.screen.over; cell++) if (!mineCells.includes(cell)) tab.screen.dig(cell);
  }
  await tab.go('#/');
  await browser.wait();
  return tab.context.services;
}

const FIELD = RECORD.field({ rows: 4, cols: 9, mines: 8 });

test('a record that is removed gives way to the next best, and no other changes', async () => {
  const services = await played();
  const { archive, records } = services;
  const corridor = records.ids().find((key) => key.startsWith('maze/level/'))!;
  const remove = async (score: number, counting) =>
    removeGame(
      services,
      (await archive.summaries()).find((game) => game.score === score)!,
      counting,
    );
  const bests = () => [records.get(corridor), records.get(FIELD), records.get(RECORD.noFlag(FIELD))];

  expect(bests()).toEqual([2, 2000, 2000]);
  await remove(2000, MINES_COUNTING);
  expect(bests()).toEqual([2, 5000, 5000]);
  await remove(2, MAZE_COUNTING);
  expect(bests()).toEqual([4, 5000, 5000]);
  await remove(5000, MINES_COUNTING);
  expect(bests()).toEqual([4, undefined, undefined]);
  expect((await archive.summaries()).map(({ score }) => score).toSorted()).toEqual([10, 4]);
});

test("clearing a mode leaves the other modes, and the level map's stars", async () => {
  const services = await played();
  const { archive, records } = services;
  await clearStatistics(services, ['maze']);
  expect((await archive.summaries()).map(({ mode }) => mode)).toEqual(['mines', 'mines']);
  expect(records.get(FIELD)).toBe(2000);
  await clearStatistics(services, ['mines']);
  expect([await archive.summaries(), records.ids()]).toEqual([[], [RECORD.campaign('01-first-steps')]]);
});
