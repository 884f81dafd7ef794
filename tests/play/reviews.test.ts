import { expect, test } from 'vitest';
import { GRADES } from '../../src/core/grade.ts';
import { generateBuried } from '../../src/core/maze/cave/generate/generator.ts';
import { fairPar, generateMaze } from '../../src/core/maze/generate/generator.ts';
import { findPar } from '../../src/core/maze/par/search.ts';
import { range } from '../../src/core/math.ts';
import { levelAddress } from '../../src/play/maze/entry.ts';
import { describeAgainstPar } from '../../src/play/maze/misses.ts';
import { reviewMaze } from '../../src/play/maze/review.ts';
import { describeAdvice } from '../../src/play/minesweeper/remarks.ts';
import { reviewMines } from '../../src/play/minesweeper/review.ts';
import { Browser, type Tab, boardLink, mazeLink, played } from './browser.ts';

async function reviewOf(tab: Tab) {
  const review = reviewMaze(played(tab.screen.run.recording()), true, tab.context);
  await tab.browser.wait();
  return {
    review,
    titles: review.remarks.value?.map(({ moveIndex, title }) => `${moveIndex + 1}: ${title}`),
  };
}

async function walked(link: string, moves: string) {
  const tab = await new Browser().open(link);
  tab.walk(moves);
  await tab.browser.wait();
  return tab;
}

test('a step with an F in the bag is a gamble, on a guess or on a proven mine', async () => {
  const guess = await reviewOf(await walked(mazeLink('mines: buried/BF!./...E'), 'dd'));
  expect(guess.titles).toEqual(['2: A shield spent on a gamble, risk 50%']);
  const known = await reviewOf(await walked(mazeLink('mines: buried/BF!E.'), 'ddd'));
  expect(known.titles).toEqual(['2: Stepped on a proven mine']);
  const { review, titles } = await reviewOf(await walked(mazeLink('mines: buried/BF.E!'), 'ddd'));
  expect([titles, review.summary.value]).toEqual([[], 'No step was a gamble.']);
});

test('a hint calls a proven mine a mine', async () => {
  const tab = await walked(mazeLink('mines: buried/B!.E'), '');
  await tab.screen.askHint();
  expect(tab.said).toMatch(/^The lit 1 needs one more mine.*Every way on is mined/);
});

test('a run that meets a target above par has lost no ground', async () => {
  const tab = await walked(mazeLink('mines: hidden/B..!.../.!...!./...!..E', '&seed=2'), '');
  const { moves, steps } = tab.screen.par.state.value;
  expect([findPar(tab.screen.run.setup), steps]).toMatchObject([{ steps: 8 }, 13]);
  for (const move of moves) tab.screen.play(move);
  expect(describeAgainstPar(tab.screen.ending.value.summary)).toBe('That meets the target.');
  expect((await reviewOf(tab)).review.summary.value).toBe('This run kept up with the target.');
});

test('each blast among hidden mines is marked, and the counts decide the last fork of Three forks', async () => {
  const tab = await walked('#/maze?campaign=26-three-forks', 'ddssdssdddddss');
  expect((await reviewOf(tab)).titles).toEqual(['11: First lost ground', '13: Stepped on a proven mine']);
});

test('a move that left no way to win is said to, with no cost of infinity', async () => {
  const { review } = await reviewOf(await walked(mazeLink('BR.#E/#####', '&seed=1'), 'ds'));
  review.playback.seek(1);
  expect(review.announcer.message.value.text).toMatch(/^Move 2 \(step down\) left no way to win/);
  review.playback.seek(2);
  expect(review.announcer.message.value.text).toContain('with the game unfinished');
});

test('an unfinished Minesweeper replay ends with a word, at the time that its figures show', async () => {
  const tab = await new Browser().open(boardLink('..*..'));
  await tab.dig([0, 0]);
  await tab.browser.wait(7000);
  const review = reviewMines(played(tab.screen.run.recording()), tab.context);
  review.playback.seek(1);
  expect(review.announcer.message.value.text).toContain('with the game unfinished');
  expect([review.figures.time, review.reading.value]).toEqual([7000, expect.stringMatching(/^7\.00/)]);
});

test('advice on one kind of wasted click names the kind, and what it cost', () => {
  expect(
    describeAdvice({ kind: 'waste', reason: 'unusedFlag', moveIndexes: [1, 2], cost: 1640 }),
  ).toMatchObject({
    title: 'Unused flag',
    text: expect.stringMatching(/^2 of them cost you 1\.6 s\./),
  });
});

test('when the solver fails, a review and an analysis say so and blame nothing else', async () => {
  for (const mines of ['hidden', 'buried']) {
    const tab = await walked(mazeLink(`mines: ${mines}/B.E`, '&seed=1'), 'dd');
    tab.browser.failing.add('firstLoss').add('risksTaken').add('mineOdds');
    const { review, titles } = await reviewOf(tab);
    expect([titles, review.summary.value]).toEqual([
      [],
      'The solver stopped, so this game was not reviewed.',
    ]);
    await tab.go(`#/analyse?position=${encodeURIComponent('mines: 1\n1-\n--')}`);
    await tab.browser.wait();
    expect(tab.said).toContain('The solver stopped');
  }
});

test('a search for par that failed is tried again at the win', async () => {
  const browser = new Browser();
  browser.failing.add('par');
  const tab = await browser.open(mazeLink('B.E', '&seed=1'));
  await browser.wait();
  browser.failing.clear();
  tab.walk('dd');
  expect(describeAgainstPar(tab.screen.ending.value.summary)).toContain('has none yet');
  await browser.wait();
  expect(describeAgainstPar(tab.screen.ending.value.summary)).toContain('That is par');
});

test('a new seed for a generated maze is a fair one', async () => {
  const level = generateMaze({ rows: 15, cols: 15, seed: 1, difficulty: 'normal' });
  const tab = await new Browser().open(levelAddress(level, level.seed, { random: 'normal' }));
  const seeds = new Set([level.seed]);
  for (const _ of range(3)) {
    await tab.screen.newSeed();
    seeds.add(tab.screen.run.setup.seed);
    expect(fairPar(tab.screen.run.setup)).toBeDefined();
  }
  expect(seeds.size).toBe(4);
});

test.each(GRADES)('a generated %s level holds no T, since a leap can end in a forced guess', (grade) => {
  expect(generateBuried({ rows: 7, cols: 9, seed: 1, grade })!.signs).not.toContain('T');
});
