import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { parseLevel, writeLevel } from '../../src/core/maze/level.ts';
import { parsePosition } from '../../src/core/minesweeper/position.ts';
import { printable } from '../../src/core/problem.ts';
import { MAX_TEXT } from '../../src/core/text-grid.ts';

const ROWS = 'B.#..\n.R#!.\n.H..E';
const TEXT = `name: First light\nseed: 7\n${ROWS}`;
const withCells = (separator: string) => ROWS.replace(/(?<=.)(?=.)/g, separator);

describe('a level reads the same', () => {
  test.each(
    Object.entries({
      'with Windows line ends and a byte order mark': `\ufeff${TEXT.replaceAll('\n', '\r\n')}\r\n`,
      'with blank lines and an indent': TEXT.replaceAll('\n', '\n\n  '),
      'in lower case': `name: First light\nseed: 7\n${ROWS.toLowerCase()}`,
      'with spaces between cells': `NAME : First light\nSeed=7\n${withCells(' ')}`,
      'with tabs': `name\tFirst light\t\t\nseed\t7\t\t\n${withCells('\t')}`,
      'from a spreadsheet': `name: First light,,,,\nseed: 7,,,,\n,,,,\n${withCells(',')}`,
      'from a spreadsheet with an empty first column': `;name;First light\n;seed;7\n${withCells(';').replace(/^/gm, ';')}`,
      'with every cell quoted': `"name","First light",""\n"seed: 7","",""\n${withCells('","').replace(/^|$/gm, '"')}`,
      'with a setting that lacks its colon': `name: First light\nseed 7\n${ROWS}`,
      'from a chat': `\`\`\`text\n${TEXT}\n\`\`\``,
    }),
  )('%s', (_, text) => {
    expect(parseLevel(text)).toEqual(parseLevel(TEXT));
  });
});

test.each([
  'My level',
  'Level 1',
  'Title',
  'Hard',
  'The Reef',
  '# Maze',
  'Bölüm 1',
  '2027-01-31',
  'Mines ahead',
  'By: me',
])('“%s” above the rows is a title', (title) => {
  expect(parseLevel(`${title}\n${ROWS}`)).toEqual(parseLevel(ROWS));
});

test.each(['X....', 'XXXXX', 'xx.xx', '?????', '..', 'RFH', '...x'])(
  'the faulty first row “%s” is not dropped',
  (row) => {
    expect(() => parseLevel(`${row}\n${ROWS}`)).toThrow(/line 1/i);
  },
);

test.each(['sed: 7', '# seed: 7', 'teleport range: 4', 'mine = hidden'])(
  'the setting “%s” is not dropped',
  (line) => {
    expect(() => parseLevel(`${line}\n${ROWS}`)).toThrow('Line 1');
  },
);

test('a fault is reported with the line that an editor shows', () => {
  expect(() => parseLevel('Title\n\nB..\r\n.E')).toThrow('Line 4: this row has 2 cells');
  expect(() => parseLevel('seed: 1\nseed: 2\nB.E')).toThrow('Line 2: the header “seed” is given twice');
  expect(() => parseLevel('B,.,#\n#,,.,E')).toThrow('Line 2: a cell is empty');
});

test('limits are held', () => {
  expect(() => parseLevel(`BE${'.'.repeat(254)}`)).toThrow('at most 255 columns');
  expect(() => parseLevel(`B\nE${'\n.'.repeat(254)}`)).toThrow('Line 256: a board has at most 255 rows');
  expect(() => parseLevel(' '.repeat(MAX_TEXT + 1))).toThrow('too long');
});

test("a word processor's dots and dashes are taken back", () => {
  expect(parseLevel('B…E').signs).toBe('B...E');
  expect(parsePosition('mines: 1\n1 –\n– –')).toEqual(parsePosition('mines: 1\n1-\n--'));
});

test('any name survives being written and read', () => {
  const awkward = fc.string({ unit: fc.constantFrom(...'",;:=| 7aB.#\u2028`'), maxLength: 8 });
  const names = fc.oneof(awkward, fc.string({ unit: 'binary' })).map((name) => printable(name).trim());
  fc.assert(
    fc.property(names, (name) => {
      const level = { ...parseLevel(ROWS), name: name || undefined };
      expect(parseLevel(writeLevel(level))).toEqual(level);
    }),
    { seed: 1, numRuns: 1000 },
  );
});
