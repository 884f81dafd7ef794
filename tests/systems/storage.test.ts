import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { unfinishedGames } from '../../src/play/session/unfinished.ts';
import { writeBackup } from '../../src/systems/storage/backup.ts';
import { Browser, boardLink, mazeLink } from '../play/browser.ts';

const SHORT = mazeLink('B.E', '&seed=1');
const fixture = (name: string) => readFileSync(`tests/fixtures/${name}.json`, 'utf8');

/** A browser with a finished game, an unfinished one, a level and a setting. */
async function livedIn() {
  const tab = await new Browser().open(SHORT);
  tab.walk('dd');
  (await tab.go('#/editor')).tap(1);
  await tab.go('#/maze?seed=1');
  tab.walk('s');
  tab.services.settings.change({ muted: true });
  await tab.go('#/stats');
  return tab;
}

const FAULTS = {
  'cut short': ['setAside', (text) => text.slice(0, 20)],
  'of the wrong shape': ['setAside', (text) => text.replace('"moveIndex":1', '"moveIndex":"one"')],
  'with moves that do not fit': ['setAside', (text) => text.replace('["s"]', '["w"]')],
  'of a later version': ['newer', (text) => text.replace(/"version":\d+/, '"version":99')],
  'under unknown rules': ['newer', (text) => text.replace('maze/1', 'maze/9')],
  'of an unknown kind of level': ['newer', (text) => text.replace('"classic"', '"spiral"')],
};

test.each(Object.entries(FAULTS))(
  'a save %s is kept whole, and the player is told',
  async (_, [notice, spoil]) => {
    const tab = await livedIn();
    const { local } = tab.browser;
    const key = `mazesweeper/save/${unfinishedGames(tab.services)[0].id}`;
    const text = spoil(local.get(key));
    local.set(key, text);
    await tab.go('#/maze?seed=1');
    tab.walk('s');
    await tab.browser.wait();
    expect([tab.notices, tab.screen.view.steps]).toEqual([[notice], 1]);
    const [[keptAt]] = [...local].filter(([, value]) => value === text);
    expect(keptAt === key).toBe(notice === 'newer');
  },
);

test('settings in an unknown language are left for the version that knows it', async () => {
  const tab = await livedIn();
  const key = 'mazesweeper/settings/all';
  const text = tab.browser.local.get(key)!.replace('"auto"', '"de"');
  tab.browser.local.set(key, text);
  await tab.reload();
  tab.services.settings.change({ theme: 'dark' });
  expect([tab.notices, tab.browser.local.get(key), tab.services.settings.current.value.theme]).toEqual([
    ['newer'],
    text,
    'dark',
  ]);
});

test('a damaged game in the archive is set aside, and the others still count', async () => {
  const tab = await livedIn();
  const damaged = { format: 'mazesweeper/summary', version: 1, data: 'damaged' };
  await tab.browser.database('readwrite', (store) => store.put([damaged], 'summaries/xx'));
  expect(await tab.services.archive.summaries()).toHaveLength(1);
  await tab.browser.wait();
  const all = await tab.browser.database(
    'readonly',
    (store) => new Promise((done) => (store.getAll().onsuccess = ({ target }) => done(target.result))),
  );
  expect(all).toContainEqual(damaged);
  expect(all).not.toContainEqual([damaged]);
  expect(tab.notices).toEqual(['setAside']);
});

test('a backup carries everything over but offers its settings, and a second import adds nothing', async () => {
  const { text } = await writeBackup((await livedIn()).services);
  const other = await new Browser().open();
  const merged = await other.import(text);
  expect(merged).toMatchObject({ added: 1, missing: { games: 0, entries: 0 }, settings: { muted: true } });
  expect(other.services.settings.current.value.muted).toBe(false);
  other.services.settings.change(merged!.settings!);
  expect(await other.import(text)).toMatchObject({ added: 0, settings: undefined });
  expect(JSON.parse((await writeBackup(other.services)).text)).toEqual(JSON.parse(text));
});

test('a backup does not bring back a game that has ended since', async () => {
  const tab = await new Browser().open(boardLink('..*..'));
  await tab.dig([0, 0]);
  await tab.browser.wait();
  const { text } = await writeBackup(tab.services);
  await tab.dig([0, 2]);
  await tab.import(text.replace(/"savedAt":\d+/, '"savedAt":9e12'));
  expect(unfinishedGames(tab.services)).toEqual([]);
});

test('an export without the database and an import into full storage say what is missing', async () => {
  const tab = await livedIn();
  const { text, complete } = await writeBackup(tab.services);
  tab.browser.databaseWorks = false;
  expect([complete, (await writeBackup(tab.services)).complete]).toEqual([true, false]);

  const other = await Object.assign(new Browser(), { quota: 0, databaseWorks: false }).open();
  expect(await other.import(text)).toMatchObject({ added: 0, missing: { games: 1, entries: 6 } });
});

test('with the database blocked, a finished game waits in local storage until it works again', async () => {
  const browser = Object.assign(new Browser(), { databaseWorks: false });
  const tab = await browser.open(SHORT);
  tab.walk('dd');
  await tab.reload();
  browser.databaseWorks = true;
  tab.screen.restart();
  tab.walk('dd');
  await browser.wait();
  expect([(await tab.services.archive.summaries()).length, tab.services.outbox.ids()]).toEqual([2, []]);
});

test('a replay opens whatever the order of its keys, under its file name, and can be removed', async () => {
  const tab = await new Browser().open();
  await tab.import(fixture('replay-sorted'), 'sorted.json');
  const { archive } = tab.services;
  const [opened] = await archive.summaries();
  expect(opened).toMatchObject({ kind: 'opened', label: { name: 'sorted.json' } });
  await archive.remove([opened.id]);
  expect([await archive.summaries(), await archive.game(opened.id)]).toEqual([[], undefined]);
});

test('a replay past the limit of moves is told the limit', async () => {
  const replay = JSON.parse(fixture('version-1/replay-maze'));
  replay.data.moves = Array(200_001).fill('d');
  await expect((await new Browser().open()).import(JSON.stringify(replay))).rejects.toThrow(
    'the limit is 200000',
  );
});

test("version 1's flags belong to the shuffle that was on the board, and its untouched Play from here is no level's game", async () => {
  const browser = new Browser();
  const link = mazeLink('mines: hidden/B..!.E/######', '&seed=1');
  const save = (id: string, more: object) => {
    const data = {
      rules: 'maze/1',
      setup: 'seed: 1\nmines: hidden\nB..!.E\n######',
      moves: [],
      times: [],
      time: 0,
      clicks: 0,
      assisted: false,
      id,
      address: link,
      label: { kind: 'maze' },
      place: 0,
      began: '2026-12-25',
      over: false,
      endings: [],
      suspects: [],
      savedAt: 1,
      ...more,
    };
    browser.local.set(
      `mazesweeper/save/${id}`,
      JSON.stringify({ format: 'mazesweeper/save', version: 1, data }),
    );
  };
  save('played', { moves: [...'sssss'], place: 5, suspects: [2] });
  save('takenOver', { assisted: true, savedAt: 2 });
  const { screen: match } = await browser.open(link);
  expect([match.run.id, [...match.marks.value.flags]]).toEqual(['played', [2]]);
  match.undo();
  expect([...match.marks.value.flags]).toEqual([]);
});
