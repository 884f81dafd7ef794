import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeBoardLink } from '../../../src/core/formats/foreign/board-link.ts';
import { writeMbf } from '../../../src/core/formats/foreign/mbf.ts';
import { MAX_FILE, openFile } from '../../../src/core/formats/open.ts';
import { writeTatham } from '../../../src/core/formats/foreign/tatham.ts';
import { History } from '../../../src/core/history.ts';
import { checkField, fieldOf, layMines } from '../../../src/core/minesweeper/board.ts';
import { parsePosition, writeBoard } from '../../../src/core/minesweeper/notation.ts';
import { MinesGame } from '../../../src/core/minesweeper/rules.ts';
import { Problem } from '../../../src/core/problem.ts';
import { BOARD, REPLAYS, bytes, text } from './files.ts';

const open = (content: string) => openFile(text(content));

describe('boards', () => {
  test('MBF and Tatham IDs put the column first', () => {
    const board = { rows: 2, cols: 4, mineCells: [1, 7] };
    expect(openFile(Uint8Array.of(4, 2, 0, 2, 3, 1, 1, 0))).toEqual({ kind: 'board', format: 'mbf', board });
    expect(open('4x2:2,1,u41')).toEqual({ kind: 'board', format: 'tatham', board, start: 6 });
  });

  test("a Tatham ID's halves mask each other with SHA-1", () => {
    const stream = (key: number) => createHash('sha1').update(Uint8Array.of(key)).update('0').digest()[0];
    const front = 0x81 ^ stream(0x18);
    const id = `4x4:m${Buffer.from([front, 0x18 ^ stream(front)]).toString('hex')}`;
    expect(open(id)).toMatchObject({ board: { mineCells: [0, 7, 11, 12] } });
  });

  test.each([
    '4x2:90',
    'Game ID: 4x2:U90',
    'https://example.org/mines.html#4x2%3A1%2C1%2C90',
    'Try this\n4x2:9\n0',
    '```\n4x2:90\n```\n:)',
    '4x2:90\nHave fun!',
  ])('%j is a Tatham ID', (id) => expect(open(id)).toMatchObject({ format: 'tatham', board: BOARD }));

  test.each([
    'https://example.invalid/?b=53&m=g08',
    'https://example.invalid/#/game/board-editor?m=G08&b=0503',
    'b=53&m=g08000',
    'Try [this one](https://example.invalid/?b=53&amp;m=g08).\nHave fun!',
    'See https://example.invalid/?b=53&m=g08.',
    'https://example.invalid/?b=53&m=g\n08',
  ])('%j is a board link', (link) => {
    expect(open(link)).toEqual({
      kind: 'board',
      format: 'link',
      board: { rows: 3, cols: 5, mineCells: [0, 11] },
    });
  });

  test("a board link numbers the levels' sizes, and may leave out its last zeros", () => {
    const board = { rows: 16, cols: 30, mineCells: [4] };
    expect(open('?b=3&m=1')).toMatchObject({ board });
    expect(writeBoardLink(board)).toMatch(/\?b=3&m=10{95}$/);
    expect(writeBoardLink({ rows: 12, cols: 1, mineCells: [0, 11] })).toMatch(/\?b=0112&m=g08$/);
  });

  test('every writer is read back, up to the largest board', () => {
    const side = fc.integer({ min: 1, max: 40 });
    fc.assert(
      fc.property(side, side, fc.nat(), (rows, cols, seed) => {
        const start = seed % (rows * cols);
        const board = layMines({ rows, cols, mines: (seed >> 8) % (rows * cols) }, start, seed);
        expect(open(writeBoard(board))).toEqual({ kind: 'board', format: 'board', board });
        expect(openFile(writeMbf(board))).toEqual({ kind: 'board', format: 'mbf', board });
        expect(open(writeBoardLink(board))).toEqual({ kind: 'board', format: 'link', board });
        expect(open(writeTatham({ board, start }))).toEqual({
          kind: 'board',
          format: 'tatham',
          board,
          start,
        });
      }),
      { seed: 1, examples: [[255, 255, 5_000_000]] },
    );
  });
});

test('a .mine file is a position', () => {
  const position = parsePosition('mines: 2\n12F\n-F-');
  expect(open('3x2x2\r\n12?\r\nHFH\r\n')).toEqual({ kind: 'position', format: 'mine', position });
});

test('a .mine file of the Java solver has a footer, M for a flag and m for a covered mine', () => {
  const position = parsePosition('mines: 2\nF1-\n---');
  expect(open('3x2x2\nM1h\nhhm\nSaved by a program 1.0\nSeed = 12')).toMatchObject({ position });
  expect(open('3x1x1\n1hh\nSaved by a program 1.0')).toMatchObject({ format: 'mine' });
});

test.each([
  ['B.E', 'level'],
  ['B.E\nHave fun!', 'level'],
  ["char[][] level = {{'B', '.', 'E'}};", 'level'],
  ['From https://example.invalid/?b=53&m=g08\nB.E', 'level'],
  ['See [1,2]\n*.\n..', 'board'],
  ['name: 9x9x10\nmines: hidden\nB!\n.E', 'level'],
  ['...\n...', 'board'],
  ['9x9x10\n*.\n..', 'board'],
  ['Board:\n*.\n..', 'board'],
  ['2027-01-31\n*.', 'board'],
  ['Game 12\nmines: 1\n1-\n--', 'position'],
  ['mines: 1\nFF', 'position'],
  ['{"mines":1,"grid":["1-","--"]}', 'position'],
  ['```json\n{"mines":1,"grid":["1-","--"]}\n```', 'position'],
  ['{"mines":1,"grid":[["*","."]]}', 'board'],
  ['name: {"grid":["1"]}\nB.E', 'level'],
  ['*.... ..*..\n..... .....', 'board'],
  ['*.\n\n..\n\n.*', 'board'],
])('%j is a %s', (content, kind) => {
  expect(open(content).kind).toBe(kind);
});

test.each([
  ['*..\n.x.', 'Line 2: “X” is not a sign. The signs are * .'],
  ['B.*\n*.E', 'Line 1: “*” is not a sign. The signs are # .'],
  ['mines: 1\n1H\nHH', 'Line 2: “H” is not a sign. The signs are 0'],
  ['1-\n--', 'A position begins with'],
  ['1H\nHH', 'Line 1: a .mine position begins with'],
  ['2x3x1\n1H\nHH', 'Line 1: this says 2 columns and 3 rows'],
  ['9x9n10#123', 'Line 1: this Tatham ID holds only a seed'],
  ['9x9:r10,u,0123', 'Line 1: this Tatham ID holds only a seed'],
  ['\n4x2:9', 'Line 2: a Tatham ID of this size has 2 hex digits'],
  ['4x2:0,0,90', 'starts off the board or on a mine'],
  ['4x2:ff', 'a mine on every cell'],
  ['999x2:90', '1 to 255'],
  ['4x2:90\n4x2:90', 'Line 2: a second board'],
  ['2x1x1\n1H\nHH', 'Line 1: this says 2 columns and 1 rows'],
  ['2x1x1\n1H\n2x1x1\nH1', 'Line 3: a second board'],
  ['?b=512&m=g', 'Line 1: in a board link, b is 1, 2, 3, or'],
  ['?b=5000&m=g', '1 to 255'],
  ['?b=53&m=gx8', 'cut short or damaged'],
  ['?b=53&m=g0...', 'cut short or damaged'],
  ['?b=53&m=g\n0', 'cut short or damaged'],
  ['?b=53&m=g081', 'do not fit a 3 × 5 board'],
  ['?b=53&m=vvv', 'do not fit a 3 × 5 board'],
  ['?b=53&m=g08\n?b=53&m=008', 'Line 2: a second board'],
  ['\x04\x02\x00\x02\x01\x01\x01\x01', 'Byte 6: the MBF file puts a mine off the board, or on another mine'],
  ['2 3\n*..\n...\n0 0', 'Line 4: “0” is not a sign'],
  ['1 3\n*..\n0 0', 'Line 3: “0” is not a sign'],
  ['*.\n..\n\n..\n.*', 'Line 3: this blank line could part two boards'],
  ['mines: 1\nEasy\n----\n1---', 'Line 3: this could be a row, or part of a title'],
  [' \n', 'The file is empty'],
  ['Hello there.', 'no format'],
  ['{"mines":1,"grid":["1-","--"],}', 'A position is { mines, grid }'],
  ['{"a":1}', 'no format'],
  ['GIF89a\0\0', 'no format'],
])('%j is reported as what it most resembles', (content, message) => {
  expect(() => open(content)).toThrow(message);
});

test.each(
  Object.entries({
    'that begins like an MBF': bytes([8, 8, 0, 2, 1, 1, 3, 3, 0, 0, 0, 0, 0, 16, 0, 16]),
    'that begins like an EVF': bytes([0, 0, 0, 32], text('ftypisom')),
    'in UTF-16': Buffer.from('\ufeffB.#..\n.H..E', 'utf16le'),
  }),
)('an unknown file %s is not taken for a faulty one of ours', (_, file) => {
  expect(() => openFile(file)).toThrow(/no format.*UTF-8/);
});

test('a text in another encoding is refused, not garbled', () => {
  expect(() => openFile(Buffer.from('seed: 1\r\nname: Bölüm\r\nB.E', 'latin1'))).toThrow('not UTF-8');
  expect(open('name: \ufffd\nB.E')).toMatchObject({ level: { name: '\ufffd' } });
});

test('a file past the limit is refused', () => {
  expect(() => openFile(new Uint8Array(MAX_FILE + 1))).toThrow('too big');
});

test('a damaged file gives a Problem, or something that can be played', () => {
  const texts = [
    "{{'B','.'},\n{'#','E'}}",
    '```\n?b=53&m=g08\n```',
    'seed: 7\nB.#\n!RE',
    '*..\n..*',
    'mines: 1\n1-\n-F',
    '2x2x1\n1H\nHF',
    '4x2:1,1,m90',
  ];
  const files = fc.constantFrom(...Object.values(REPLAYS), writeMbf(BOARD), ...texts.map(text));
  const byte = fc.oneof(fc.nat(255), fc.nat(12), fc.constantFrom(...text('0123456789-\n:x*')));
  const edit = fc.record({ at: fc.nat(1000), removed: fc.nat(2), added: fc.array(byte, { maxLength: 2 }) });
  fc.assert(
    fc.property(files, fc.array(edit, { minLength: 1, maxLength: 3 }), (file, edits) => {
      const changed = [...file];
      for (const { at, removed, added } of edits) changed.splice(at % changed.length, removed, ...added);
      const opened = attempt(Uint8Array.from(changed));
      if (opened instanceof Problem) expect(opened.message).not.toMatch(/undefined|NaN|\n/);
      if (!('board' in opened)) return;
      checkField(fieldOf(opened.board));
      if (opened.kind !== 'replay') return;
      const game = new MinesGame({ ...fieldOf(opened.board), ...opened.board, freeFlags: true });
      expect(new History(game, opened.turns).game.status).toBe(
        opened.outcome.replace('unfinished', 'playing'),
      );
      const times = [0, ...opened.turns.map(({ time }) => time), opened.time];
      expect(times).toEqual(times.map(Math.round).sort((a, b) => a - b));
    }),
    { seed: 1, numRuns: 5000 },
  );
});

function attempt(bytes: Uint8Array) {
  try {
    return openFile(bytes);
  } catch (error) {
    if (error instanceof Problem) return error;
    throw error;
  }
}
