import { readFileSync } from 'node:fs';
import { beforeAll, expect, onTestFinished, test, vi } from 'vitest';
import { readChallenge, writeChallenge } from '../../src/core/challenge/link.ts';
import { type Door, courseOfDay, doorsOf } from '../../src/core/descent/course.ts';
import { openDoor } from '../../src/core/descent/floor.ts';
import { mazeOfDay } from '../../src/core/maze/generate/pocket.ts';
import { writeMove } from '../../src/core/maze/moves.ts';
import { findPar } from '../../src/core/maze/par/search.ts';
import { floorsOf } from '../../src/play/challenge/descent.ts';
import { catchUp, resultsOn, weekOf } from '../../src/play/challenge/friends.ts';
import { footprintsOf, forkOf, ghostAt, watchGhost } from '../../src/play/challenge/maze.ts';
import { lastLead, clearedShareAt } from '../../src/play/challenge/mines.ts';
import { CONTESTS } from '../../src/play/challenge/open.ts';
import { Race } from '../../src/play/challenge/race.ts';
import { caveatsOf, dareOf, describeStanding } from '../../src/play/challenge/words.ts';
import { parseAddress } from '../../src/systems/address.ts';
import { writeBackup } from '../../src/systems/storage/backup.ts';
import { JOBS } from '../../src/systems/worker/jobs.ts';
import { keysToMines, playRun } from '../core/descent/bots.ts';
import { Browser, type Tab, boardLink, mazeLink, speak } from './browser.ts';

beforeAll(() => speak('en'));

const MAZE = mazeLink('B.../.##./...E', '&seed=1');
const BOARD = boardLink('*.*../...../...../..*.*', '&start=0,4');
const MONDAY = '2027-01-04';
const DAY = `#/maze?day=${MONDAY}`;

async function player(playerName: string) {
  const tab = await new Browser().open();
  tab.services.settings.change({ playerName });
  return tab;
}

async function enter(tab: Tab, address: string) {
  const match = await tab.go(address);
  return new Race(match, CONTESTS[parseAddress(address).page], tab.context);
}

async function accept(tab: Tab, link: string) {
  return enter(tab, (await tab.go(link)).group.address);
}

async function send(race: Race) {
  race.group.enter((await race.result())!);
  return race.group.link(1800);
}

async function walked(tab: Tab, address: string, moves: string) {
  const race = await (address.startsWith('#/challenge') ? accept : enter)(tab, address);
  tab.walk(moves);
  await tab.browser.wait();
  return send(race);
}

const table = ({ friends }) => friends.map(({ name, result }) => `${name} ${result.steps}`);
const dataOf = (link: string) => parseAddress(link).params.get('data')!;
const backupOf = async (tab: Tab) => (await writeBackup(tab.services)).text;
const parOfDay = () => findPar(mazeOfDay(MONDAY)).moves.map(writeMove).join(' ');

test('links merge in every order, and one opened twice counts once', async () => {
  const [ada, bo, cem] = await Promise.all(['Ada', 'Bo', 'Cem'].map(player));
  const first = await walked(ada, MAZE, 'wwdddss');
  const links = [first, await walked(bo, first, 'dadadddss'), await walked(cem, first, 'ssdadadaddd')];
  await cem.go(links[1]);
  links.push(await walked(cem, MAZE, 'ssddd'));

  const orders = (rest: string[]): string[][] =>
    rest.length
      ? rest.flatMap((one) => orders(rest.filter((other) => other !== one)).map((tail) => [one, ...tail]))
      : [[]];
  for (const order of orders(links)) {
    const tab = await player('Di');
    for (const link of [...order, order[0]]) await tab.go(link);
    expect(table(tab.screen.group)).toEqual(['Ada 5', 'Bo 9', 'Cem 5']);
    expect(tab.screen.group.friends[2]).toMatchObject({ helped: true, firstTry: false });
  }
  const { group } = await ada.go(links[3]);
  expect(table(group)).toEqual(['Bo 9', 'Cem 5']);
  expect(describeStanding(group.own.finisher, group.friends)).toBe('You lead the pack!');
  expect(dareOf(group.own, group.friends)).toBe('🥇 Ada  🥈 Bo  🥉 Cem');
});

test('a first try from a link is clean, and races the sender by the clock', async () => {
  const [ada, bo] = await Promise.all(['Ada', 'Bo'].map(player));
  const clear = async (tab: Tab, pause: number) => {
    for (let cell = 0; cell < 20; cell++) {
      if (tab.screen.over || [0, 2, 17, 19].includes(cell) || tab.screen.view.faces[cell] <= 8) continue;
      await tab.browser.wait(pause);
      await tab.dig([Math.floor(cell / 5), cell % 5]);
    }
  };
  const sent = await enter(ada, BOARD);
  await ada.dig([0, 4]);
  await clear(ada, 1234);
  const { score } = ada.screen.ending.value.summary;

  const race = await accept(bo, await send(sent));
  const [{ result }] = race.rivals;
  expect(result).toMatchObject({ won: true, time: score, cleared: 100 });
  expect(clearedShareAt(result, 0)).toBeLessThan(0.25);
  expect(clearedShareAt(result, score - 200)).toBeLessThan(1);
  expect(clearedShareAt(result, score)).toBe(1);
  expect(race.finish.value).toBeUndefined();

  await bo.dig([0, 4]);
  await clear(bo, 500);
  const { finisher } = race.finish.value!;
  expect(finisher).toMatchObject({ helped: false, firstTry: true });
  expect(describeStanding(finisher, race.rivals)).toBe('You beat Ada!');
  expect(lastLead(finisher.result, result)?.isOurs).toBe(true);
});

test('the lead changes hands where two paces cross', () => {
  const steady = { won: true, cleared: 100, time: 20_000, pace: Array(20).fill(10) };
  const late = { ...steady, time: 16_000, pace: [...Array(5).fill(20), ...Array(15).fill(4)] };
  expect(lastLead(steady, late)?.isOurs).toBe(false);
  expect(lastLead(steady, late)?.time).toBeCloseTo(40_000 / 3);
  expect(lastLead(steady, steady)).toBeUndefined();
});

test('a ghost walks along only once the player has finished', async () => {
  const [ada, bo] = await Promise.all(['Ada', 'Bo'].map(player));
  const race = await accept(bo, await walked(ada, MAZE, 'dddss'));
  const ghost = watchGhost(race, bo.context);
  bo.walk('dd');
  expect([ghost.value, bo.screen.run.assisted]).toEqual([undefined, false]);
  bo.walk('aassddd');
  await bo.browser.wait();
  const { footprints } = ghost.value!;
  expect([0, 4, 99].map((steps) => ghostAt(footprints, steps))).toEqual([0, 7, 11]);
  const own = footprintsOf(race.group.setup, race.finish.value!.finisher.game!.moves);
  expect(forkOf(own, footprints)).toEqual({ cell: 2, steps: 2 });
  expect(forkOf(own, own)).toBeUndefined();
  bo.screen.restart();
  expect([race.finish.value, bo.screen.run.assisted]).toEqual([undefined, true]);
});

test('moves that do not win, and a board that has changed, are refused with nothing stored', async () => {
  const challenge = readChallenge(dataOf(await walked(await player('Ada'), MAZE, 'dddss')));
  const tab = await player('Bo');
  const open = (changes: object, moves = 'dddss') => {
    const players = [
      { ...challenge.players[0], result: { won: true, steps: 1, pace: [] }, game: { moves: [...moves] } },
    ];
    return tab.go(`#/challenge?data=${writeChallenge({ ...challenge, players, ...changes }, 2000)}`);
  };
  for (const moves of ['ddd', 'dddsss', 'x']) await expect(open({}, moves)).rejects.toThrow('altered');
  await expect(open({ address: '#/maze?seed=2' })).rejects.toThrow('puzzle was different');
  await expect(open({ address: '#/chess' })).rejects.toThrow('newer');
  expect(tab.services.friends.ids()).toEqual([]);
  expect(table((await open({})).group)).toEqual(['Ada 5']);
});

test('a cave goes by gems, then gambles, then steps', async () => {
  const [ada, bo, cem] = await Promise.all(['Ada', 'Bo', 'Cem'].map(player));
  const cave = mazeLink('mines: buried/B...G/...../..!.E');
  let link = await walked(ada, cave, `${'da'.repeat(5)}ddddss`);
  link = await walked(bo, link, 'ssddwwddss');
  link = await walked(cem, link, 'dddsds');
  const { group } = await (await player('Di')).go(link);
  expect(group.friends.map(({ name, result }) => `${name}: ${group.contest.describe(result)}`)).toEqual([
    'Ada: 1 gem, no gambles, 16 steps',
    'Bo: 1 gem, 1 gamble, 15 steps',
    'Cem: 0 gems, no gambles, 6 steps',
  ]);
});

test('a Descent goes as its seed and its moves, with paid hints and doors, and comes back floor by floor', async () => {
  const [ada, bo] = await Promise.all(['Ada', 'Bo'].map(player));
  // Each floor is made once, for the bot and both players.
  const floors = doorsOf(courseOfDay(MONDAY)).map(([door]) => openDoor(door));
  const open = ({ floor }: Door) => floors[floor - 1];
  for (const job of ['openDoor', 'remakeFloor'] as const) vi.spyOn(JOBS, job).mockImplementation(open);
  onTestFinished(() => void vi.restoreAllMocks());
  const { moves, view } = playRun(courseOfDay(MONDAY), 'hard', open);
  const sent = await enter(ada, `#/descent?day=${MONDAY}`);
  for (const move of [{ kind: 'hint' }, ...moves]) ada.screen.play(move);
  expect((await send(sent)).length).toBeLessThan(250);
  // That same run, as version 1 wrote it.
  const link = JSON.parse(fixture('challenges')).descent;

  bo.browser.stalled.add('remakeFloor');
  expect((await bo.go(link)).group.friends.map(caveatsOf)).toEqual([['being checked…']]);
  bo.browser.stalled.clear();
  const race = await enter(bo, sent.group.address);
  await bo.browser.wait();
  expect(race.rivals.map(caveatsOf)).toEqual([[]]);
  const [{ result, helped }] = race.rivals;
  expect({ ...result, helped }).toMatchObject({ won: true, cleared: 3, gems: view.gems - 1, helped: false });
  expect(floorsOf(result)).toEqual(
    view.floors.map(({ steps }, above) => ({ door: 0, gems: above ? 4 : 3, steps })),
  );
  for (const move of moves) bo.screen.play(move);
  await bo.browser.wait();
  expect(describeStanding(race.finish.value!.finisher, race.rivals)).toBe('You beat Ada!');
});

test('a Descent that ends in debt keeps its gems below 0, with its moves or without', async () => {
  const ada = await player('Ada');
  const race = await enter(ada, '#/descent?seed=7&depth=gentle');
  ada.screen.play({ kind: 'hint' });
  ada.walk(keysToMines(7).join(' '));
  const { address, board } = race.group;
  const { game, ...bare } = (await race.result())!.finisher;
  expect(bare.result.gems).toBeLessThan(0);
  for (const one of [bare, { ...bare, game }]) {
    const data = writeChallenge({ address, board, players: [one] }, 2000);
    const { group } = await (await player('Bo')).go(`#/challenge?data=${data}`);
    expect(group.friends[0].result).toEqual(bare.result);
  }
});

test('what a Descent’s link says of a run gives way to its moves', async () => {
  const ada = await player('Ada');
  const race = await enter(ada, '#/descent?seed=7&depth=gentle');
  ada.walk(keysToMines(7).join(' '));
  const { finisher } = (await race.result())!;
  const checked = async (changes: object) => {
    const tab = await player('Bo');
    const data = writeChallenge({ ...race.group, players: [{ ...finisher, ...changes }] }, 2000, true);
    const { group } = await tab.go(`#/challenge?data=${data}`);
    return { ...(await group.check(tab.context)), results: group.friends.map(({ result }) => result) };
  };
  const boast = { ...finisher.result, gems: 30 };
  expect(await checked({ result: boast })).toEqual({ refused: false, results: [finisher.result] });
  expect(await checked({ game: { moves: ['d'] } })).toEqual({ refused: true, results: [] });
});

test('a whole message can be pasted into Open', async () => {
  const link = await walked(await player('Ada'), MAZE, 'dddss');
  const tab = await player('Bo');
  await tab.import(
    `Mazesweeper · #/1\r\n⭐ 5 steps\r\n🟩\r\nCan you beat that?\r\nhttps://example.org/game/${link}`,
  );
  expect(table(tab.screen.group)).toEqual(['Ada 5']);
});

test('a link holds the sender and the best seven of the others', async () => {
  let link = MAZE;
  for (let bumps = 0; bumps < 9; bumps++)
    link = await walked(await player(`P${bumps}`), link, `${'da'.repeat(bumps)}dddss`);
  expect(
    readChallenge(dataOf(link))
      .players.map(({ name }) => name)
      .join(' '),
  ).toBe('P8 P0 P1 P2 P3 P4 P5 P6');
});

test('a daily’s challenge is the day’s attempt, or is compared with it, whatever practice follows', async () => {
  const [ada, bo, cem] = await Promise.all(['Ada', 'Bo', 'Cem'].map(player));
  const link = await walked(ada, DAY, parOfDay());
  await walked(bo, link, parOfDay());
  expect(bo.services.attempts.at({ date: MONDAY, mode: 'maze' })?.result?.summary.kind).toBe('ordinary');

  await cem.go(DAY);
  await cem.screen.askHint();
  cem.walk(parOfDay());
  await cem.browser.wait();
  const { group } = await cem.go(link);
  expect(group.own.finisher).toMatchObject({ name: 'Cem', helped: true });
  const practised = await walked(ada, DAY, parOfDay());
  expect(readChallenge(dataOf(practised))).toEqual(readChallenge(dataOf(link)));

  const early = await player('Di');
  early.browser.zone.value = -13;
  await expect(early.go(link)).rejects.toMatchObject({ code: 'dayWaits' });
});

test('friends are in the week and the backup, and a removal holds until a link brings them back', async () => {
  const [ada, phone, laptop] = await Promise.all(['Ada', 'Bo', 'Bo'].map(player));
  const link = await walked(ada, DAY, parOfDay());
  const week = (tab: Tab) =>
    weekOf(tab.services, '2027-01-10').map(({ friend, wins }) => `${friend?.name ?? 'you'} ${wins}`);
  await phone.go(link);
  expect(week(phone)).toEqual(['you 0', 'Ada 0']);

  await laptop.go(DAY);
  await laptop.screen.askHint();
  laptop.walk(parOfDay());
  await laptop.browser.wait();
  const before = await backupOf(phone);
  await laptop.import(before);
  await catchUp(laptop.context, MONDAY);
  expect(week(laptop)).toEqual(['Ada 1', 'you 0']);
  expect(weekOf(laptop.services, '2027-01-11').map(({ wins }) => wins)).toEqual([0, 0]);

  laptop.services.friends.forget(weekOf(laptop.services, MONDAY)[0].friend!.player);
  await laptop.import(before);
  await phone.import(await backupOf(laptop));
  expect([week(laptop), week(phone)]).toEqual([['you 0'], ['you 0']]);
  expect(await backupOf(phone)).not.toContain('Ada');

  await phone.go(link);
  await laptop.import(await backupOf(phone));
  expect(resultsOn(laptop.services, { date: MONDAY, mode: 'maze' }).friends).toMatchObject([{ name: 'Ada' }]);
});

const fixture = (name: string) => readFileSync(`tests/fixtures/version-3/${name}.json`, 'utf8');

const RELEASED = {
  maze: ['Ada: 5 steps', 'Çağrı: 7 steps', '美咲 🦊: 5 steps · with help'],
  cave: ['Ada: 1 gem, no gambles, 6 steps', 'Çağrı: 1 gem, 1 gamble, 15 steps'],
  mines: ['Ada: 17.87 s · result only', '美咲 🦊: 28.38 s', 'Çağrı: lost at 66%, 10.4 s · result only'],
};

test.each(Object.entries(RELEASED))('a link of version 1 opens: %s', async (name, rows) => {
  const { group } = await (await player('Di')).go(JSON.parse(fixture('challenges'))[name]);
  const rowOf = (one) =>
    [`${one.name}: ${group.contest.describe(one.result)}`, ...caveatsOf(one)].join(' · ');
  expect(group.friends.map(rowOf)).toEqual(rows);
});

test('friends of version 1 open, with the player’s own results apart', async () => {
  const tab = await player('Di');
  await tab.import(fixture('backup-friends'));
  const { group } = await enter(tab, MAZE);
  expect(table(group)).toEqual(['Ada 5', 'Çağrı 7']);
  expect(group.own?.finisher).toMatchObject({ name: '美咲 🦊', game: { moves: [...'dddss'] } });
});
