// A game knows which level it is, through replays, tabs and changes of language.
import { afterEach, expect, test } from 'vitest';
import { writeMove } from '../../src/core/maze/moves.ts';
import { findPar } from '../../src/core/maze/par/search.ts';
import { MAZE_RULES } from '../../src/core/maze/rules.ts';
import { CAMPAIGN, progressAt } from '../../src/play/campaign/campaign.ts';
import { recognise } from '../../src/play/maze/entry.ts';
import { titleOf } from '../../src/play/text/titles.ts';
import { Browser, boardLink, mazeLink, speak } from './browser.ts';

afterEach(() => speak('en'));

test('a campaign level is still that level after Review, Play from here and Restart', async () => {
  const [level] = CAMPAIGN;
  const tab = await new Browser().open(`#/maze?campaign=${level.id}`);
  const route = (findPar(tab.screen.run.setup) as { moves: [] }).moves.map(writeMove).join(' ');
  await tab.screen.askHint();
  tab.walk(route);
  const review = await tab.go(`#/replay?id=${tab.screen.ending.value.summary.id}`);
  (await tab.go(review.playOn())).restart();
  tab.walk(route);
  expect(progressAt(tab.services.records, level)).toMatchObject({ stars: 3, medal: true });
  speak('tr');
  expect(titleOf(tab.screen.run.label)).toBe('İlk adımlar');
});

test("a replay's label is believed only as far as its level bears it out", () => {
  const setup = MAZE_RULES.parseSetup('seed: 1\nB.E');
  for (const claimed of [{ kind: 'campaign', name: CAMPAIGN[0].id }, { kind: 'classic' }])
    expect(recognise(setup, claimed).label.kind).toBe('maze');
});

test("a random maze's title, the message, a replay's marks and the editor's line follow the language", async () => {
  const browser = new Browser();
  const game = await browser.open(mazeLink('B..E/####', '&random=easy&seed=1'));
  game.walk('dsdd');
  const replay = await browser.open(`#/replay?id=${game.screen.ending.value.summary.id}`);
  const editor = await browser.open('#/editor');
  const texts = () => [
    titleOf(game.screen.run.label),
    game.said,
    titleOf(replay.screen.label),
    replay.screen.remarks.value[0].title,
    editor.said,
  ];
  const english = texts();
  speak('tr');
  expect([english[0], english[2], texts()[0]]).toEqual(['Easy 2×4', 'Easy 2×4', 'Kolay 2×4']);
  expect(texts().filter((text, index) => text === english[index])).toEqual([]);
});

test('two tabs opened fresh on one seed each reload to their own game', async () => {
  const browser = new Browser();
  const tabs = [await browser.open('#/maze?seed=1'), await browser.open('#/maze?seed=1')];
  tabs[0].walk('s');
  await browser.wait();
  tabs[1].walk('sss');
  await browser.wait();
  expect([(await tabs[0].reload()).view.steps, (await tabs[1].reload()).view.steps]).toEqual([1, 3]);
});

test('a verdict outlasts further presses, a reload and a change of language', async () => {
  const tab = await new Browser().open(boardLink('..*..'));
  await tab.dig([0, 0], [0, 2]);
  const verdict = tab.said;
  expect(verdict).toContain('A mistake');
  await tab.dig([0, 4]);
  await tab.screen.askHint(0);
  expect(tab.said).toBe(verdict);
  await tab.reload();
  expect(tab.said).toBe(verdict);
  speak('tr');
  expect(tab.said).toContain('Hata');
});
