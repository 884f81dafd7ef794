import type { AddressInfo } from 'node:net';
import { describe, expect, onTestFinished, test } from 'vitest';
import enFiles from '../../assets/translations/en/file-problems.json' with { type: 'json' };
import en from '../../assets/translations/en/terminal.json' with { type: 'json' };
import trFiles from '../../assets/translations/tr/file-problems.json' with { type: 'json' };
import tr from '../../assets/translations/tr/terminal.json' with { type: 'json' };
import { writeJson } from '../../src/core/formats/envelope.ts';
import { MAX_FILE } from '../../src/core/formats/open.ts';
import { REPLAY } from '../../src/core/formats/recording.ts';
import { generatePocket, mazeOfDay } from '../../src/core/maze/generate/pocket.ts';
import { twistsOf } from '../../src/core/maze/cave/twists.ts';
import { parseLevel } from '../../src/core/maze/level.ts';
import { layMines } from '../../src/core/minesweeper/board.ts';
import { writeBoard } from '../../src/core/minesweeper/notation.ts';
import { layGraded } from '../../src/core/minesweeper/generate/no-guess.ts';
import { writeSetup } from '../../src/core/minesweeper/setup.ts';
import { setLanguage } from '../../src/systems/language.ts';
import { serve } from '../../src/terminal/serve.ts';
import { Terminal } from '../../src/terminal/terminal.ts';
import { REPLAYS } from '../core/formats/files.ts';
import { command, fakeStreams, file, folder, json } from './command.ts';

const LEVEL = 'seed: 7\nteleport: 4\nB.#..\n.R#!.\n.H..E';
const GENERATE = 'generate mines --rows 9 --cols 9 --mines 10 --start 4,4';

test('run gives the state, with refused moves counted', async () => {
  expect(await json(['run', '-', '--moves', 'w s d'], `mines: hidden\n${LEVEL}`)).toEqual({
    status: 'playing',
    steps: 2,
    shuffles: 0,
    position: [1, 1],
    bag: { R: 1, F: 0, H: 0, T: 0 },
    refused: 1,
    board: ['B.#..', '..#!.', '.H..E'],
  });
  expect(await json('run - --moves ddaa', 'B.E')).toMatchObject({ status: 'won', steps: 2, refused: 2 });
  expect((await command('run - --moves dd', 'B.E')).out).toContain('You won in 2 steps');
});

test("--seed beats the level's own", async () => {
  const board = async (level: string, seed = '') => (await json(`run - --moves dadad${seed}`, level)).board;
  expect(await board(LEVEL, ' --seed 0')).toEqual(await board(LEVEL.replace('seed: 7', '')));
  expect(await board(LEVEL, ' --seed 0')).not.toEqual(await board(LEVEL));
});

test("par's route wins in par", async () => {
  const { par, moves, proven } = await json('par classic --seed 3');
  expect(proven).toBe(true);
  const state = await json(['run', 'classic', '--seed', '3', '--moves', moves.join(' ')]);
  expect(state).toMatchObject({ status: 'won', steps: par, refused: 0 });
  expect((await command('par -', 'B.E')).out).toBe('Par is 2 steps with seed 0:\nd d\n');
});

describe('generate', () => {
  test('maze prints a level', async () => {
    const { out } = await command('generate maze --rows 7 --cols 9 --seed 4 --difficulty easy --hidden');
    expect(parseLevel(out)).toMatchObject({ rows: 7, cols: 9, seed: 4, rules: { mines: 'hidden' } });
  });

  test('mines gives a no-guess board of a grade, or says why not', async () => {
    const board = writeBoard(layGraded({ rows: 9, cols: 9, mines: 10 }, 40, 5, 'hard')!);
    expect((await command(`${GENERATE} --seed 5 --no-guess --difficulty hard`)).out).toBe(`${board}\n`);
    const alone = await command(`${GENERATE} --seed 5 --difficulty hard`);
    expect([alone.status, alone.err]).toEqual([2, expect.stringContaining('Add --no-guess')]);
    const none = await command(`${GENERATE} --mines 0 --seed 5 --no-guess --difficulty hard`);
    expect([none.status, none.err]).toEqual([1, expect.stringContaining('of that difficulty')]);
  });

  test('maze --pocket takes a seed and no size', async () => {
    const { out } = await command('generate maze --pocket --seed 4 --difficulty easy');
    expect(parseLevel(out)).toEqual(generatePocket({ seed: 4, difficulty: 'easy' }));
    for (const rest of ['', ' --seed 4 --rows 5', ' --seed 4 --hidden'])
      expect((await command(`generate maze --pocket${rest}`)).status).toBe(2);
  });

  test("maze --day prints that date's daily", async () => {
    const { out } = await command('generate maze --day 2027-01-04');
    expect(parseLevel(out)).toEqual(mazeOfDay('2027-01-04').level);
  });

  test('mines gives each seed the board that its link gives', async () => {
    const boards = [5, 6].map((seed) => writeBoard(layMines({ rows: 9, cols: 9, mines: 10 }, 40, seed)));
    expect((await command(`${GENERATE} --seed 5 --count 2`)).out).toBe(`${boards.join('\n\n')}\n`);
    const { mineCells } = await json('inspect -', boards[0]);
    expect(await json(`${GENERATE} --seed 5`)).toMatchObject({
      rows: 9,
      mines: 10,
      start: [4, 4],
      mineCells,
    });
  });

  test('mines ends with status 1 where no board is free of guesses', async () => {
    expect((await json(`${GENERATE} --seed 5 --no-guess`)).mineCells).toHaveLength(10);
    const hopeless = await command(
      'generate mines --rows 2 --cols 2 --mines 1 --start 0,0 --seed 0 --no-guess',
    );
    expect([hopeless.status, hopeless.out]).toEqual([1, '']);
  });
});

test('solve gives the chances and the move', async () => {
  const answer = { probabilities: [[null, 1, 0]], best: [0, 2], exact: true };
  expect(await json('solve -', 'mines: 1\n1-F')).toEqual(answer);
  expect(await json('solve -', '3x1x1\n1HH')).toEqual(answer);
  expect(await json('solve -', 'mines: 1\n1-')).toMatchObject({ best: null });
  expect((await command('solve -', 'mines: 1\n1-\n--')).out).toMatch(/33% +33%\n\n.*33\.3% chance/);
  expect((await command('solve - --lang tr', 'mines: 1\n1-\n--')).out).toContain('%33,3');
});

describe('inspect and convert', () => {
  const facts = {
    rows: 2,
    cols: 4,
    mines: 2,
    mineCells: [
      [0, 0],
      [0, 3],
    ],
    bbbv: 6,
    zini: 4,
  };

  test("read another program's replay", async () => {
    const replay = { ...facts, format: 'avf', seconds: 1.5, outcome: 'won', clicks: 4 };
    expect(await json('inspect -', REPLAYS.avf)).toEqual(replay);
    expect((await command('inspect -', REPLAYS.avf)).out).toContain('Outcome: won');
    expect((await command('convert - --to tatham', REPLAYS.avf)).out).toMatch(/^4x2:1,0,m\w\w\n$/);
  });

  test('read our own', async () => {
    const setup = writeSetup({ rows: 2, cols: 4, mines: 2, mineCells: [0, 3] });
    const game = { moves: ['r1,1', 'r0,0'], times: [0, 250], time: 250, clicks: 3, assisted: false };
    const replay = writeJson(REPLAY, { rules: 'mines/1', setup, ...game });
    expect(await json('inspect -', replay)).toMatchObject({ ...facts, seconds: 0.25, outcome: 'lost' });
  });

  test("say what a Descent's replay is", async () => {
    const file = 'tests/fixtures/version-2/replay-descent.json';
    expect(await json(`inspect ${file}`)).toMatchObject({
      rules: 'descent/1',
      seed: 7,
      cleared: 3,
      gems: 5,
      outcome: 'lost',
    });
    expect((await command(`convert ${file} --to board`)).err).toContain(enFiles.descentReplay);
  });

  test.each(['board', 'mbf', 'tatham', 'link'])('keep the board in %s', async (format) => {
    const { bytes } = await command(`convert - --to ${format}`, '*..*\n....');
    expect(await json('inspect -', bytes)).toEqual({ ...facts, format });
  });
});

test("generate descent prints a day's floors as levels that open", async () => {
  const { floors } = await json('generate descent --day 2027-01-04');
  const { out } = await command('generate descent --day 2027-01-04');
  const levels = out.split('\n\n').map((text) => parseLevel(text));
  expect(levels.map(({ name }) => name)).toEqual(['Floor 1, easy', 'Floor 2, easy', 'Floor 3, normal']);
  expect(floors.map(([{ level }]) => parseLevel(level).signs)).toEqual(levels.map(({ signs }) => signs));
  expect(floors.map(([{ twists }]) => twists)).toEqual(levels.map(twistsOf));
});

describe('bad input gets status 2 and one line', () => {
  test.each([
    ['mase', '', 'There is no command “mase”. Did you mean maze?'],
    ['maze --sed 1', '', 'no option “--sed”'],
    ['maze --seed', '', '--seed <N> needs a value'],
    ['maze --seed -1', '', 'A seed is a whole number'],
    ['maze --json', '', 'no JSON output'],
    ['--lang de maze', '', 'one of en, tr'],
    ['serve --port 70000', '', 'from 0 to 65535'],
    ['generate', '', 'maze, mines or descent'],
    ['generate maze --day 2027-02-30', '', 'not a date'],
    ['generate maze --day today --seed 1', '', '--day stands alone'],
    ['generate maze --rows 9 --cols 9', '', 'needs the option --seed'],
    ['solve', '', 'needs a file'],
    ['solve a b', '', 'too many arguments'],
    ['run -', '', 'needs the option --moves'],
    ['run - --moves x', LEVEL, '“x” is not a move'],
    ['run - --moves s', 'B.E\n..', 'standard input: Line 2'],
    ['run - --moves s', 'B\0.\0E\0', 'is not a sign'],
    ['par -', 'B.#E', 'cannot be won'],
    ['par - --seconds 0', LEVEL, 'above 0'],
    ['mines --rows 3', '', 'both --rows and --cols'],
    ['mines --rows 3 --cols 256', '', '1 to 255'],
    ['mines -', LEVEL, 'a maze level, not a Minesweeper board'],
    [`${GENERATE} --seed 1 --mines 81`, '', '0 to 80 mines'],
    [`${GENERATE} --seed 1 --start 9,0`, '', 'not a cell of this board'],
    ['solve -', 'mines: 1\n2-', 'impossible'],
    ['solve -', 'hello', 'Line 1'],
    ['solve -', '*.', 'a board, not a position'],
    ['inspect -', '', 'The file is empty'],
    ['inspect no\nsuch', '', 'no\ufffdsuch: There is no such file'],
    ['convert - --to png', '*.', 'one of board, mbf, tatham'],
  ])('%j', async (args, input, cause) => {
    const { status, out, err } = await command(args, input);
    expect([status, out]).toEqual([2, '']);
    expect(err).toMatch(/^mazesweeper: .*\n$/);
    expect(err).toContain(cause);
    const turkish = await command(args, input, { LANG: 'tr_TR.UTF-8' });
    expect(turkish.err).not.toContain(cause);
    expect(turkish.err).not.toMatch(/terminal\.|problems\.|{{/);
  });

  test('with the name of the file and the byte', async () => {
    const path = file('cut.evf', REPLAYS['evf 4'].subarray(0, 50));
    expect((await command(['inspect', path])).err).toContain(`${path}: Byte 50: the EVF file`);
  });

  test('for too much input', async () => {
    expect((await command('inspect -', new Uint8Array(MAX_FILE + 1))).err).toContain('too big');
  });
});

describe('languages', () => {
  test('--lang stands before or after the command, and beats the locale', async () => {
    for (const args of ['--lang tr par -', 'par - --lang=tr']) {
      expect((await command(args, 'B.E')).out).toContain('2 adım');
    }
    expect((await command('par - --lang en', 'B.E', { LC_ALL: 'tr_TR' })).out).toContain('2 steps');
  });

  test.each(
    [
      [],
      ...Object.keys(en.help.commands).map((name) => [name]),
      ['generate', 'maze'],
      ['generate', 'mines'],
    ].map((words) => [words]),
  )('the help of %j is whole in both', async (words) => {
    const [english, turkish] = [
      await command(['help', ...words]),
      await command([...words, '-h', '--lang', 'tr']),
    ];
    expect([english.status, turkish.status]).toEqual([0, 0]);
    expect(english.out).toMatch(/^Usage: mazesweeper/);
    expect(turkish.out).not.toMatch(/usage|option|command|default/i);
    expect(english.out + turkish.out).not.toMatch(/terminal\.help|{{/);
  });

  test('Turkish has every text, with the same values in it', () => {
    const outline = (texts: object): unknown =>
      JSON.parse(JSON.stringify(texts), (_, value) =>
        typeof value === 'string' ? (value.match(/{{.*?}}/g) ?? []).toSorted() : value,
      );
    expect(outline([tr, trFiles])).toEqual(outline([en, enFiles]));
  });
});

test('serve gives the site, and says when its port is taken', async () => {
  file('index.html', '<title>Game</title>');
  const { streams, written } = fakeStreams();
  const terminal = new Terminal(streams);
  setLanguage('en', { terminal: en });
  const server = await serve(terminal, { port: 0 }, folder);
  onTestFinished(() => void server.close());
  const { port } = server.address() as AddressInfo;
  const url = `http://127.0.0.1:${port}/`;
  expect(written().out).toContain(url);
  expect(await (await fetch(url)).text()).toBe('<title>Game</title>');
  expect((await fetch(`${url}missing.js`)).status).toBe(404);
  await expect(serve(terminal, { port }, folder)).rejects.toThrow(`Port ${port} is taken`);
});
