import { expect, test } from 'vitest';
import { area } from '../../../src/core/grid.ts';
import { layGraded } from '../../../src/core/minesweeper/generate/no-guess.ts';
import { figuresOf } from '../../../src/core/minesweeper/review/recorded.ts';
import { MinesControls } from '../../../src/play/minesweeper/controls.ts';
import { shareAddress } from '../../../src/play/minesweeper/entry.ts';
import { fieldRecords } from '../../../src/play/minesweeper/statistics.ts';
import { MINES_COUNTING, completeFigures, giveUpMines } from '../../../src/play/minesweeper/statistics.ts';
import { countedGames, totalsOf } from '../../../src/play/statistics.ts';
import { unfinishedGames } from '../../../src/play/session/unfinished.ts';
import { Browser, type Tab, boardLink } from '../browser.ts';

const OWN = '#/mines?level=intermediate';
const FIELD = 'mines/16x16x40';

async function win(tab: Tab, time = 10_000) {
  const match = tab.screen;
  await tab.dig([4, 4]);
  await tab.browser.wait(time);
  for (let cell = 0; cell < area(match.view); cell++)
    if (!match.over && match.view.faces[cell] > 8 && !match.run.setup.mineCells.includes(cell))
      match.dig(cell);
  await tab.browser.wait();
}

async function totals({ services }: Tab) {
  const games = countedGames(
    await services.archive.summaries(),
    () => MINES_COUNTING,
    unfinishedGames(services),
  );
  const { streak } = totalsOf(games, MINES_COUNTING);
  return `${games.map(({ won, abandoned }) => (won ? 'W' : abandoned ? 'A' : 'L')).join('')} ${streak}`;
}

test('a grade has its own boards, links, records and statistics, and counts only with No guessing', async () => {
  const tab = await new Browser().open(OWN);
  tab.screen.setGuessing({ noGuessGrade: 'hard' });
  expect(tab.screen.setup).toMatchObject({ noGuess: false, grade: undefined });
  tab.screen.setGuessing({ noGuess: true });
  await win(tab);
  const { setup } = (await tab.reload()).run;
  expect(setup.mineCells).toEqual(layGraded(setup, setup.start, setup.seed, 'hard')!.mineCells);
  expect(tab.screen.ending.value.summary.kind).toBe('hard');
  expect(tab.services.records.ids().sort()).toEqual(
    ['', '/no-flag', '/pace'].map((end) => `${FIELD}/no-guess/hard${end}`),
  );

  expect(shareAddress(setup)).toContain('&noguess=hard');
  const friend = await new Browser().open(shareAddress(setup));
  expect(friend.screen.run.setup.mineCells).toEqual(setup.mineCells);
});

test('a grade that no such board can have says so', async () => {
  const link = '#/mines?rows=3&cols=3&mines=0&seed=1&noguess=hard';
  const tab = await new Browser().open(link);
  await tab.dig([0, 0]);
  expect(tab.said).toContain('No board of this difficulty');
  await expect(tab.go(`${link}&start=0,0`)).rejects.toThrow('of that difficulty');
});

test('refused clicks are counted by kind, across a reload, and a left click chords only if it may', async () => {
  const tab = await new Browser().open(boardLink('*..*/..../....', '&start=2,0'));
  await tab.dig([2, 0], [1, 0]);
  tab.screen.mark(4);
  tab.screen.mark(0);
  const input = new MinesControls(await tab.reload());
  const click = (cell: number) => [input.mouse(cell, 1, 0), input.mouse(cell, 0, 1)];
  tab.services.settings.change({ leftChords: false });
  click(4);
  expect(tab.screen.view.faces[1]).toBe(9);
  tab.services.settings.change({ leftChords: true });
  click(4);
  click(2);
  expect(figuresOf(tab.screen.ending.value.recording)).toMatchObject({
    clicks: {
      left: { useful: 2, refused: 1 },
      right: { useful: 1, refused: 1 },
      chord: { useful: 1, refused: 1 },
    },
    otherClicks: 0,
  });
});

test('a flag keeps a faster win out of the no-flag record', async () => {
  const tab = await new Browser().open(OWN);
  await win(tab, 10_000);
  tab.screen.newGame();
  tab.screen.mark(255);
  tab.screen.mark(255);
  await win(tab, 1000);
  const { bbbv } = tab.screen.ending.value.summary;
  expect(fieldRecords(tab.services.records, FIELD)).toEqual({
    time: 1000,
    noFlag: 10_000,
    bbbvPerSecond: expect.closeTo(bbbv, 1),
  });
});

test('replacing or dismissing a begun game ends a streak, until the game is taken up again', async () => {
  const tab = await new Browser().open(OWN);
  const { services } = tab;
  await win(tab);
  tab.screen.newGame();
  tab.screen.mark(0);
  tab.screen.newGame();
  expect(await totals(tab)).toBe('W 1');

  await tab.dig([4, 4]);
  tab.screen.newGame();
  expect(await totals(tab)).toBe('WA 0');
  tab.screen.undo();
  expect(await totals(tab)).toBe('W 1');

  await tab.go('#/');
  const [save] = unfinishedGames(services);
  giveUpMines(services, save);
  services.saves.remove(save.id);
  expect(await totals(tab)).toBe('WA 0');
  services.saves.put(save.id, save);
  expect(await totals(tab)).toBe('W 1');

  await tab.go(OWN);
  await win(tab);
  tab.screen.newGame();
  expect(await totals(tab)).toBe('WW 2');
});

test('games stored without the later figures get them, and their records, once', async () => {
  const tab = await new Browser().open(OWN);
  await win(tab);
  const { summary, recording } = tab.screen.ending.value;
  const other = await new Browser().open();
  const { archive, records } = other.services;
  const earlier = Array.from({ length: 120 }, (_, index) => ({
    summary: { ...summary, id: `${index}`, run: `${index}`, noFlag: undefined },
    recording: index === 7 ? { ...recording, setup: 'damaged' } : recording,
  }));
  await archive.file(earlier);
  let shown = 0;
  await completeFigures(other.context, await archive.summaries(), () => shown++);
  const { zini, bbbv } = figuresOf(recording);
  const completed = (await archive.summaries()).filter(
    (one) => one.zini === zini && one.boardBbbv === bbbv && one.noFlag,
  );
  expect([completed.length, shown]).toEqual([119, 1]);
  expect(fieldRecords(records, FIELD)).toEqual(fieldRecords(tab.services.records, FIELD));
  await completeFigures(other.context, completed, () => shown++);
  expect(shown).toBe(1);
});
