import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { REPLAY, playThrough } from '../../src/core/formats/recording.ts';
import { parseJson } from '../../src/core/formats/envelope.ts';
import { RULEBOOK } from '../../src/core/rulebook.ts';
import { readReplayData } from '../../src/play/replay/link.ts';
import { parseAddress } from '../../src/systems/address.ts';
import { Browser, mazeLink } from './browser.ts';

const fixture = (name: string) => readFileSync(`tests/fixtures/version-1/${name}.json`, 'utf8');

test.each([
  ['#/maze?seed=-1', 'seed is a whole number'],
  ['#/maze?seed=4294967296', 'seed is a whole number'],
  ['#/maze?level=', 'no rows'],
  ['#/maze?campaign=99', 'There is no level'],
  ['#/maze?day=2027-02-30', 'not a date'],
  [mazeLink('B../../..E'), 'Line 2: this row has 2'],
  [mazeLink(`B${'.'.repeat(300)}E`), 'at most 255'],
  ['#/mines?level=easy', 'beginner, intermediate, expert'],
  ['#/mines?rows=9&cols=9', 'lacks “mines”'],
  ['#/mines?rows=999&cols=9&mines=1', '1 to 255'],
  ['#/mines?rows=x&cols=9&mines=1', '“rows” must be a whole number'],
  ['#/mines?rows=3&cols=3&mines=9', '0 to 8 mines'],
  ['#/mines?level=beginner&seed=1&start=9,0', 'not a cell'],
  ['#/editor?id=abc', 'not among your own mazes'],
])('the bad link %s names its cause', async (link, cause) => {
  await expect(new Browser().open(link)).rejects.toThrow(cause);
});

test('a replay link that was cut short says so', async () => {
  await expect(readReplayData('abc')).rejects.toThrow('cut short');
});

test.each(['maze', 'mines'])("version 1 of a %s replay's link, and of its board's", async (mode) => {
  const links = JSON.parse(fixture('links'))[mode];
  const { moves } = parseJson(REPLAY, fixture(`replay-${mode}`));
  const linked = await readReplayData(parseAddress(links.replay).params.get('data')!);
  expect(linked.moves).toEqual(moves);
  expect(playThrough(RULEBOOK[linked.rules], linked).history.game.status).toBe('won');

  // The recorded moves still win the game that the link to its board gives.
  const tab = await new Browser().open(links.board);
  if (mode === 'maze') tab.walk(moves.join(' '));
  else for (const move of moves) await tab.dig([Number(move[1]), Number(move[3])]);
  expect(tab.screen.view.status).toBe('won');
});

test.each(['maze', 'mines', 'mines-marks'])('version 1 of the replay file %s', async (name) => {
  const tab = await new Browser().open();
  await tab.import(fixture(`replay-${name}`));
  expect(tab.screen.playback.ending.status).toBe('won');
});
