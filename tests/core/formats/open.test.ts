import { createHash } from 'node:crypto';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { writeMbf } from '../../../src/core/formats/mbf.ts';
import { MAX_FILE, openFile } from '../../../src/core/formats/open.ts';
import { writeTatham } from '../../../src/core/formats/tatham.ts';
import { History } from '../../../src/core/history.ts';
import { checkField, fieldOf, layMines, writeBoard } from '../../../src/core/minesweeper/board.ts';
import { parsePosition } from '../../../src/core/minesweeper/position.ts';
import { MinesGame } from '../../../src/core/minesweeper/rules.ts';
import { Problem } from '../../../src/core/problem.ts';
import { BOARD, REPLAYS, text } from './files.ts';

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
  ])('%j is a Tatham ID', (id) => expect(open(id)).toMatchObject({ format: 'tatham', board: BOARD }));

  test('every writer is read back, up to the largest board', () => {
    const side = fc.integer({ min: 1, max: 40 });
    fc.assert(
      fc.property(side, side, fc.nat(), (rows, cols, seed) => {
        const start = seed % (rows * cols);
        const board = layMines({ rows, cols, mines: (seed >> 8) % (rows * cols) }, start, seed);
        expect(open(writeBoard(board))).toEqual({ kind: 'board', format: 'board', board });
        expect(openFile(writeMbf(board))).toEqual({ kind: 'board', format: 'mbf', board });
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

test.each([
  ['B.E', 'level'],
  ['name: 9x9x10\nmines: hidden\nB!\n.E', 'level'],
  ['...\n...', 'board'],
  ['9x9x10\n*.\n..', 'board'],
  ['Board:\n*.\n..', 'board'],
  ['2027-01-31\n*.', 'board'],
  ['Game 12\nmines: 1\n1-\n--', 'position'],
  ['mines: 1\nFF', 'position'],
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
  ['4x2:90\n4x2:90', 'Line 2: a second Tatham ID'],
  ['\x04\x02\x00\x02\x00\x00', 'Byte 6: the MBF file is cut short'],
  ['\x04\x02\x00\x01\x00\x00\x00', 'Byte 6: the MBF file should end here'],
  ['\x04\x02\x00\x02\x01\x01\x01\x01', 'Byte 6: the MBF file puts a mine off the board, or on another mine'],
  [' \n', 'The file is empty'],
  ['Hello there.', 'no format'],
  ['{"a":1}', 'no format'],
  ['GIF89a\0\0', 'no format'],
])('%j is reported as what it most resembles', (content, message) => {
  expect(() => open(content)).toThrow(message);
});

test('a file past the limit is refused', () => {
  expect(() => openFile(new Uint8Array(MAX_FILE + 1))).toThrow('too big');
});

test('a damaged file gives a Problem, or something that can be played', () => {
  const texts = ['seed: 7\nB.#\n!RE', '*..\n..*', 'mines: 1\n1-\n-F', '2x2x1\n1H\nHF', '4x2:1,1,m90'];
  const files = fc.constantFrom(...Object.values(REPLAYS), writeMbf(BOARD), ...texts.map(text));
  const byte = fc.oneof(fc.nat(255), fc.nat(12), fc.constantFrom(...text('0123456789-\n:x*')));
  const edit = fc.record({ at: fc.nat(1000), removed: fc.nat(2), added: fc.array(byte, { maxLength: 2 }) });
  fc.assert(
    fc.property(files, fc.array(edit, { minLength: 1, maxLength: 3 }), (file, edits) => {
      const bytes = [...file];
      for (const { at, removed, added } of edits) bytes.splice(at % bytes.length, removed, ...added);
      const opened = attempt(Uint8Array.from(bytes));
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
