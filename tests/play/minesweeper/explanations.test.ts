import fc from 'fast-check';
import { afterEach, expect, test } from 'vitest';
import { area, cellAt } from '../../../src/core/grid.ts';
import { Face } from '../../../src/core/minesweeper/position.ts';
import { parsePosition } from '../../../src/core/minesweeper/notation.ts';
import { findHint } from '../../../src/core/minesweeper/solver/hint.ts';
import { dice } from '../../../src/core/random.ts';
import { explainHint } from '../../../src/play/minesweeper/explanations.ts';
import { Browser, boardLink, speak } from '../browser.ts';

afterEach(() => speak('en'));

const hintOn = (text: string) => explainHint(findHint(parsePosition(text.replaceAll('/', '\n'))));
const review = (tab) => tab.go(`#/replay?id=${tab.screen.ending.value.summary.id}`);

test('a hint names its pattern, and shows how larger numbers reduce to it', () => {
  expect(hintOn('mines: 2/-----/11211/00000').words()).toMatch(/^In a 1-(1|2|2-1), /);
  const reduced = hintOn('mines: 5/---/353/FFF/232');
  expect(reduced.words()).toMatch(/this 3-5-3 reduces to 1-2-1\. In a 1-2-1, .* the mines face the 1s/);
  expect([0, 1, 2, 3, 6].map((cell) => reduced.lights.get(cell))).toEqual([
    'is-mine',
    'is-safe',
    'is-mine',
    'clue',
    'given',
  ]);
  speak('tr');
  expect(reduced.words()).toContain('3-5-3 dizisi 1-2-1 kalıbına iner');
});

test('passing over the marked start is a mistake, in the game and in its review', async () => {
  const tab = await new Browser().open('#/mines?level=beginner&seed=5&start=4,4');
  await tab.dig([0, 6]);
  expect(tab.said).toMatch(/A mistake: .* the marked start was safe/);
  const { remarks, summary, found } = await review(tab);
  expect([remarks.value.map(({ kind }) => kind), summary.value]).toEqual([['needless'], '']);
  expect(found.value.advice.kind).toBe('start');
});

test('a chord on a wrong flag names that flag, and crosses it', async () => {
  const tab = await new Browser().open(boardLink('*..*/..../....', '&start=2,0'));
  await tab.dig([2, 0]);
  tab.screen.mark(1);
  await tab.dig([1, 0]);
  expect(tab.said).toContain('The chord counted a wrong flag');
  expect(tab.screen.explanation.value.lights.get(1)).toBe('is-wrong');
  expect((await review(tab)).remarks.value.map(({ title }) => title)).toContain('Chord on a wrong flag');
});

test('a review shows the deduction behind a pause, marks waste, and ends with what to practise', async () => {
  const browser = new Browser();
  const tab = await browser.open(boardLink('.*.*./...../.....', '&start=2,2'));
  await tab.dig([2, 2]);
  await browser.wait(14_000);
  await tab.dig([0, 2]);
  tab.screen.mark(1);
  await tab.dig([0, 0], [0, 4]);
  const { remarks, playback, comment, picture, found } = await review(tab);
  expect(remarks.value.map(({ title }) => title)).toEqual([
    expect.stringMatching(/^Pause, 14.0.s · 1-/),
    'Unused flag',
  ]);
  playback.seek(1);
  expect(comment.value.deduction.text).toMatch(/^In a 1-/);
  expect(picture.value.lights.get(2)).toBe('is-safe');
  expect(found.value.advice).toMatchObject({ kind: 'slow', moveIndexes: [1] });
});

test('whatever is pressed, a verdict lights only what is true, and hides no wrong flag', async () => {
  let lit = 0;
  await fc.assert(
    fc.asyncProperty(fc.nat(), async (seed) => {
      const tab = await new Browser().open(`#/mines?rows=6&cols=6&mines=7&seed=${seed}&start=2,2`);
      const [match, roll] = [tab.screen, dice(seed, 0)];
      if (roll(4) > 0) match.dig(cellAt(match.view, [2, 2]));
      for (let press = 0; press < 500 && !match.over; press++)
        match[(['mark', 'chord', 'chord', 'chord', 'dig'] as const)[roll(5)]](roll(area(match.view)));
      await tab.browser.wait(0);
      if (match.view.status !== 'lost') return;
      const { lights } = match.explanation.value;
      for (const [cell, light] of lights) {
        lit++;
        expect(match.run.setup.mineCells.includes(cell)).toBe(light === 'is-mine' || light === 'given');
        expect(light === 'is-wrong').toBe(match.view.faces[cell] === Face.wrongFlag);
      }
      if (tab.said.includes('ticked')) expect([...lights.values()]).toContain('is-safe');
      if (tab.said.includes('crossed')) expect([...lights.values()]).toContain('is-wrong');
    }),
    { seed: 1, numRuns: 150 },
  );
  expect(lit).toBeGreaterThan(150);
});

test('while a review plays on, words about lit cells go with their lights', async () => {
  const tab = await new Browser().open(boardLink('.*.*./...../.....', '&start=2,2'));
  for (const point of [
    [2, 2],
    [0, 0],
    [0, 2],
    [0, 4],
  ] as [number, number][]) {
    await tab.dig(point);
    await tab.browser.wait(point[0] === 2 ? 5000 : 500);
  }
  const { playback, picture } = await review(tab);
  playback.play();
  await tab.browser.wait(1000);
  expect([picture.value.lights.size > 0, tab.said]).toEqual([true, expect.stringMatching(/pause/i)]);
  await tab.browser.wait(4200);
  expect([picture.value.lights, tab.said]).toEqual([undefined, expect.stringMatching(/ \(move 2\)$/)]);
});
